// The verdict on one citation of a document, once its law is read.
import { type CheckedCitation, type CheckedPlace, messages } from '../../../generated/specs/check_document.ts';
import { messages as verifyMessages } from '../../../generated/specs/verify_citations.ts';
import { isLeftOut, probe, provisionsOf } from '../../citations/documents/probe.ts';
import type { Address, Claims } from '../../citations/documents/types.ts';
import { placeLabel } from '../../law/address/find.ts';
import { follow, unchangedUnit } from '../../law/diff/follow.ts';
import { numArgument } from '../../law/numbering.ts';
import type { Position } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { compareReadings } from '../amendments/comparisons.ts';
import type { CitedPlace } from '../notices/citing-link.ts';
import { readingCall } from '../notices/words.ts';
import { type Examined, examine, lapseOf, whichParagraph } from './examine.ts';

export type Verdict = Omit<CheckedCitation, 'index' | 'text' | 'start' | 'end' | 'line' | 'column'>;

export interface Judged {
  verdict: Verdict;
  /** Where the provision stands on the day of the check. */
  live?: CitedPlace;
  /** The text of that day lacks it, and a future one may have it. */
  missing?: Address;
}

export interface Texts {
  now: OpenedLaw;
  /** The day of writing, with its text or what kept it from being read. */
  written?: { day: string; text: OpenedLaw | ToolError };
}

type Cited = Claims & { address: Address };

export async function judge(call: Call, { now, written }: Texts, cited: Cited): Promise<Judged> {
  const present = look(now, cited);
  const lapse = lapseOf(now, call.lawSource.today());
  if (lapse) {
    const status = lapse.problem === 'repealed' ? 'deleted' : 'ambiguous';
    return {
      verdict: { status, cause: lapse.problem, reason: lapse.reason, target: targetOf(present, cited.address) },
    };
  }
  const isMissing = present.fault !== undefined && present.fault !== 'deleted';
  const asItStands = { ...standing(now, present, cited.address), ...(isMissing && { missing: cited.address }) };
  if (!written) return asItStands;

  const { day, text } = written;
  if (text instanceof Error) {
    const { verdict, live } = asItStands;
    if (!live && verdict.status === 'not_checked') return asItStands;
    if (!live)
      return { ...asItStands, verdict: { ...verdict, reason: verdict.reason + messages.moveNotChecked({ day }) } };
    const reason = messages.noHistory({ day, error: text.message });
    return { verdict: { status: 'not_checked', cause: 'no_history', reason, target: verdict.target } };
  }
  if (text.revision.id === now.revision.id) return asItStands;
  const past = look(text, cited);
  // What fits only the later text was written ahead of an amendment, or brought up to date since.
  if (!past.unit || past.fault || (past.misfit && asItStands.live)) return asItStands;
  const asWritten = standing(text, past, cited.address);
  const isGloss = past.misfit?.isSure === false;
  if (!asWritten.live && !isGloss) return { verdict: asWritten.verdict };

  const since = await followed(call, text, now, day, { ...past, unit: past.unit }, cited.address);
  return isGloss && since.verdict.status === 'ok' ? { verdict: asWritten.verdict } : since;
}

function look(reading: OpenedLaw, { address, ...claims }: Cited): Examined {
  const examined = examine(reading, address, claims);
  const isMissing = examined.fault === 'unit' && address.suppl === undefined;
  const runsOn =
    isMissing && examined.elsewhere.find(({ index, amendLawNum }) => !amendLawNum && numbersOn(reading.statute, index));
  return runsOn ? examine(reading, address, claims, [runsOn.index]) : examined;
}

/** Older laws number their 附則 on from the main provision, and are cited without the word 附則. */
const numbersOn = ({ units }: Statute, suppl: number): boolean =>
  units.find(({ provision, num }) => provision === suppl && num)?.num !== '1';

function standing({ law, statute, at }: OpenedLaw, examined: Examined, address: Address): Judged {
  const { unit, fault, misfit, reason, position, holders = [] } = examined;
  const target = targetOf(examined, address);
  const read = unit && { ...readingCall(law.id, unit, position.paragraph, at), reason: verifyMessages.readText() };
  if (fault === 'deleted') return { verdict: { status: 'deleted', reason, target } };
  if (!unit)
    return { verdict: { ...(doubtAbout(statute, examined, address) ?? { status: 'not_found', reason }), target } };
  if (fault && isExtract(statute, [unit.provision]) && fault !== 'subitem')
    return { verdict: { ...notPrinted(), target } };
  if (fault) return { verdict: { status: 'not_found', reason, target, call: read } };
  if (misfit)
    return {
      verdict: { status: misfit.isSure ? 'mismatch' : 'ambiguous', cause: misfit.claim, reason, target, call: read },
    };
  if (holders.length > 1 && address.item) {
    const which = whichParagraph(statute, unit, address.item, holders);
    return { verdict: { status: 'ambiguous', cause: 'which_paragraph', reason: which, target } };
  }
  return { verdict: { status: 'ok', target }, live: liveAt(unit, position, address) };
}

/** Why a unit that was not found may exist all the same. */
function doubtAbout(statute: Statute, { fault, elsewhere }: Examined, address: Address): Verdict | undefined {
  if (address.suppl === '' && elsewhere.length > 0)
    return { status: 'ambiguous', cause: 'which_provision', reason: messages.whichSuppl() };
  if (fault === 'suppl' || isLeftOut(statute, address) || isExtract(statute, provisionsOf(statute, address)))
    return notPrinted();
  // 別表第一の5 and 別表第二七 may be rows.
  const trunk = /^(.+?)(?:の.+|(?<=[一-九])[一二三四五六七八九])$/.exec(address.appendix ?? '')?.[1];
  const whole = trunk && probe(statute, { ...address, appendix: trunk }).unit;
  return whole
    ? { status: 'ambiguous', cause: 'which_provision', reason: messages.whichAppendix({ appendix: trunk }) }
    : undefined;
}

const isExtract = (statute: Statute, provisions: number[]): boolean =>
  provisions.some((index) => statute.provisions[index]?.extract);

const notPrinted = (): Verdict => ({ status: 'not_checked', cause: 'not_printed', reason: messages.notPrinted() });

async function followed(
  call: Call,
  then: OpenedLaw,
  now: OpenedLaw,
  day: string,
  past: Examined & { unit: Unit },
  address: Address,
): Promise<Judged> {
  const { unit, position } = past;
  const target = targetOf(past, address);
  const same = unchangedUnit(then.statute, now.statute, unit);
  if (same) return { verdict: { status: 'ok', target }, live: liveAt(same, position, address) };

  const change = await compareReadings(call, then, now);
  const fate = follow(change, unit, position);
  const scope = unit.kind === 'article' && !unit.provision && { article: numArgument(unit.num) };
  const example = { law_name: now.law.id, from: then.revision.id, to: now.revision.id, ...scope };
  const base = { target, call: { action: 'compare_law', reason: messages.seeChange(), example } };
  const facts = { day, place: past.label + captionOf(unit) };
  const unsure = { ...base, status: 'ambiguous', cause: 'uncertain_move' } as const;
  const usurper = (): string => {
    const { fault, unit: holder, label } = look(now, { address });
    return holder && !fault
      ? messages.numberReused({ at: now.at ?? call.lawSource.today(), place: label + captionOf(holder) })
      : '';
  };
  if (fate?.status === 'deleted')
    return { verdict: { ...base, status: 'deleted', reason: messages.deletedSince(facts) + usurper() } };
  if (!fate?.now) return { verdict: { ...unsure, reason: messages.perhapsDeleted(facts) } };

  const place = placeOf(fate.now.unit, fate.now.position);
  const moved = { ...facts, now: place.label + captionOf(fate.now.unit) };
  if (fate.status === 'uncertain') return { verdict: { ...unsure, reason: messages.perhapsMoved(moved), now: place } };
  const live = liveAt(fate.now.unit, fate.now.position, address);
  if (fate.moved) {
    const reason = messages.moved(moved) + (fate.status === 'reworded' ? messages.alsoReworded() : '') + usurper();
    return { verdict: { ...base, status: 'moved', reason, now: place }, live };
  }
  return {
    verdict:
      fate.status === 'same'
        ? { status: 'ok', target }
        : { ...base, status: 'reworded', reason: messages.reworded(facts) },
    live,
  };
}

const captionOf = ({ kind, caption }: Unit): string => (kind === 'article' ? caption : '');

const liveAt = (unit: Unit, { paragraph, item }: Partial<Position>, cited: Address): CitedPlace =>
  cited.paragraph || cited.item ? { unit, paragraph, item } : { unit };

const targetOf = ({ label, unit }: Examined, { article, paragraph, item }: Address): CheckedPlace => ({
  label,
  article,
  paragraph,
  item,
  caption: (unit && captionOf(unit)) || undefined,
});

const placeOf = (unit: Unit, position: Position): CheckedPlace => ({
  label: placeLabel(unit, position),
  article: unit.num || undefined,
  paragraph: position.paragraph,
  item: position.item,
  caption: captionOf(unit) || undefined,
});
