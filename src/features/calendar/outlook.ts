// Everything that lies ahead for some laws.

import type { Notice } from '../../../generated/specs/common_errors.ts';
import {
  type CoveredLaw,
  messages,
  type RepealedLaw,
  type RuleChange,
} from '../../../generated/specs/get_upcoming_changes.ts';
import { errors } from '../../../generated/specs/sources.ts';
import { groupBy } from '../../collections.ts';
import type { Call } from '../../runtime/call.ts';
import { isOutOfTime } from '../../runtime/deadline.ts';
import { shorten, shortList } from '../../runtime/reply-size.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { expectLaws } from '../../source/caught-up.ts';
import { inParallel, LawBatch } from '../../source/law-batch.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { repealOf } from '../../source/revision-info.ts';
import { storeMayLackAfter } from '../../source/revisions.ts';
import { datedRules } from './dated-rules.ts';
import { type DaySpan, isRepealedBy, mayChangeBy, type Pending, pendingOf, repealDayOf } from './pending.ts';
import { type Failure, type Scope, scopesOf } from './scope.ts';
import { distinctWatched, type Watcher, watchedChanges, watcherOf } from './watching.ts';

const MAX_TITLES = 10;

export interface Question extends DaySpan {
  laws: readonly string[];
  /** For each of `laws`. */
  articles: readonly string[];
  orders: boolean;
  withRules: boolean;
}

export interface Outlook {
  covered: CoveredLaw[];
  /** Soonest first; on one day, by law id and then in the order of taking effect. */
  pending: Pending[];
  /** Amendments that touch none of the articles asked about. */
  passedOver: number;
  rules: RuleChange[];
  rulesUnchecked: string[];
  unchanged: LawRef[];
  repealed: RepealedLaw[];
  failures: Failure[];
  notices: Notice[];
  confirmed: boolean;
  /** Of each history. */
  retrievedAt: string[];
}

/** Reads each law's list of revisions, and texts only for rules and articles. That is half of the call's progress. */
export async function lookAhead(call: Call, question: Question): Promise<Outlook> {
  const { laws, articles, orders, at } = question;
  expectLaws(call, new Set(laws).size);
  const batch = new LawBatch(call);
  let done = 0;
  const advance = (step: number): void => {
    done += step;
    call.progress(done, 2 * laws.length);
  };
  const opened = await inParallel(call, [...laws.entries()], ([index, name]) =>
    scopesOf(call, batch, { index, name, articles: articles[index] ?? '', orders, at }).finally(() => advance(0.5)),
  );
  const scopes = opened.flat().filter((one): one is Scope => !('error' in one));
  const failures = opened.flat().filter((one) => 'error' in one);
  const groups = [...groupBy(scopes, ({ covered }) => covered.law_id).values()] as [Scope, ...Scope[]][];
  expectLaws(call, groups.length);
  const parts = await inParallel(call, groups, (group) =>
    lookAtLaw(call, batch, group, question).finally(() => advance(laws.length / 2 / groups.length)),
  );

  const histories = groups.map(([{ history }]) => history);
  return {
    covered: scopes.map(({ covered }) => covered),
    pending: parts
      .flatMap(({ pending = [] }) => pending)
      .sort((a, b) => (a.day + a.law.id).localeCompare(b.day + b.law.id)),
    passedOver: parts.reduce((sum, { passedOver = 0 }) => sum + passedOver, 0),
    rules: parts
      .flatMap(({ rules = [] }) => rules)
      .sort((a, b) => (a.date + a.law_id).localeCompare(b.date + b.law_id)),
    rulesUnchecked: parts.flatMap(({ rulesUnchecked = [] }) => rulesUnchecked),
    unchanged: parts.flatMap(({ unchanged = [] }) => unchanged),
    repealed: parts.flatMap(({ repealed = [] }) => repealed),
    failures: [...failures, ...parts.flatMap((part) => part.failures ?? [])].sort((a, b) => a.index - b.index),
    notices: [...histories.flatMap(({ notices }) => notices), ...soonerNotices(call, scopes, question)],
    confirmed: histories.every(({ complete }) => complete),
    retrievedAt: histories.map(({ retrievedAt }) => retrievedAt),
  };
}

function soonerNotices(call: Call, scopes: readonly Scope[], { until }: DaySpan): Notice[] {
  if (!until) return [];
  const today = call.lawSource.today();
  const open = scopes.filter(
    ({ covered, history }) => covered.role !== 'override' && mayChangeBy(history, until, today),
  );
  const titles = [...new Set(open.map(({ history }) => shorten(history.law.title, 60)))];
  if (titles.length === 0) return [];
  const list = shortList(titles, call.uncut ? Infinity : MAX_TITLES);
  return [{ kind: 'provisional_date', message: messages.mayComeSooner({ count: titles.length, until, titles: list }) }];
}

/** `scopes` are all of one law. It is narrowed only if every one of them is. */
async function lookAtLaw(
  call: Call,
  batch: LawBatch,
  scopes: [Scope, ...Scope[]],
  question: Question,
): Promise<Partial<Outlook>> {
  const [{ history }] = scopes;
  const { law } = history;
  if (isRepealedBy(history, question.at))
    return { repealed: [{ law_id: law.id, title: shorten(law.title, 200), date: repealDayOf(history) }] };
  const targets = scopes.flatMap((scope) => scope.targets);
  const only = !scopes.some(({ isWhole }) => isWhole);
  const watcher = watcherOf(call, history, targets, question.at);
  const failed = (error: Failure['error']): Partial<Outlook> => ({
    failures: scopes.map(({ covered: { index } }) => ({ index, name: law.title, error })),
  });

  const all = pendingOf(history, question);
  const pending = targets.length > 0 ? await batch.ask(() => markPending(call, all, watcher, only), law.id) : all;
  if (pending instanceof Error) return failed(pending);
  if (pending.length === 0 && !history.complete && storeMayLackAfter(call.lawSource, law.id, question.at))
    return failed(new ToolError(errors.spanNotStored({ title: law.title, day: question.at })));
  const passedOver = scopes.some(({ covered }) => covered.role === 'named') ? all.length - pending.length : 0;

  async function markRules(): Promise<RuleChange[]> {
    const marked: RuleChange[] = [];
    for (const { rule, revisionId, units } of await datedRules(call, history, question)) {
      const byUnit = await watcher(revisionId);
      const watched = distinctWatched(units.flatMap((unit) => byUnit.get(unit) ?? []));
      if (watched.length > 0 || !only) marked.push(watched.length > 0 ? { ...rule, watched } : rule);
    }
    return marked;
  }
  const rules = question.withRules ? await batch.ask(markRules, law.id) : [];
  if (rules instanceof Error)
    return isOutOfTime(rules) ? failed(rules) : { pending, passedOver, rulesUnchecked: [law.id] };
  const isAsked = scopes.some(({ covered }) => covered.role !== 'override');
  return { pending, passedOver, rules, unchanged: isAsked && pending.length + rules.length === 0 ? [law] : [] };
}

async function markPending(call: Call, all: readonly Pending[], watcher: Watcher, only: boolean): Promise<Pending[]> {
  const kept: Pending[] = [];
  for (const pending of all) {
    const isComparable = pending.earlier.length > 0 && !repealOf(pending.revision);
    const byChange = isComparable ? await watchedChanges(call, pending, watcher) : undefined;
    if (!byChange) kept.push(pending);
    else if (byChange.size > 0 || !only) kept.push({ ...pending, watched: { byChange, only } });
  }
  return kept;
}
