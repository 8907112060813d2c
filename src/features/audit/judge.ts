// The verdict on one citation of a document, once its law is read.
import { type CheckedCitation, type CheckedPlace, messages } from '../../../generated/specs/check_document.ts';
import { messages as verifyMessages } from '../../../generated/specs/verify_citations.ts';
import type { Claims } from '../../citations/documents/types.ts';
import { resolveProse } from '../../citations/places.ts';
import { type Address, ORIGINAL, type Place } from '../../law/address/address.ts';
import { addressArguments, placeArguments } from '../../law/address/arguments.ts';
import { asCitedIn, placeLabel } from '../../law/address/label.ts';
import { findUnits, type Missing } from '../../law/address/resolve.ts';
import { follow, unchangedUnit } from '../../law/diff/follow.ts';
import { DIVISION_COUNTERS, numLabel } from '../../law/numbering.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import type { ToolError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { compareTexts } from '../amendments/comparisons.ts';
import { type Examined, examine, lapseOf } from './examine.ts';

export type Verdict = Omit<CheckedCitation, 'index' | 'text' | 'start' | 'end' | 'line' | 'column'>;

export interface Judged {
  verdict: Verdict;
  /** Where the provision stands on the day of the check. */
  live?: Place;
  /** The text of that day lacks it, and a future one may have it. */
  missing?: Address;
  /** It has moved, and its words have changed too. */
  isReworded?: boolean;
}

export interface Texts {
  now: OpenedLaw;
  /** The day of writing, with its text or what kept it from being read. */
  written?: { day: string; text: OpenedLaw | ToolError };
}

const APPENDIX_AND_ROW = /^([^号]+?)(?:の.+|(?<=[一二三四五六七八九\d０-９])[一二三四五六七八九])$/;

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
  if (cited.address.divisions && !cited.address.article) return { verdict: divisionVerdict(now, cited.address) };
  const isMissing = present.outcome.status === 'missing';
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
  if (!past.found || (past.misfit && asItStands.live)) return asItStands;
  const asWritten = standing(text, past, cited.address);
  const isGloss = past.misfit?.isSure === false;
  if (!asWritten.live && !isGloss) return { verdict: asWritten.verdict };

  const since = await followed(call, text, now, day, { ...past, found: past.found }, cited.address);
  return isGloss && since.verdict.status === 'ok' ? { verdict: asWritten.verdict } : since;
}

/** A 編, 章 or 節 is only looked for. It is not followed from the day of writing. */
function divisionVerdict({ law, statute }: OpenedLaw, address: Address): Verdict {
  const label = (address.divisions ?? []).map(({ tag, num }) => numLabel(num, DIVISION_COUNTERS[tag])).join('');
  const target = { label };
  if (findUnits(statute, address).length > 0) return { status: 'ok', target };
  return address.suppl
    ? { status: 'not_checked', cause: 'not_printed', reason: messages.notPrinted(), target }
    : {
        status: 'not_found',
        cause: 'division',
        reason: verifyMessages.noPlace({ title: law.title, place: label }),
        target,
      };
}

function look(opened: OpenedLaw, { address, ...claims }: Cited): Examined {
  const { statute } = opened;
  const { label, reason, ...rest } = examine(opened, address, resolveProse(statute, address), claims);
  return { ...rest, label: asCitedIn(statute, label), reason: reason && asCitedIn(statute, reason) };
}

function standing({ law, statute, at }: OpenedLaw, examined: Examined, address: Address): Judged {
  const { outcome, misfit, reason } = examined;
  const target = targetOf(examined, address);
  if (outcome.status === 'deleted') return { verdict: { status: 'deleted', reason, target } };
  if (outcome.status === 'ambiguous') {
    const cause = outcome.level === 'paragraph' ? 'which_paragraph' : 'which_provision';
    return { verdict: { status: 'ambiguous', cause, reason, target } };
  }
  if (outcome.status !== 'missing' && !misfit)
    return { verdict: { status: 'ok', target }, live: liveAt(outcome.place, address) };

  const doubt = outcome.status === 'missing' && doubtAbout(statute, outcome, address);
  if (doubt) return { verdict: { ...doubt, target } };
  const around =
    outcome.place && placeArguments(statute, { unit: outcome.place.unit, paragraph: outcome.place.paragraph });
  const call = around && nextCall('get_law', { law_name: law.id, ...around, at }, verifyMessages.readText());
  const status = !misfit ? 'not_found' : misfit.isSure ? 'mismatch' : 'ambiguous';
  return { verdict: { status, cause: misfit?.claim, reason, target, call } };
}

/** Why a place that was not found may exist all the same. */
function doubtAbout(statute: Statute, { level, elsewhere, mayExist }: Missing, address: Address): Verdict | undefined {
  if (address.suppl === ORIGINAL && elsewhere.length > 0)
    return { status: 'ambiguous', cause: 'which_provision', reason: messages.whichSuppl() };
  if (mayExist) return { status: 'not_checked', cause: 'not_printed', reason: messages.notPrinted() };
  // 別表第一の5 and 別表第二七 may be rows.
  const appendix = level === 'appendix' && APPENDIX_AND_ROW.exec(address.appendix ?? '')?.[1];
  return appendix && findUnits(statute, { ...address, appendix }).length > 0
    ? { status: 'ambiguous', cause: 'which_provision', reason: messages.whichAppendix({ appendix }) }
    : undefined;
}

/** What became of a place that the text of the day of writing has. */
async function followed(
  call: Call,
  then: OpenedLaw,
  now: OpenedLaw,
  day: string,
  past: Examined & { found: Place },
  address: Address,
): Promise<Judged> {
  const { unit } = past.found;
  const target = targetOf(past, address);
  const present = look(now, { address });
  const isRow = unit.kind === 'appendix' && !!past.found.item;
  const isSameRow = isRow && wordsOf(present) === wordsOf(past);
  const same = isSameRow ? present.found?.unit : unchangedUnit(then.statute, now.statute, unit);
  if (same) return { verdict: { status: 'ok', target }, live: liveAt({ ...past.found, unit: same }, address) };

  const scope = unit.kind === 'article' && !unit.provision && addressArguments({ article: unit.num });
  const range = { law_name: now.law.id, from: then.revision.id, to: now.revision.id };
  const base = {
    target,
    call: nextCall('compare_law', { ...range, article: scope ? scope.article : undefined }, messages.seeChange()),
  };
  const facts = { day, place: past.label + captionOf(unit) };
  const unsure = { ...base, status: 'ambiguous', cause: 'uncertain_move' } as const;
  // The comparison does not follow rows, so one whose words differ may be reworded or another row altogether.
  if (isRow) return { verdict: { ...unsure, reason: messages.rowChanged(facts) } };

  const fate = follow(await compareTexts(call, then, now), unit, past.found);
  const reused = present.found
    ? messages.numberReused({
        at: now.at ?? call.lawSource.today(),
        place: present.label + captionOf(present.found.unit),
      })
    : '';
  if (fate?.status === 'deleted')
    return { verdict: { ...base, status: 'deleted', reason: messages.deletedSince(facts) + reused } };
  if (!fate?.now) return { verdict: { ...unsure, reason: messages.perhapsDeleted(facts) } };

  const current = fate.now;
  const place = checkedPlace(now.statute, current);
  const moved = { ...facts, now: place.label + captionOf(current.unit) };
  if (fate.status === 'uncertain') return { verdict: { ...unsure, reason: messages.perhapsMoved(moved), now: place } };
  const live = liveAt(current, address);
  if (fate.moved) {
    const reason = messages.moved(moved) + (fate.status === 'reworded' ? messages.alsoReworded() : '') + reused;
    return { verdict: { ...base, status: 'moved', reason, now: place }, live, isReworded: fate.status === 'reworded' };
  }
  if (fate.status === 'same') return { verdict: { status: 'ok', target }, live };
  return { verdict: { ...base, status: 'reworded', reason: messages.reworded(facts) }, live };
}

const wordsOf = ({ outcome }: Examined): string => (outcome.status === 'found' ? textOf(outcome.node) : '');

export const captionOf = ({ kind, caption }: Unit): string => (kind === 'article' ? caption : '');

const liveAt = ({ unit, paragraph, item }: Place, cited: Address): Place =>
  cited.paragraph || cited.item ? { unit, paragraph, item } : { unit };

const targetOf = ({ label, outcome: { place } }: Examined, { article, paragraph, item }: Address): CheckedPlace => ({
  label,
  article,
  paragraph,
  item,
  caption: (place && captionOf(place.unit)) || undefined,
});

export const checkedPlace = (statute: Statute, { unit, ...levels }: Place): CheckedPlace => ({
  label: asCitedIn(statute, placeLabel(unit, levels)),
  article: unit.num || undefined,
  paragraph: levels.paragraph,
  item: levels.item,
  caption: captionOf(unit) || undefined,
});
