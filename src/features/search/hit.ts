// A ranked hit as the reply shows it. Only these hits' texts are ever read.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { messages, type SearchHit } from '../../../generated/specs/search_fulltext.ts';
import { appendicesOf } from '../../law/address/appendices.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { placeLabel } from '../../law/address/label.ts';
import { numArgument } from '../../law/numbering.ts';
import type { Passage } from '../../law/passages.ts';
import { searchedCaption } from '../../law/search/text-index.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { lawUrl } from '../../runtime/meta.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { RankedHit } from './ranking.ts';
import type { SearchOutcome } from './search.ts';
import { bestPassage, makeSnippet, SNIPPET_CHARS, wordFinder } from './snippet.ts';

/** The points that score one half. */
const HALF_SCORE = 10;
const MAX_CAPTION_CHARS = 200;

export function describeHits({ words, plan }: SearchOutcome, hits: readonly RankedHit[]): SearchHit[] {
  const find = wordFinder(words);
  const termCount = plan?.condition.all.length ?? words.length;

  /** The passage that shows why the unit matched, or else its opening. */
  function excerpt({ law, paragraph, signals }: RankedHit, unit: Unit): Partial<Passage> & { text: string } {
    const passages = law.statute().passages(unit);
    const named = paragraph && passages.find((passage) => passage.paragraph === paragraph);
    const passage = named || bestPassage(passages, find, termCount, signals.includes('defines_term'));
    if (passage) return passage;
    const lines = passages.slice(0, SNIPPET_CHARS).map(({ text }) => text);
    return { text: (words.length > 0 ? [searchedCaption(unit), ...lines] : lines).join(' ').trimStart() };
  }

  return hits.map((hit) => {
    const { law, points } = hit;
    const unit = readUnit(hit);
    const passage = unit && excerpt(hit, unit);
    const text = passage?.text ?? law.title;
    const provision = unit?.provision ? law.statute().provisions[unit.provision] : undefined;
    const rank = -Number(points.toFixed(2));
    const score = Number((points / (points + HALF_SCORE)).toFixed(3));
    return {
      match_type: unit ? 'article' : 'law_meta',
      law_id: law.id,
      law_revision_id: law.revisionId,
      law_title: law.title,
      law_num: law.num,
      law_type: law.type,
      repealed: law.repealed || undefined,
      article_num: unit ? articleNum(law.statute(), unit) : null,
      paragraph: passage?.paragraph,
      item: passage?.item && numArgument(passage.item),
      amend_law_num: provision?.amendLawNum,
      caption: (unit && shorten(searchedCaption(unit), MAX_CAPTION_CHARS)) || null,
      chapter_path: [provision?.label ?? [], unit?.headings.map(({ title }) => title) ?? []].flat().join(' ') || null,
      snippet: makeSnippet(text, find(text)),
      rank,
      score,
      score_reasons: [`rank ${rank} → score ${score}`, ...hit.signals],
      url: lawUrl(law.id),
    };
  });
}

const readUnit = ({ law, unit }: RankedHit): Unit | undefined =>
  unit === undefined ? undefined : law.statute().unit(unit);

/** As houki-egov-mcp spells it: 30の2, 附則(137) 51の2, 別表(2). */
function articleNum(statute: Statute, unit: Unit): string {
  const { kind, provision, num } = unit;
  if (kind !== 'article' && kind !== 'appendix') return placeLabel(unit);
  const own = kind === 'article' ? numArgument(num) : `別表(${appendicesOf(statute, provision).indexOf(unit) + 1})`;
  return provision ? `附則(${provision}) ${own}` : own;
}

export function callToRead(hit: RankedHit, at: string | undefined): NextAction {
  const law_name = hit.law.id;
  const unit = readUnit(hit);
  return unit
    ? nextCall('get_law', { law_name, ...placeArguments(hit.law.statute(), { unit }), at }, messages.readFirst())
    : nextCall('get_toc', { law_name, at }, messages.readContents());
}
