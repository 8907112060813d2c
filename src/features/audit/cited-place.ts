// The verdict on one citation given as data, once its law is read.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type CitationInput, messages } from '../../../generated/specs/verify_citations.ts';
import { parseAddress } from '../../citations/parse-address.ts';
import { type Address, ORIGINAL, type Place } from '../../law/address/address.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { placeLabel } from '../../law/address/label.ts';
import { type AddressOutcome, resolveAddress } from '../../law/address/resolve.ts';
import { parseNum } from '../../law/numbering.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type CitationVerdict, verifiedLaw } from './cited-law.ts';
import { examine, lapseOf, MAX_LISTED } from './examine.ts';

export function verifyPlace(call: Call, opened: OpenedLaw, input: CitationInput): CitationVerdict {
  const { law, statute, at } = opened;
  const settled = { law: verifiedLaw(law), resolved_by: law.resolvedBy };
  const lapse = lapseOf(opened, call.lawSource.today());
  if (lapse) return { status: 'not_found', ...settled, code: 'LAW_NOT_FOUND', ...lapse };

  const law_name = input.law_name?.trim() || law.title;
  const contents = nextCall('get_toc', { law_name, at }, messages.seeContents());
  const read = (name: string, place: Place, reason: string): NextAction =>
    nextCall('get_law', { law_name: name, ...placeArguments(statute, place), at }, reason);
  const offers = (places: Place[]): NextAction[] =>
    places
      .slice(0, MAX_LISTED)
      .map((place) => read(law_name, place, messages.readPlace({ place: placeLabel(place.unit) })));
  const unreadable = (field: 'article' | 'item'): CitationVerdict => ({
    status: 'not_found',
    ...settled,
    code: 'INVALID_ARTICLE_NUM',
    problem: 'not_checked',
    reason: messages.unreadable({ field, value: shorten(String(input[field]), 40) }),
    next_actions: [contents],
  });
  const address = readAddress(input);
  if (!address) return unreadable('article');

  const claims = { caption: input.caption?.trim(), quotation: input.quotation?.trim() };
  const outcome = resolveAddress(statute, address);
  const { misfit, reason } = examine(opened, address, outcome, claims);
  const confirmed = { ...settled, ...confirmedLevels(outcome) };
  const notFound = { status: 'not_found', ...confirmed, code: 'ARTICLE_NOT_FOUND' } as const;
  if (outcome.status === 'deleted') return { ...notFound, problem: 'deleted', reason, next_actions: [contents] };
  if (outcome.status === 'missing') {
    const next_actions = [...offers(outcome.elsewhere.map((unit) => ({ unit }))), contents];
    // 附則第52条 does not say whose 附則, so an amending law's may well be meant.
    if (address.suppl === ORIGINAL && outcome.elsewhere.length > 0)
      return { status: 'ambiguous', ...confirmed, code: 'INVALID_ARGUMENT', reason, next_actions };
    return outcome.mayExist && outcome.elsewhere.length === 0
      ? { ...notFound, problem: 'not_checked', reason: reason + messages.leftOut(), next_actions }
      : { ...notFound, reason, next_actions };
  }
  if (input.item !== undefined && !parseNum(input.item, '号')) return { ...unreadable('item'), ...confirmed };

  if (outcome.status === 'ambiguous') {
    const { article, item, suppl_index } = input;
    const next_actions =
      outcome.level === 'paragraph'
        ? outcome.candidates.slice(0, MAX_LISTED).map(({ paragraph = 1 }) => ({
            action: 'add_paragraph',
            reason: messages.addParagraph({ paragraph }),
            example: { law_name, article, paragraph, item, suppl_index },
          }))
        : [...offers(outcome.place ? [outcome.place] : outcome.candidates), contents];
    return { status: 'ambiguous', ...confirmed, code: 'INVALID_ARGUMENT', reason, next_actions };
  }
  const { unit, paragraph } = outcome.place;
  if (misfit) {
    const next_actions = [read(law.id, { unit, paragraph }, messages.readText())];
    return {
      status: misfit.isSure ? 'mismatch' : 'ambiguous',
      ...confirmed,
      problem: misfit.claim,
      reason,
      next_actions,
    };
  }
  const where = outcome.status === 'moved' && { reason: messages.numberedOn({ place: placeLabel(unit) }) };
  return { status: 'found', ...confirmed, ...where };
}

/** Undefined if `article` cannot be read, or holds a paragraph or item other than the one given beside it. */
function readAddress({ article, paragraph, item, suppl_index }: CitationInput): Address | undefined {
  const written = parseAddress(article);
  if (!written?.article && !written?.appendix && !(written?.suppl && (written.paragraph ?? paragraph)))
    return undefined;
  const itemNum = item === undefined ? undefined : parseNum(item, '号');
  const differ = <T>(one: T | undefined, other: T | undefined): boolean =>
    one !== undefined && other !== undefined && one !== other;
  if (differ(paragraph, written.paragraph) || differ(itemNum, written.item)) return undefined;
  return {
    ...written,
    suppl: suppl_index ?? written.suppl,
    paragraph: paragraph ?? written.paragraph,
    item: itemNum ?? written.item,
  };
}

/** The levels that exist. A deleted one does not. */
function confirmedLevels({ status, place }: AddressOutcome): Pick<CitationVerdict, 'article' | 'paragraph' | 'item'> {
  const isDeleted = status === 'deleted';
  if (!place || (isDeleted && !place.paragraph && !place.item)) return {};
  const { unit, paragraph, item, subitems } = place;
  const article = {
    num: unit.num,
    label: placeLabel(unit),
    caption: unit.caption || undefined,
    suppl_index: unit.provision || null,
  };
  if (isDeleted && !item) return { article };
  return { article, paragraph, item: isDeleted && !subitems?.length ? undefined : item };
}
