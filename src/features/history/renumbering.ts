// What an article number meant in earlier revisions.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/history.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { isDeleted } from '../../law/address/find.ts';
import { placeLabel } from '../../law/address/label.ts';
import { follow, type PlaceChange, staysInPlace } from '../../law/diff/follow.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { type EarlierRevision, earlierRevisions } from '../../source/history.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { compareTexts } from '../amendments/comparisons.ts';

/** The last provision other than today's that bore a number. */
export interface FormerArticle {
  revision: EarlierRevision;
  unit: Unit;
  fate: PlaceChange;
}

/** Says that the number of an article of the main provision belonged to another provision, if the texts at hand show it. */
export async function renumberingNotices(call: Call, law: OpenedLaw, unit: Unit): Promise<Notice[]> {
  const former = await findRenumbering(call, law, unit);
  // An article that only reads 削除 says for itself that it was deleted.
  if (!former || (!former.fate.now && isDeleted(law.statute.node(unit)))) return [];
  return [{ kind: 'renumbered', message: describeFormer(law, former), call: readSuccessor(law, former) }];
}

/** From the texts that need no request. */
export async function findRenumbering(call: Call, law: OpenedLaw, unit: Unit): Promise<FormerArticle | undefined> {
  if (unit.kind !== 'article' || unit.provision !== 0) return undefined;
  const revisions = earlierRevisions(call.lawSource, law);
  // Nearly every number still means what it did in the oldest text, which spares opening the others.
  const oldest = (await revisions.at(-1)?.read())?.statute;
  if (!oldest || staysInPlace(law.statute, oldest, unit)) return undefined;
  return findFormerArticle(call, law, unit.num, revisions);
}

export async function findFormerArticle(
  call: Call,
  law: OpenedLaw,
  num: string,
  revisions: readonly EarlierRevision[],
): Promise<FormerArticle | undefined> {
  // The earliest text so far in which the number means today's provision.
  let later: Statute = law.statute;
  for (const revision of revisions) {
    const text = await revision.read();
    if (!text) return undefined;
    const unit = text.statute.article(0, num);
    if (!unit || isDeleted(text.statute.node(unit))) continue;
    if (!staysInPlace(text.statute, later, unit)) {
      const fate = follow(await compareTexts(call, text, law), unit);
      if (fate && (fate.moved || !fate.now)) return { revision, unit, fate };
    }
    later = text.statute;
  }
  return undefined;
}

export function describeFormer({ statute }: OpenedLaw, { revision, unit, fate }: FormerArticle): string {
  const { enforcementDate, replacedBy, isAdjacent } = revision;
  const when = isAdjacent
    ? messages.on({ date: replacedBy })
    : messages.between({ from: enforcementDate, to: replacedBy });
  const former = messages.formerArticle({ date: enforcementDate, place: placeLabel(unit) + unit.caption });
  const isSure = fate.status !== 'uncertain';
  // With its number still in use, a deleted article cannot be told from one rewritten in full.
  const gone = statute.article(0, unit.num) ? messages.replaced : messages.removed;
  if (!fate.now) return (isSure ? gone : messages.notTraced)({ former, when });
  return (isSure ? messages.moved : messages.probablyMoved)({ former, when, now: placeLabel(fate.now.unit) });
}

/** The call that reads the provision under its present number, or else as it last stood. */
export function readSuccessor({ law, statute, at }: OpenedLaw, { revision, unit, fate }: FormerArticle) {
  if (fate.now) {
    const place = placeArguments(statute, { unit: fate.now.unit });
    return nextCall('get_law', { law_name: law.id, ...place, at }, messages.readMoved());
  }
  const range = { from: revision.id, to: revision.replacedBy, article: placeArguments(statute, { unit }).article };
  return nextCall('compare_law', { law_name: law.id, ...range }, messages.compareAcross());
}
