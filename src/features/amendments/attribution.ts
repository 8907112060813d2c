// Which amending Act made each change between two revisions.

import { type Amending, type Entry, messages } from '../../../generated/specs/compare_law.ts';
import { pathOf } from '../../law/contents.ts';
import type { Block } from '../../law/diff/blocks.ts';
import type { Change } from '../../law/diff/compare.ts';
import { hasTakenIn } from '../../law/diff/in-step.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import { isProvisionalDay } from '../../law/provisional.ts';
import type { Call } from '../../runtime/call.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { actBehind, followsDirectly, storedRevisionIds } from '../../source/amending-acts.ts';
import { orFailure } from '../../source/or-failure.ts';
import { type OpenedLaw, readRevision } from '../../source/read.ts';
import { dayOf } from '../../source/revision-info.ts';
import { listRevisions, type RevisionInfo } from '../../source/revisions.ts';
import { compareTexts } from './comparisons.ts';
import { changesOf } from './entries.ts';

// Texts between the two that are downloaded, and that are compared in all.
const MAX_FETCHED = 4;
const MAX_STEPS = 40;

export interface Attribution {
  /** Oldest first. Empty where they are not all known. */
  amendments: Amending[];
  of?: (change: Change) => Pick<Entry, 'by' | 'by_uncertain'>;
  /** Why `of` is missing. */
  note?: string;
}

/** The changes that some revisions made together, by the keys of their old and their new blocks. */
interface Step extends Record<'before' | 'after', Map<string, Change>> {
  acts: string[];
}

export function amendingOf(call: Call, revision: RevisionInfo): Amending {
  const [act, date] = [actBehind(revision), dayOf(revision)];
  const provisional = date > call.lawSource.today() && isProvisionalDay(date, revision.amendment_enforcement_comment);
  return {
    law_num: act?.num ?? messages.asEnacted(),
    ...(act?.title && { title: shorten(act.title, 100) }),
    date,
    ...(provisional && { provisional }),
  };
}

/** Whether `after` lacks the amendment that made `before`. */
export function lagsBehind(before: OpenedLaw, after: OpenedLaw): boolean {
  const amending = parseRevisionId(before.revision.id)?.amendingLawId;
  return !!amending && hasTakenIn(before.statute, amending) && !hasTakenIn(after.statute, amending);
}

export async function attribute(call: Call, before: OpenedLaw, after: OpenedLaw): Promise<Attribution> {
  if (before.revision.id === after.revision.id) return { amendments: [] };
  const { lawSource } = call;
  const unknown = { amendments: [], note: messages.notAttributed() };
  const history = await orFailure(call, () => listRevisions(call, after.law));
  if (history instanceof Error) return unknown;
  const indexOf = ({ revision }: OpenedLaw): number =>
    history.revisions.findIndex(({ law_revision_id }) => law_revision_id === revision.id);
  const [newest, oldest] = [indexOf(after), indexOf(before)];
  if (newest < 0 || oldest <= newest) return unknown;
  const between = history.revisions.slice(newest, oldest);
  if (!between.every((_, offset) => followsDirectly(lawSource, history, newest + offset))) return unknown;

  between.reverse();
  const amendments = between.map((revision) => amendingOf(call, revision));
  const acts = [...new Set(amendments.map(({ law_num }) => law_num))];
  if (acts.length === 1) return { amendments, of: () => ({ by: acts }) };

  const stored = storedRevisionIds(lawSource, after.law.id);
  const missing = between.slice(0, -1).filter(({ law_revision_id }) => !stored.has(law_revision_id));
  if (missing.length > MAX_FETCHED || between.length > MAX_STEPS) return { ...unknown, amendments };
  // The store does not know the order within a day, so such revisions are taken together with the next.
  const isOrdered = (revision: RevisionInfo): boolean =>
    history.complete || history.revisions.every((other) => other === revision || dayOf(other) !== dayOf(revision));
  const steps = await orFailure(call, () => stepsThrough(call, before, between, isOrdered));
  if (!steps || steps instanceof Error) return { ...unknown, amendments };
  return { amendments, of: (change) => trace(change, steps) };
}

/** Undefined if a text lags, since it would seem to undo the amendment before it. */
async function stepsThrough(
  call: Call,
  first: OpenedLaw,
  revisions: readonly RevisionInfo[],
  isOrdered: (revision: RevisionInfo) => boolean,
): Promise<Step[] | undefined> {
  const steps: Step[] = [];
  let [previous, acts] = [first, new Set<string>()];
  for (const revision of revisions) {
    acts.add(amendingOf(call, revision).law_num);
    if (!isOrdered(revision) && revision !== revisions.at(-1)) continue;
    const next = await readRevision(call, revision.law_revision_id);
    if (lagsBehind(previous, next)) return undefined;
    const changes = changesOf(await compareTexts(call, previous, next));
    const by = (side: 'before' | 'after') =>
      new Map(changes.flatMap((change) => (change[side] ? [[keyOf(change[side]), change] as const] : [])));
    steps.push({ acts: [...acts], before: by('before'), after: by('after') });
    [previous, acts] = [next, new Set()];
  }
  return steps;
}

/** Follows the old block forwards and the new one backwards, through every change of number. */
function trace(change: Change, steps: readonly Step[]): Pick<Entry, 'by' | 'by_uncertain'> {
  const met = new Set<Step>();
  for (const [from, to, order] of [
    ['before', 'after', steps],
    ['after', 'before', steps.toReversed()],
  ] as const) {
    let block = change[from];
    for (const step of order) {
      // A 附則 that comes or goes whole is one change.
      const found: Change | undefined =
        block && (step[from].get(keyOf(block)) ?? (block.parent && step[from].get(keyOf(block.parent))));
      if (!found) continue;
      met.add(step);
      block = found[to];
    }
  }
  const made = steps.filter((step) => met.has(step));
  const by = [...new Set(made.flatMap(({ acts }) => acts))];
  return by.length > 0 ? { by, ...(made.some(({ acts }) => acts.length > 1) && { by_uncertain: true }) } : {};
}

const keyOf = ({ parent, kind, num, text, headings }: Block): string =>
  `${parent?.num}/${kind}/${kind === 'heading' ? pathOf(headings ?? []) : kind === 'appendix' ? num || text : num}`;
