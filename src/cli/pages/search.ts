import { messages } from '../../../generated/specs/cli_pages.ts';
import type { ErrorBody } from '../../../generated/specs/common_errors.ts';
import type {
  BodySearch,
  Result,
  SchemeProvision,
  SearchHit,
  UpcomingHit,
} from '../../../generated/specs/search_fulltext.ts';
import type { Result as LawList } from '../../../generated/specs/search_law.ts';
import { commandFor, commandLine } from '../show.ts';
import { lawListPage } from './laws.ts';
import { entry, joined, lawLabel, type PageLines, placeText, section, tag } from './layout.ts';

export function searchPage(result: Result, { at }: { at?: unknown }): PageLines {
  const {
    keyword,
    total = 0,
    hits,
    expanded_keywords: widened,
    law_scope,
    freshness,
    note,
    weak,
    upcoming = [],
  } = result;
  if (!hits) return withoutStore(result);
  return [
    messages.searchTitle({ keyword, total }),
    [
      law_scope && messages.searchedLaws({ titles: law_scope.map(({ law_title }) => law_title).join('、') }),
      widened && messages.alsoSearched(widened),
      weak && messages.weakHits(),
    ],
    hits.flatMap((hit) => hitEntry(hit, at as string | undefined)),
    section(messages.upcomingHitsHeading(), upcoming.flatMap(upcomingEntry)),
    messages.searchedAsOf({ day: result.at ?? '', synced: freshness.last_sync_date ?? '?' }),
    section(
      messages.noticeHeading(),
      [note, freshness.warning].flatMap((text) => (text ? entry(text) : [])),
    ),
  ];
}

function hitEntry(hit: SearchHit, at: string | undefined): string[] {
  const { law_id: law_name, law_title, law_num, article_num, paragraph, item, amend_law_num, caption } = hit;
  const repealed = tag(hit.repealed && messages.repealed());
  if (article_num === null) {
    const contents = commandLine('get_toc', { law_name, at });
    return entry(lawLabel({ title: law_title, law_num }) + repealed, contents);
  }
  const [, suppl, ordinal, rest] = /^(?:附則\((\d+)\) ?)?(?:別表\((\d+)\)|本則|(.*))$/.exec(article_num) ?? [];
  const article = rest || undefined;
  const example = {
    law_name,
    suppl_index: suppl ? Number(suppl) : undefined,
    article,
    appendix: ordinal && `#${ordinal}`,
    item: ordinal && item,
    at,
  };
  const place = joined(
    ' ',
    law_title + repealed,
    suppl && lawLabel({ title: '附則', law_num: amend_law_num }),
    !ordinal && placeText({ article, paragraph, item }),
    caption,
    ordinal && placeText({ item }),
    tag(hit.basis && messages.bySchemeName()),
  );
  return entry(place, plainSnippet(hit.snippet), commandLine('get_law', example));
}

function upcomingEntry(hit: UpcomingHit): string[] {
  const { law_title, article_num, caption, snippet, enforcement_date: day, provisional, call } = hit;
  const place = joined(' ', law_title, !article_num.startsWith('別表') && placeText({ article: article_num }), caption);
  const when = tag(provisional ? messages.inForceProvisionally({ day }) : messages.inForceFrom({ day }));
  return entry(when + place, plainSnippet(snippet), commandFor(call));
}

const schemeEntry = ({ law_title, place, caption, call }: SchemeProvision): string[] =>
  entry(joined(' ', law_title, place, caption), commandFor(call));

function withoutStore({
  keyword,
  fallback,
  body_search,
  note,
  schemes = [],
  expanded_keywords: widened,
}: Result): PageLines {
  const titles = fallback as LawList | ErrorBody | undefined;
  if (!titles) return [note];
  return [
    section(messages.schemesHeading({ keyword }), schemes.flatMap(schemeEntry)),
    ...('error' in titles ? [messages.incomplete({ cause: titles.error })] : lawListPage({ ...titles, hint: null })),
    body_search && section(messages.egovTextHeading({ keyword }), egovEntries(body_search)),
    widened && messages.alsoSearched(widened),
    messages.withoutStore(),
  ];
}

function egovEntries({ laws = [], total = 0, error }: BodySearch): string[] {
  if (error) return [messages.incomplete({ cause: String(error.error) })];
  const entries = laws.flatMap(({ law_title, law_num, repealed, sentences }) =>
    entry(
      lawLabel({ title: law_title, law_num }) + tag(repealed && messages.repealed()),
      ...sentences.map(({ snippet }) => plainSnippet(snippet)),
    ),
  );
  return [messages.sentenceCount({ total }), ...entries];
}

const SNIPPET_MARKUP: Record<string, string> = { '<b>': '【', '</b>': '】', '&lt;': '<', '&gt;': '>', '&amp;': '&' };

const plainSnippet = (html: string): string =>
  html.replace(/<\/?b>|&\w+;/g, (markup) => SNIPPET_MARKUP[markup] ?? markup).trim();
