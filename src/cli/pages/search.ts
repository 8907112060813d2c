import { messages } from '../../../generated/specs/cli_pages.ts';
import type { ErrorBody } from '../../../generated/specs/common_errors.ts';
import type { BodySearch, Result, SearchHit } from '../../../generated/specs/search_fulltext.ts';
import type { Result as LawList } from '../../../generated/specs/search_law.ts';
import { commandLine } from '../show.ts';
import { lawListPage } from './laws.ts';
import { entry, joined, lawLabel, type PageLines, placeText, section, tag } from './layout.ts';

export function searchPage(result: Result, { at }: { at?: unknown }): PageLines {
  const { keyword, total = 0, hits, expanded_keywords: widened, law_scope, freshness, note } = result;
  if (!hits) return withoutStore(result);
  return [
    messages.searchTitle({ keyword, total }),
    [
      law_scope && messages.searchedLaws({ titles: law_scope.map(({ law_title }) => law_title).join('、') }),
      widened && messages.alsoSearched(widened),
    ],
    hits.flatMap((hit) => hitEntry(hit, at as string | undefined)),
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
    at,
  };
  const place = joined(
    ' ',
    law_title + repealed,
    suppl && lawLabel({ title: '附則', law_num: amend_law_num }),
    !ordinal && placeText({ article, paragraph, item }),
    caption,
  );
  return entry(place, plainSnippet(hit.snippet), commandLine('get_law', example));
}

function withoutStore({ keyword, fallback, body_search, note }: Result): PageLines {
  const titles = fallback as LawList | ErrorBody | undefined;
  if (!titles) return [note];
  return [
    ...('error' in titles ? [messages.incomplete({ cause: titles.error })] : lawListPage({ ...titles, hint: null })),
    body_search && section(messages.egovTextHeading({ keyword }), egovEntries(body_search)),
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
