import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { messages, type SearchHit } from '../../../generated/specs/search_fulltext.ts';
import { appendicesOf } from '../../law/address/appendices.ts';
import { placeLabel } from '../../law/address/find.ts';
import { numArgument } from '../../law/numbering.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { lawUrl } from '../../runtime/meta.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { readingCall } from '../notices/words.ts';
import type { Hit } from './ranking.ts';
import type { Excerpt } from './search.ts';

export interface ShownHit {
  hit: Hit;
  excerpt: Excerpt;
}

/** The points that score one half. */
const HALF_SCORE = 10;
const MAX_CAPTION = 200;

export function searchHitOf({ hit, excerpt: { snippet, source } }: ShownHit): SearchHit {
  const { law, revision, repealed } = hit.law;
  const { statute, unit, passage } = source ?? {};
  const provision = unit?.provision ? statute?.provisions[unit.provision] : undefined;
  const rank = -Number(hit.points.toFixed(2));
  const score = Number((hit.points / (hit.points + HALF_SCORE)).toFixed(3));
  return {
    match_type: source ? 'article' : 'law_meta',
    law_id: law.id,
    law_revision_id: revision.id,
    law_title: revision.title,
    law_num: law.num,
    law_type: law.type,
    repealed: repealed || undefined,
    article_num: source ? articleNumOf(source.statute, source.unit) : null,
    paragraph: passage?.paragraph,
    item: passage?.item && numArgument(passage.item),
    amend_law_num: provision?.amendLawNum,
    caption: shorten(source?.caption ?? '', MAX_CAPTION) || null,
    chapter_path: [provision?.label ?? [], unit?.headings.map(({ title }) => title) ?? []].flat().join(' ') || null,
    snippet,
    rank,
    score,
    score_reasons: [`rank ${rank} → score ${score}`, ...hit.signals],
    url: lawUrl(law.id),
  };
}

function articleNumOf(statute: Statute, unit: Unit): string {
  const { kind, provision, num } = unit;
  if (kind !== 'article' && kind !== 'appendix') return placeLabel(unit);
  const own = kind === 'article' ? numArgument(num) : `別表(${appendixOrdinal(statute, unit)})`;
  return provision ? `附則(${provision}) ${own}` : own;
}

const appendixOrdinal = (statute: Statute, unit: Unit): number =>
  appendicesOf(statute, unit.provision).indexOf(unit) + 1;

/** The call that reads a hit in full. */
export function readingOf({ hit, excerpt: { source } }: ShownHit, at: string | undefined): NextAction {
  const law_name = hit.law.law.id;
  if (!source) return { action: 'get_toc', reason: messages.readContents(), example: { law_name, at } };
  return { ...readingCall(law_name, source.unit, undefined, at), reason: messages.readFirst() };
}
