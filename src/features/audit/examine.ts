// What both audit tools ask of one text: is the place there, and do the words beside it fit.
import { messages } from '../../../generated/specs/verify_citations.ts';
import { type Misfit, misfitOf } from '../../citations/documents/claims.ts';
import type { Claims } from '../../citations/documents/types.ts';
import type { Address, Place } from '../../law/address/address.ts';
import { addressLabel, placeLabel, provisionLabel } from '../../law/address/label.ts';
import type { AddressOutcome, Ambiguous, Missing } from '../../law/address/resolve.ts';
import { numLabel } from '../../law/numbering.ts';
import type { Statute } from '../../law/statute.ts';
import { childrenOf } from '../../law/tree.ts';
import { shorten, shortList } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

export const MAX_LISTED = 5;
const MAX_ECHO = 41;

export interface Examined {
  outcome: AddressOutcome;
  /** The place, if it exists and is not deleted. */
  found: Place | undefined;
  /** The place as cited. */
  label: string;
  misfit: Misfit | undefined;
  /** Why it is not found, or why the words do not fit. */
  reason: string | undefined;
}

export function examine(
  { law, statute }: OpenedLaw,
  address: Address,
  outcome: AddressOutcome,
  claims: Claims,
): Examined {
  const found = outcome.status === 'found' || outcome.status === 'moved' ? outcome.place : undefined;
  const label = citedLabel(address, outcome);
  const misfit = found && misfitOf(statute, found, claims);
  let reason = misfit && misfitReason(misfit, label);
  if (outcome.status === 'ambiguous') reason = ambiguityReason(statute, outcome, label);
  else if (outcome.status === 'missing') reason = absenceReason(law.title, statute, outcome, label);
  else if (outcome.status === 'deleted')
    reason = messages.deleted({ title: law.title, place: placeLabel(outcome.place.unit, outcome.place) });
  return { outcome, found, label, misfit, reason };
}

/** Why nothing in this text is law on the day, if that is so. */
export function lapseOf(
  { notices, revision, at }: OpenedLaw,
  today: string,
): { problem: 'repealed' | 'not_in_force'; reason: string } | undefined {
  const repeal = notices.find(({ kind }) => kind === 'repealed');
  if (repeal) return { problem: 'repealed', reason: repeal.message };
  const early = revision.enforcementDate > (at ?? today) && notices.find(({ kind }) => kind === 'not_in_force');
  return early ? { problem: 'not_in_force', reason: early.message } : undefined;
}

/** The levels that were written, in the 附則 or appendix where they were found. */
function citedLabel(address: Address, { status, place }: AddressOutcome): string {
  if (place?.unit.kind === 'appendix')
    return status === 'found' ? placeLabel(place.unit, place) : addressLabel(address);
  return addressLabel({ ...address, suppl: place?.unit.provision ?? address.suppl });
}

function ambiguityReason(statute: Statute, { level, place, candidates }: Ambiguous, label: string): string {
  const [first] = candidates;
  if (!first) return messages.notOnePlace({ place: label });
  const units = candidates.map(({ unit }) => placeLabel(unit));
  if (level !== 'paragraph' || !place) return messages.whichPlace({ place: label, list: shortList(units, MAX_LISTED) });
  const holders = candidates.map(({ paragraph }) => numLabel(String(paragraph), '項'));
  return messages.whichParagraph({
    place: placeLabel(place.unit),
    count: childrenOf(statute.node(place.unit), 'Paragraph').length,
    item: first.item ? numLabel(first.item, '号') : (first.part ?? ''),
    holders: shortList(holders, MAX_LISTED, '・'),
  });
}

function absenceReason(title: string, statute: Statute, missing: Missing, label: string): string {
  const { level, place, present, elsewhere } = missing;
  if (level === 'suppl') return messages.noSuppl({ title, count: statute.provisions.length - 1 });
  const absent = messages.noPlace({ title, place: label });
  if (level === 'paragraph' && place) return absent + messages.paragraphCount({ count: present.length });
  if (level === 'item' && place?.paragraph) return absent + messages.itemCount({ count: present.length });
  const lastRow = level === 'item' && present.at(-1);
  if (lastRow) return absent + messages.lastRow({ last: lastRow });
  const holders = elsewhere.flatMap(({ provision }) => statute.provisions[provision] ?? []);
  const labels = holders.map((one) => provisionLabel({ ...one, extract: false }));
  if (labels.length > 0) return absent + messages.onlyInSuppl({ list: shortList(labels, MAX_LISTED) });
  const last =
    level === 'article' && label.startsWith('第') && statute.units.findLast(({ provision, num }) => !provision && num);
  return last ? absent + messages.lastArticle({ last: placeLabel(last) }) : absent;
}

function misfitReason({ claim, claimed: whole, actual, bearer, isSure }: Misfit, place: string): string {
  const claimed = shorten(whole, MAX_ECHO);
  if (claim === 'quotation') return messages.wrongQuotation({ place, claimed });
  const wrong = actual ? messages.wrongCaption({ place, actual, claimed }) : messages.noCaption({ place, claimed });
  if (bearer) return wrong + messages.captionBearer({ place: placeLabel(bearer) });
  return isSure || !actual ? wrong : wrong + messages.perhapsGloss();
}
