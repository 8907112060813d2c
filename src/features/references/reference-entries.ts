// A checked citation as the reply lists it.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import {
  type CitedPlace,
  type CitedTarget,
  messages,
  type Reference,
} from '../../../generated/specs/get_article_references.ts';
import type { Target } from '../../citations/types.ts';
import type { Address } from '../../law/address/address.ts';
import { addressArguments } from '../../law/address/arguments.ts';
import { addressLabel } from '../../law/address/label.ts';
import { DIVISION_COUNTERS, numArgument, numLabel } from '../../law/numbering.ts';
import type { Position } from '../../law/passages.ts';
import type { Unit } from '../../law/statute.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { type CheckedReference, isWhole } from './references.ts';

const RANGE = /^(.+?)(?:から、?|乃至)((?:[第前次同]|この|附則|別表|.{1,20}第).*?|.{1,4}?)(?:まで)?$/s;
const ADDRESS = /(?:（.*）)?(?:(?:附則|別表)|第[^第]+[編章節款目条項号]).*$/s;
const MAX_RAW = 300;
const MAX_EXCEPTED = 30;

/** One entry, or two for a range written with both ends. */
export function referenceEntries(checked: CheckedReference, opened: OpenedLaw, unit: Unit): Reference[] {
  const { citation, previous, status, reason } = checked;
  const { target, sought, raw } = citation;
  const said = target ?? sought;
  if (!said) return [];
  const [, opening = raw, closing] = (said.through && RANGE.exec(raw)) || [];
  const isListed = (previous?.target ?? previous?.sought)?.article === said.article;
  const first: Reference = {
    ...asWritten(checked, said, said, opening, isListed ? previous?.raw : undefined, unit),
    in: positionLabel(citation) || undefined,
    status,
    reason,
    target: target && status !== 'unresolved' ? targetOf(target, checked, opened) : undefined,
    excluded: citation.excluded || undefined,
    quoted: citation.quoted,
  };
  if (!closing || !said.through) return [first];
  const from = said.through.article === said.article ? opening : undefined;
  return [first, { ...asWritten(checked, said, said.through, closing, from, unit), status, ends_range: true }];
}

/** The call that reads what was found. */
export function readingAction(
  { citation: { target }, law, unit, status, reason }: CheckedReference,
  { law: own, at }: OpenedLaw,
): NextAction | undefined {
  if (!target || !law || status === 'unresolved' || reason === 'former_text') return undefined;
  const law_name = law.title;
  if (isWhole(target) || target.divisions) return nextCall('get_toc', { law_name, at }, messages.seeContents());
  const isUncertain = reason === 'not_printed' || reason === 'ambiguous_place';
  if (isUncertain && !unit) return undefined;
  const { article, appendix, paragraph, item, through } = target;
  // A range inside one article is read from the level that holds all of it.
  const isInnerRange = through && through.article === article;
  const levels = isInnerRange
    ? { paragraph: through.paragraph === paragraph ? paragraph : undefined }
    : { paragraph, item };
  const address = {
    suppl: unit ? unit.provision : target.suppl,
    article,
    appendix,
    ...(!isUncertain && levels),
  };
  const why = law.id === own.id ? messages.readInternal() : messages.readExternal();
  return nextCall('get_law', { law_name, ...addressArguments(address), at }, why);
}

/** 第2項第1号イ, or empty outside any paragraph. */
export const positionLabel = ({ paragraph, item, subitems }: Position): string =>
  paragraph || item ? addressLabel({ paragraph, item, subitems }) : '';

/** The fields that say how the citation is written, whatever it turned out to mean. */
function asWritten(
  { citation, law }: CheckedReference,
  said: Target,
  address: Address,
  written: string,
  from: string | undefined,
  unit: Unit,
) {
  const raw = shorten(written, MAX_RAW);
  const isOpening = address === said;
  if (isOpening ? citation.form === 'relative' : /^[前次同]/.test(raw))
    return { kind: 'relative', raw, resolved: false } as const;
  const inherits = !raw.includes('条') && address.article !== undefined;
  const isOwnArticle = inherits && said.law.kind === 'self' && address.article === unit.num && !from?.includes('条');
  const { article, paragraph, item } = placeOf(address);
  const place = {
    article: isOwnArticle || address.divisions ? undefined : article,
    paragraph,
    item,
    article_from: inherits && !isOwnArticle && from ? shorten(from, MAX_RAW) : undefined,
  };
  const isNamed = citation.form === 'named' || said.law.kind !== 'self';
  const title = said.law.kind === 'other' ? said.law.title : undefined;
  const law_name = isNamed ? (law?.title ?? title ?? (raw.replace(ADDRESS, '') || undefined)) : undefined;
  if (said.suppl && !isOwnArticle) return { kind: 'suppl', raw, law_name, ...place, resolved: false } as const;
  if (!isNamed) return { kind: 'internal', raw, ...place } as const;
  const law_num = law?.num ?? (said.law.kind === 'self' ? undefined : said.law.num);
  return {
    kind: 'external',
    raw,
    law_name: law_name ?? law_num ?? '',
    law_num,
    law_id: law?.id,
    ...place,
    resolved: !!law,
  } as const;
}

function targetOf(target: Target, { law, unit }: CheckedReference, { law: own }: OpenedLaw): CitedTarget {
  const isOwn = law?.id === own.id;
  return {
    law_id: isOwn ? undefined : law?.id,
    title: isOwn ? undefined : law?.title,
    law_num: law || target.law.kind === 'self' ? undefined : target.law.num,
    version: target.version,
    suppl: target.suppl ? true : undefined,
    suppl_index: unit?.provision || undefined,
    ...placeOf(target),
    caption: target.through && target.through.article !== target.article ? undefined : unit?.caption || undefined,
    part: target.part,
    through: target.through && placeOf(target.through),
    except: target.except
      ?.slice(0, MAX_EXCEPTED)
      .map((one) => ({ ...placeOf(one), part: one.part, through: one.through && placeOf(one.through) })),
  };
}

const placeOf = ({ divisions, appendix, article, paragraph, item, subitems }: Address): CitedPlace => ({
  division: divisions?.map(({ tag, num }) => numLabel(num, DIVISION_COUNTERS[tag])).join(''),
  appendix,
  article: article && numArgument(article),
  paragraph,
  item: item && numArgument(item),
  subitem: subitems?.join(''),
});
