// The verdict on one citation given as data, once its law is read.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type CitationInput, messages } from '../../../generated/specs/verify_citations.ts';
import { isLeftOut } from '../../citations/documents/probe.ts';
import type { Address } from '../../citations/documents/types.ts';
import { placeLabel, provisionLabel } from '../../law/address/find.ts';
import { parsePlace } from '../../law/address/parse.ts';
import { numArgument, parseNum } from '../../law/numbering.ts';
import type { Call } from '../../runtime/call.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { readingCall } from '../notices/words.ts';
import { lawOf, type Outcome } from './cited-law.ts';
import { type Examined, examine, lapseOf, whichParagraph } from './examine.ts';

const MAX_OFFERED = 5;

export function verifyPlace(call: Call, reading: OpenedLaw, input: CitationInput): Outcome {
  const { law, statute, at } = reading;
  const settled = { law: lawOf(law), resolved_by: law.resolvedBy };
  const lapse = lapseOf(reading, call.lawSource.today());
  if (lapse) return { status: 'not_found', ...settled, code: 'LAW_NOT_FOUND', ...lapse };

  const law_name = input.law_name?.trim() || law.title;
  const offer = (action: string, reason: string, args: object = {}): NextAction => ({
    action,
    reason,
    example: { law_name, ...args, ...(at && { at }) },
  });
  const contents = offer('get_toc', messages.seeContents());
  const unreadable = (field: 'article' | 'item'): Outcome => ({
    status: 'not_found',
    ...settled,
    code: 'INVALID_ARTICLE_NUM',
    problem: 'not_checked',
    reason: messages.unreadable({ field, value: shorten(String(input[field]), 40) }),
    next_actions: [contents],
  });
  const address = addressOf(input);
  if (!address) return unreadable('article');

  const { suppl_index } = input;
  const provisions = suppl_index === undefined ? undefined : statute.provisions[suppl_index] ? [suppl_index] : [];
  const examined = examine(
    reading,
    address,
    { caption: input.caption?.trim(), quotation: input.quotation?.trim() },
    provisions,
  );
  const { unit, fault, misfit, reason, holders = [], elsewhere, position } = examined;
  const confirmed = { ...settled, ...levelsOf(examined) };
  if (!unit || fault) {
    const offers = elsewhere.slice(0, MAX_OFFERED).map((holder) =>
      offer('get_law', messages.readInSuppl({ suppl: provisionLabel(holder) }), {
        article: numArgument(address.article ?? ''),
        suppl_index: holder.index,
      }),
    );
    const mayExist =
      !unit &&
      elsewhere.length === 0 &&
      (suppl_index ? statute.provisions[suppl_index]?.extract : isLeftOut(statute, address));
    const problem = fault === 'deleted' ? fault : mayExist ? 'not_checked' : undefined;
    return {
      status: 'not_found',
      ...confirmed,
      code: 'ARTICLE_NOT_FOUND',
      problem,
      reason: mayExist ? reason + messages.leftOut() : reason,
      next_actions: [...offers, contents],
    };
  }
  if (input.item !== undefined && !parseNum(input.item, '号')) return { ...unreadable('item'), ...confirmed };

  if (address.item && holders.length > 0) {
    const next_actions = holders.slice(0, MAX_OFFERED).map((paragraph) => ({
      action: 'add_paragraph',
      reason: messages.addParagraph({ paragraph }),
      example: { law_name, article: input.article, paragraph, item: input.item, suppl_index },
    }));
    return {
      status: 'ambiguous',
      ...confirmed,
      code: 'INVALID_ARGUMENT',
      reason: whichParagraph(statute, unit, address.item, holders),
      next_actions,
    };
  }
  if (!misfit) return { status: 'found', ...confirmed };
  const read = { ...readingCall(law.id, unit, position.paragraph, at), reason: messages.readText() };
  return {
    status: misfit.isSure ? 'mismatch' : 'ambiguous',
    ...confirmed,
    problem: misfit.claim,
    reason,
    next_actions: [read],
  };
}

/** Undefined if `article` cannot be read, or holds a paragraph or item other than the one given beside it. */
function addressOf({ article, paragraph, item }: CitationInput): Address | undefined {
  const place = parsePlace(article);
  if (!place?.article && !place?.appendix) return undefined;
  const itemNum = item === undefined ? undefined : parseNum(item, '号');
  const differ = <T>(one: T | undefined, other: T | undefined): boolean =>
    one !== undefined && other !== undefined && one !== other;
  if (differ(paragraph, place.paragraph) || differ(itemNum, place.item)) return undefined;
  return {
    ...place,
    suppl: place.inSuppl ? '' : undefined,
    paragraph: paragraph ?? place.paragraph,
    item: itemNum ?? place.item,
  };
}

/** Neither a deleted level nor a paragraph that was only inferred is confirmed. */
function levelsOf({ unit, fault, position, holders }: Examined): Pick<Outcome, 'article' | 'paragraph' | 'item'> {
  const isDeleted = fault === 'deleted';
  if (!unit || (isDeleted && !position.paragraph)) return {};
  const article = {
    num: unit.num,
    label: placeLabel(unit),
    caption: unit.caption || undefined,
    suppl_index: unit.provision || null,
  };
  if (holders || (isDeleted && !position.item)) return { article };
  return { article, paragraph: position.paragraph, item: isDeleted && !position.subitems ? undefined : position.item };
}
