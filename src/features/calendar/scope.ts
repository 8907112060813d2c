// From the names that a caller gives to the laws, and parts of laws, that are looked at.
import type { CoveredLaw, Watched } from '../../../generated/specs/get_upcoming_changes.ts';
import { groupBy } from '../../collections.ts';
import { placeLabel } from '../../law/address/label.ts';
import { findUnits } from '../../law/address/resolve.ts';
import { namesakeOf } from '../../law/diff/follow.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import type { LawBatch } from '../../source/law-batch.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { refOf } from '../../source/names/law-ref.ts';
import { findOrders, isOrderOfAct } from '../../source/names/related-laws.ts';
import { isAct } from '../../source/names/title-relations.ts';
import { unresolvedError } from '../../source/names/unresolved.ts';
import { readRevision } from '../../source/read.ts';
import { type History, listRevisions } from '../../source/revisions.ts';
import { rulesOn } from '../notices/rules.ts';
import { articlesIn, namesArticles } from './articles.ts';
import { isRepealedBy, revisionOnDay } from './pending.ts';

const MAX_UNREAD = 10;

export interface Target {
  /** In the text of the day asked about. */
  find(statute: Statute): Unit | undefined;
  watched: Watched;
}

/** One law, as one name brought it in. */
export interface Scope {
  covered: CoveredLaw;
  history: History;
  targets: Target[];
  isWhole: boolean;
}

export interface Failure {
  index: number;
  name: string;
  error: ToolError;
}

export interface Request {
  index: number;
  name: string;
  articles: string;
  orders: boolean;
  at: string;
}

/** The law named, then its orders and the laws that override its articles. */
export async function scopesOf(call: Call, batch: LawBatch, request: Request): Promise<(Scope | Failure)[]> {
  const { index, name, articles, orders, at } = request;
  async function open(law: LawRef, role: CoveredLaw['role'], targets: Target[] = []): Promise<Scope | Failure> {
    const history = await batch.ask(() => listRevisions(call, law, at), law.id);
    if (history instanceof Error) return { index, name: role === 'named' ? name : law.title, error: history };
    const covered = { index, law_id: law.id, title: shorten(history.law.title, 200), role };
    return { covered, history, targets, isWhole: role !== 'override' };
  }
  const lookup = await batch.lookUp(name);
  if (lookup instanceof Error) return [{ index, name, error: lookup }];
  if (lookup.kind !== 'found') return [{ index, name, error: unresolvedError(call, name, lookup, undefined) }];
  const named = await open(lookup.law, 'named');
  if ('error' in named) return [named];

  const found: (Scope | Failure)[] = [named];
  if (isRepealedBy(named.history, at)) return found;
  if (namesArticles(articles)) {
    const others = await batch.ask(() => narrow(call, named, articles, at), lookup.law.id);
    if (others instanceof Error) return [{ index, name, error: others }];
    for (const { law, targets } of others) found.push(await open(law, 'override', targets));
  }
  if (orders && isAct(lookup.listed)) {
    const { laws, error } = await ordersOf(call, batch, lookup.law);
    if (error) found.push({ index, name, error });
    for (const order of laws) found.push(await open(order, 'order'));
  }
  return found;
}

/** Those that were found, and why there may be more. */
async function ordersOf(call: Call, batch: LawBatch, act: LawRef): Promise<{ laws: LawRef[]; error?: ToolError }> {
  let laws: LawRef[] = [];
  const outcome = await batch.ask(async () => {
    const { relatives, failures } = await findOrders(call, act);
    laws = relatives.filter(isOrderOfAct).map(({ law }) => refOf(law));
    if (failures[0]) throw failures[0].cause;
  }, act.id);
  return { laws, error: outcome ?? undefined };
}

/** Narrows `scope`, and gives the other laws in which a rule that a reader must know overrides one of the articles. */
async function narrow(
  call: Call,
  scope: Scope,
  text: string,
  at: string,
): Promise<{ law: LawRef; targets: Target[] }[]> {
  const { history, covered } = scope;
  const revision = revisionOnDay(history, at);
  const opened = revision && (await readRevision(call, revision.law_revision_id));
  const { units, unread } = opened ? articlesIn(opened.statute, text) : { units: [], unread: [text] };
  covered.articles = units.map((unit) => placeLabel(unit));
  if (unread.length > 0) covered.unread_articles = unread.slice(0, MAX_UNREAD).map((one) => shorten(one, 40));
  scope.isWhole = unread.length > 0 || units.length === 0;
  if (!opened) return [];

  const others: { law: { id: string; title: string }; target: Target }[] = [];
  for (const unit of units) {
    const watched = { law_id: covered.law_id, article: placeLabel(unit) };
    scope.targets.push({ find: (statute) => statute.units[unit.index], watched });
    const { rules, needed } = await rulesOn(call, { ...opened, law: history.law, at }, [{ unit }]);
    for (const { law, own, text: rule, address, term } of rules.slice(0, needed)) {
      if (own || term.state === 'ended') continue;
      const find = (statute: Statute): Unit | undefined =>
        rule ? namesakeOf(rule.statute, statute, rule.unit) : findUnits(statute, address)[0];
      others.push({ law, target: { find, watched: { ...watched, overrides: true } } });
    }
  }
  return [...groupBy(others, ({ law }) => law.id)].map(([id, all]) => ({
    law: refOf({ id, title: all[0]?.law.title }),
    targets: all.map(({ target }) => target),
  }));
}
