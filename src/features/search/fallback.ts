// The answer without a store: titles and text as e-Gov searches them, and how to get a store.
import { type Args, messages, type Result } from '../../../generated/specs/search_fulltext.ts';
import type { Call } from '../../runtime/call.ts';
import { asToolError } from '../../source/source-errors.ts';
// biome-ignore lint/style/noRestrictedImports: the answer includes search_law's own reply
import { searchLaw } from '../../tools/search_law.ts';
import { echoed, expansionOf } from './echo.ts';
import { commandFor, freshnessOf, shownPath } from './freshness.ts';
import { searchOnEgov } from './on-egov.ts';
import { planOf, type Scoped } from './plan.ts';

/** search_law's own limit. */
const MAX_TITLE = 300;

export async function fallBack(args: Args, call: Call, within: Scoped | undefined): Promise<Result> {
  const { keyword, mode, law_type, at, limit, offset } = args;
  const { lawSource, remote } = call;
  const plan = mode === 'keyword' ? planOf(lawSource, keyword, within) : undefined;
  const titles = { keyword: keyword.slice(0, MAX_TITLE), law_type, at, limit };
  const [fallback, body] = plan
    ? await Promise.all([
        searchLaw({ ...titles, offset: 0 }, { ...call, tool: 'search_law', args: titles }).catch((error) =>
          bodyOf(error, 'search_law'),
        ),
        searchOnEgov(call, plan, { lawType: law_type, at, limit, offset }).catch((error) => ({
          error: bodyOf(error, call.tool),
        })),
      ])
    : [];

  const problem = lawSource.storeProblem() ?? 'missing';
  const canBuild = !remote && (problem === 'missing' || problem === 'empty');
  const command = commandFor(call, '--bulk-download-everything');
  const path = remote ? messages.onServer() : shownPath(lawSource.config);
  const isChosen = lawSource.config.storePathFrom?.variable === 'HOUKI_EGOV_DB_PATH';
  const cause = {
    missing: isChosen ? messages.storeMissingAtVariable : messages.storeMissing,
    empty: messages.storeEmpty,
    foreign: messages.storeForeign,
    newer: messages.storeNewer,
    unreadable: messages.storeUnreadable,
    no_driver: messages.storeNoDriver,
  }[problem]({ path });
  const next_actions = [
    ...(canBuild ? [{ action: 'bulk_download_everything', reason: messages.download(), example: { command } }] : []),
    ...(plan
      ? [{ action: 'search_law', reason: messages.searchTitles(), example: { keyword: titles.keyword, at } }]
      : []),
  ];
  return {
    keyword: echoed(keyword),
    source: 'api-fallback',
    note: [
      cause,
      plan ? messages.searchedTitles() : messages.questionNeedsStore(),
      plan && (body ? messages.searchedText() : messages.textNotSearched()),
      canBuild ? messages.buildStore({ command }) : '',
    ].join(''),
    next_actions: next_actions.length > 0 ? next_actions : undefined,
    freshness: freshnessOf(call),
    fallback: fallback && { ...fallback },
    body_search: body,
    expanded_keywords: plan && body && expansionOf(plan),
  };
}

/** A foreseen failure of one half is reported beside the other. */
function bodyOf(error: unknown, tool: string): Record<string, unknown> {
  const known = asToolError(error);
  if (!known) throw error;
  return { ...known.body(tool) };
}
