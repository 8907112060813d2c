// An amending law's 附則 keeps the article numbers of its day, so it may cite a provision that has since moved.

import { unchangedUnit } from '../../law/diff/follow.ts';
import { isNumberOf, parseRevisionId, yearOfLawNum } from '../../law/identifiers.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { earlierRevisions } from '../../source/history.ts';
import type { Citing } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { termOf } from '../applied/term.ts';
import { findRenumbering } from '../history/renumbering.ts';

export interface FormerNumber {
  /** A day on which the number meant the other provision. */
  day: string;
  isMeantBy(citing: Citing): boolean;
}

/** Undefined unless the stored history shows that the unit's number belonged to another provision. */
export async function findFormerNumber(call: Call, law: OpenedLaw, unit: Unit): Promise<FormerNumber | undefined> {
  const former = await findRenumbering(call, law, unit);
  const text = await former?.revision.read();
  if (!text) return undefined;
  const day = text.revision.enforcementDate;
  // An Act that takes effect in stages cites the new numbers before they hold.
  const laterAmendments = [law.revision, ...earlierRevisions(call.lawSource, law)].flatMap(({ id, enforcementDate }) =>
    enforcementDate > day ? (parseRevisionId(id)?.amendingLawId ?? []) : [],
  );

  function isMeantBy(citing: Citing): boolean {
    const { own, link, open } = citing;
    if (!link.provision) return false;
    const { statute, unit: citingUnit } = open();
    const amendLawNum = statute.provisions[link.provision]?.amendLawNum;
    if (!amendLawNum || laterAmendments.some((id) => isNumberOf(amendLawNum, id))) return false;
    // A 附則 that still applies is amended along with the numbers. Only this law's earlier text is at hand to show it.
    if (own) return text !== undefined && unchangedUnit(statute, text.statute, citingUnit) !== undefined;
    const term = link.override && termOf(call, citing, law.at ?? call.lawSource.today());
    const stillApplies = term && term.kind !== 'cutover' && term.state !== 'ended';
    return !stillApplies && yearOfLawNum(amendLawNum) < Number(day.slice(0, 4));
  }
  return { day, isMeantBy };
}
