// A ranked hit as the reply shows it. Only these hits' texts are ever read.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { messages, type SearchHit, type UpcomingHit } from '../../../generated/specs/search_fulltext.ts';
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
import { bestPlaces } from './best-places.ts';
import type { RankedHit } from './ranking.ts';
import type { SearchOutcome } from './search.ts';
import { bestPassage, makeSnippet, SNIPPET_CHARS, wordFinder } from './snippet.ts';

/** The points that score one half. */
const HALF_SCORE = 10;
const MAX_CAPTION_CHARS = 200;

export function describeHit({ words, plan }: SearchOutcome, hit: RankedHit): SearchHit {
  const find = wordFinder([...words.keys()]);

  /** The passage that shows why the unit matched, or else its opening. */
  function excerpt(
    { law, paragraph, signals, schemePlace }: RankedHit,
    unit: Unit,
  ): Partial<Passage> & { text: string } {
    const passages = law.revision.statute().passages(unit);
    const named = paragraph && passages.find((passage) => passage.paragraph === paragraph);
    if (named) return named;
    if (!plan || schemePlace || unit.kind === 'appendix') {
      const [first] = bestPlaces(hit, words);
      if (first) return unit.kind === 'appendix' ? { text: first.best.text, item: first.place.item } : first.best;
    }
    const passage = bestPassage(passages, find, plan?.condition.all.length ?? 0, signals.includes('defines_term'));
    if (passage) return passage;
    const lines = passages.slice(0, SNIPPET_CHARS).map(({ text }) => text);
    return { text: (words.size > 0 ? [searchedCaption(unit), ...lines] : lines).join(' ').trimStart() };
  }

  const { law, points } = hit;
  const { revision } = law;
  const unit = readUnit(hit);
  const passage = unit && excerpt(hit, unit);
  const text = passage?.text ?? law.title;
  const provision = unit?.provision ? law.revision.statute().provisions[unit.provision] : undefined;
  const rank = -Number(points.toFixed(2));
  const score = Number((points / (points + HALF_SCORE)).toFixed(3));
  return {
    match_type: unit ? 'article' : 'law_meta',
    law_id: law.id,
    law_revision_id: revision.revisionId,
    law_title: law.title,
    law_num: revision.details().num,
    law_type: law.type,
    repealed: law.repealed || undefined,
    article_num: unit ? articleNum(law.revision.statute(), unit) : null,
    paragraph: passage?.paragraph,
    item: passage?.item && numArgument(passage.item),
    amend_law_num: provision?.amendLawNum,
    caption: (unit && shorten(searchedCaption(unit), MAX_CAPTION_CHARS)) || null,
    chapter_path: [provision?.label ?? [], unit?.headings.map(({ title }) => title) ?? []].flat().join(' ') || null,
    snippet: makeSnippet(text, find(text)),
    rank,
    score,
    score_reasons: [`rank ${rank} → score ${score}`, ...hit.signals],
    basis: hit.schemePlace && 'editorial',
    url: lawUrl(law.id),
  };
}

const readUnit = ({ law, unit }: RankedHit): Unit | undefined =>
  unit === undefined ? undefined : law.revision.statute().unit(unit);

/** As houki-egov-mcp spells it: 30の2, 附則(137) 51の2, 別表(2). */
function articleNum(statute: Statute, unit: Unit): string {
  const { kind, provision, num } = unit;
  if (kind !== 'article' && kind !== 'appendix') return placeLabel(unit);
  const own = kind === 'article' ? numArgument(num) : `別表(${appendicesOf(statute, provision).indexOf(unit) + 1})`;
  return provision ? `附則(${provision}) ${own}` : own;
}

/** `item` is the row of an appendix that the hit quotes. */
export function callToRead(
  hit: RankedHit,
  at: string | undefined,
  item?: string,
  reason = messages.readFirst(),
): NextAction {
  const law_name = hit.law.id;
  const unit = readUnit(hit);
  if (!unit) return nextCall('get_toc', { law_name, at }, messages.readContents());
  const place = placeArguments(hit.law.revision.statute(), { unit });
  return nextCall('get_law', { law_name, ...place, ...(unit.kind === 'appendix' && item && { item }), at }, reason);
}

export function describeUpcoming(outcome: SearchOutcome, hit: RankedHit): UpcomingHit {
  const { law_id, law_title, article_num, item, caption, snippet, basis } = describeHit(outcome, hit);
  const { revision } = hit.law;
  return {
    law_id,
    law_title,
    article_num: article_num ?? '',
    caption,
    snippet,
    basis,
    enforcement_date: revision.enforcementDate,
    provisional: revision.details().provisional === undefined ? undefined : true,
    call: callToRead(hit, revision.enforcementDate, item, messages.readUpcoming()),
  };
}
