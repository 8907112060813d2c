// search_fulltext's reply when the store cannot be searched: titles and text as e-Gov searches them, and why.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type Args, type BodySearch, messages, type Result } from '../../../generated/specs/search_fulltext.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { type NoCorpus, searchTextOnEgov } from '../../source/search.ts';
import { asToolError } from '../../source/source-errors.ts';
import { hintWhileBuilding, storeCommand, storeRemedy } from '../../source/sync/store-hint.ts';
import { searchLawTitles } from '../names/law-search.ts';
import { fetchSchemes } from './fetched-schemes.ts';
import { describeFreshness, shownStorePath } from './freshness.ts';
import { describeExpansions, planSearch, type ScopeLaw, type SearchPlan } from './plan.ts';
import { MAX_ECHOED_CHARS } from './query.ts';
import { makeSnippet, SNIPPET_CHARS, wordFinder } from './snippet.ts';

/** search_law's own limit. */
const MAX_TITLE_CHARS = 300;
const FEW_SENTENCES = 50;

export async function fallbackReply(args: Args, call: Call, problem: NoCorpus, within?: ScopeLaw): Promise<Result> {
  const { keyword, mode, law_type, at, limit } = args;
  const isAbsent = !call.remote && (problem === 'missing' || problem === 'empty');
  const building = isAbsent ? hintWhileBuilding(call) : undefined;
  const canBuild = isAbsent && !building;
  const command = storeCommand(call, '--bulk-download-everything');
  const remedy = canBuild ? messages.buildStore({ command: storeRemedy(call, '--bulk-download-everything') }) : '';
  const reply = (searched: string, actions: NextAction[]): Result => {
    const build = { action: 'bulk_download_everything', reason: messages.download(), example: { command } };
    const next_actions = [canBuild ? build : (building ?? []), actions].flat();
    return {
      keyword: shorten(keyword, MAX_ECHOED_CHARS),
      source: 'api-fallback',
      note: describeProblem(call, problem) + searched + remedy,
      next_actions: next_actions.length > 0 ? next_actions : undefined,
      freshness: describeFreshness(call),
    };
  };
  if (mode === 'question') return reply(messages.questionNeedsStore(), []);

  let plan = planSearch(call.lawSource, keyword, within);
  const titleArgs = { keyword: keyword.slice(0, MAX_TITLE_CHARS), law_type, at, limit };
  const search = () =>
    searchText(call, plan, args).catch((error): BodySearch => ({ error: errorBody(error, call.tool) }));
  let [titles, text] = await Promise.all([
    searchLawTitles({ ...titleArgs, offset: 0 }, { ...call, tool: 'search_law', args: titleArgs }).catch((error) =>
      errorBody(error, 'search_law'),
    ),
    search(),
  ]);
  // Words that statutes hardly use may be everyday words, or the name of a scheme.
  const isRare = text?.total !== undefined && text.total < FEW_SENTENCES;
  const widened = isRare ? planSearch(call.lawSource, keyword, within, () => false) : plan;
  if (widened.expansions.length > plan.expansions.length) {
    plan = widened;
    text = await search();
  }
  const schemes = isRare && args.offset === 0 ? await fetchSchemes(call, plan, at) : [];
  const searched = messages.searchedTitles() + (text ? messages.searchedText() : messages.textNotSearched());
  const frame = reply(searched + (schemes.length > 0 ? messages.editorial() : ''), [
    nextCall('search_law', { keyword: titleArgs.keyword, at }, messages.searchTitles()),
  ]);
  // Both lists are cut alike, as if `limit` had been lower.
  return fitList(call, Array(limit).keys(), ({ length }) => ({
    ...frame,
    schemes: schemes.length > 0 ? schemes : undefined,
    fallback:
      'results' in titles && titles.results.length > length
        ? { ...titles, results: titles.results.slice(0, length), next_offset: length }
        : { ...titles },
    body_search: text && firstSentences(text, length, args.offset),
    expanded_keywords: text && describeExpansions(plan),
  }));
}

function firstSentences(found: BodySearch, count: number, offset: number): BodySearch {
  const all = (found.laws ?? []).flatMap(({ sentences }) => sentences);
  if (all.length <= count) return found;
  const kept = new Set(all.slice(0, count));
  const laws = found.laws?.map((law) => ({ ...law, sentences: law.sentences.filter((one) => kept.has(one)) }));
  return { ...found, next_offset: offset + count, laws: laws?.filter(({ sentences }) => sentences.length > 0) };
}

function describeProblem(call: Call, problem: NoCorpus): string {
  const { config } = call.lawSource;
  const isChosen = config.storePathFrom?.variable === 'HOUKI_EGOV_DB_PATH';
  const describe = {
    missing: isChosen ? messages.storeMissingAtVariable : messages.storeMissing,
    empty: messages.storeEmpty,
    foreign: messages.storeForeign,
    newer: messages.storeNewer,
    unreadable: messages.storeUnreadable,
    no_driver: messages.storeNoDriver,
    rebuilding: messages.storeRebuilding,
  }[problem];
  const path = call.remote ? messages.onServer() : shownStorePath(config);
  return describe({ path, command: storeRemedy(call, '--rebuild-indexes') });
}

/** Undefined when the plan cannot be put to e-Gov, which needs a word and takes one law at most, by its number. */
async function searchText(call: Call, { condition, scope }: SearchPlan, args: Args): Promise<BodySearch | undefined> {
  const { law_type: lawType, at, limit, offset } = args;
  const lawNum = scope[0]?.law.num;
  if (condition.all.length === 0 || scope.length > 1 || lawNum === '') return undefined;
  const query = { condition, lawNum, lawType, at, limit, offset, sentenceChars: SNIPPET_CHARS };
  const { total, nextOffset, laws } = await searchTextOnEgov(call, query);
  const find = wordFinder(condition.all.flat());
  return {
    total,
    next_offset: nextOffset,
    laws: laws.map(({ id, title, num, repealed, sentences }) => ({
      law_id: id,
      law_title: title,
      law_num: num,
      repealed: repealed || undefined,
      sentences: sentences.map(({ position, text }) => ({ position, snippet: makeSnippet(text, find(text)) })),
    })),
  };
}

/** A foreseen failure of one search is reported beside the other's result. */
function errorBody(error: unknown, tool: string) {
  const known = asToolError(error);
  if (!known) throw error;
  return { ...known.body(tool) };
}
