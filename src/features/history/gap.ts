// What the next stored text tells of a day that lies in a gap in the stored history.

import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/history.ts';
import { promulgationOf } from '../../citations/commencement/commencement.ts';
import type { Place } from '../../law/address/address.ts';
import { findParagraph } from '../../law/address/find.ts';
import { placeLabel } from '../../law/address/label.ts';
import { follow, namesakeOf, staysInPlace, unchangedUnit } from '../../law/diff/follow.ts';
import { lawNumberKey, yearOfLawNum } from '../../law/identifiers.ts';
import type { Statute } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import type { RevisionText } from '../../source/future.ts';
import { textAfterGap } from '../../source/history.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { compareTexts } from '../amendments/comparisons.ts';

const MAX_PLACES = 3;
const MAX_AMENDING_LAWS = 8;

export interface Gap {
  /** The first stored text after it. */
  next: RevisionText;
  /** Numbers of the laws, promulgated by the day asked about, whose 附則 only `next` has. Each amended this law. */
  amendingLaws: string[];
}

/** Undefined unless the day for which `law` was opened lies in a gap. */
export function findGap({ lawSource }: Call, law: OpenedLaw): Gap | undefined {
  const next = textAfterGap(lawSource, law);
  if (!next) return undefined;
  const day = law.at ?? lawSource.today();
  const known = new Set(amendLawNums(law.statute).map(lawNumberKey));
  const added = amendLawNums(next.statute).filter((num) => isPromulgatedBy(num, day));
  return { next, amendingLaws: [...new Set(added.map(lawNumberKey))].filter((num) => !known.has(num)) };
}

/**
 * `notices`, with the one about a gap saying what became of these places on its far side, or without it if they all
 * read the same there. With no places it speaks of the whole law.
 */
export async function explainGap(
  call: Call,
  law: OpenedLaw,
  places: readonly Place[],
  notices: readonly Notice[] = law.notices,
): Promise<Notice[]> {
  const gap = findGap(call, law);
  if (!gap) return [...notices];
  const changed = places.filter((place) => !readsAlike(law.statute, gap.next.statute, place));
  if (places.length > 0 && changed.length === 0) return notices.filter(({ kind }) => kind !== 'history_gap');

  const date = gap.next.revision.enforcementDate;
  const fates = new Set<string>();
  for (const place of changed.slice(0, MAX_PLACES)) fates.add(await describeFate(call, law, gap.next, place));
  const others = changed.length > MAX_PLACES ? messages.gapOthers({ count: changed.length - MAX_PLACES }) : '';
  const facts = [messages.gapNext({ date }), ...fates, others, describeAmendingLaws(gap)].join('');
  const range = { law_name: law.law.id, from: law.revision.id, to: gap.next.revision.id };
  const compare = nextCall('compare_law', range, messages.compareAcross());
  return notices.map((notice) =>
    notice.kind === 'history_gap' ? { ...notice, message: notice.message + facts, call: compare } : notice,
  );
}

/** Empty when the 附則 prove no amendment. The latest are named, as those are the ones that may not yet have applied. */
export function describeAmendingLaws({ amendingLaws }: Gap): string {
  if (amendingLaws.length === 0) return '';
  const list = amendingLaws.slice(-MAX_AMENDING_LAWS).join('、');
  const count = amendingLaws.length - MAX_AMENDING_LAWS;
  return messages.gapAmendments({ list: count > 0 ? messages.andOthers({ list, count }) : list });
}

/** An item counts as its whole paragraph, whose opening words govern it. */
export function readsAlike(before: Statute, after: Statute, { unit, paragraph }: Place): boolean {
  if (unchangedUnit(before, after, unit)) return true;
  const namesake = paragraph && staysInPlace(before, after, unit) && namesakeOf(before, after, unit);
  if (!paragraph || !namesake) return false;
  return textOf(findParagraph(before.node(unit), paragraph)) === textOf(findParagraph(after.node(namesake), paragraph));
}

async function describeFate(call: Call, law: OpenedLaw, next: RevisionText, { unit }: Place): Promise<string> {
  const place = placeLabel(unit);
  const fate = staysInPlace(law.statute, next.statute, unit)
    ? undefined
    : follow(await compareTexts(call, law, next), unit);
  if (fate?.status === 'deleted') return messages.gapDeleted({ place });
  if (!fate?.moved || !fate.now) return messages.gapDiffers({ place });
  const moved = fate.status === 'uncertain' ? messages.gapProbablyMoved : messages.gapMoved;
  return moved({ place, now: placeLabel(fate.now.unit) });
}

const amendLawNums = ({ provisions }: Statute): string[] => provisions.flatMap(({ amendLawNum }) => amendLawNum ?? []);

/** An `AmendLawNum` usually has the day: 令和二年六月一二日法律第四四号. Without it, only an earlier year is sure. */
function isPromulgatedBy(amendLawNum: string, day: string): boolean {
  const promulgated = promulgationOf(amendLawNum);
  if (promulgated) return promulgated <= day;
  const year = yearOfLawNum(amendLawNum);
  return year > 0 && year < Number(day.slice(0, 4));
}
