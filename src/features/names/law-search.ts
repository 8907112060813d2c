import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type Args, type LawHit, messages, type Result } from '../../../generated/specs/search_law.ts';
import type { Call } from '../../runtime/call.ts';
import { lawUrl } from '../../runtime/meta.ts';
import { nextCall, sameCall } from '../../runtime/next-actions.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import { type ListedLaw, statusOf } from '../../source/names/law-ref.ts';
import { shortenedFrom, similarLaws } from '../../source/names/similar.ts';
import { searchTitles } from '../../source/names/title-search.ts';
import { candidateOf } from '../../source/names/unresolved.ts';

export async function searchLawTitles(args: Args, call: Call): Promise<Result> {
  const { keyword, law_type, law_types, at, limit, offset } = args;
  const types = [...new Set([...(law_type ? [law_type] : []), ...(law_types ?? [])])];
  const { laws, resolved, source, retrievedAt } = await searchTitles(call, { keyword, types, at });
  const none = laws.length === 0;
  const suggestions = (none ? similarLaws : shortenedFrom)(call.lawSource, keyword).filter(
    ({ id }) => !laws.some((law) => law.id === id),
  );
  const emptyHint = none
    ? messages.noTitle({ term: resolved ?? keyword.trim() })
    : messages.pastTheEnd({ total: laws.length });

  return fitList(call, laws.slice(offset, offset + limit).map(lawHit), (results) => ({
    query: { keyword, law_type, law_types, at, resolved },
    total_count: laws.length,
    results,
    next_offset: offset + results.length < laws.length ? offset + results.length : null,
    hint: results.length === 0 ? emptyHint : null,
    next_actions: none ? otherSearches(args, call, types.length > 0) : [],
    suggestions: none || suggestions.length > 0 ? suggestions.map(candidateOf) : undefined,
    source,
    retrieved_at: retrievedAt,
    note: source === 'store' ? messages.fromStore() : undefined,
  }));
}

const lawHit = (law: ListedLaw): LawHit => ({
  law_id: law.id,
  title: law.titleThen ?? law.title,
  law_num: law.num,
  law_type: law.type,
  promulgation_date: law.promulgated,
  url: lawUrl(law.id),
  status: statusOf(law),
  repeal_date: law.repeal?.date,
  current_title: law.titleThen && law.title,
});

/** What to try when no title matches. */
function otherSearches({ keyword, at }: Args, call: Call, isFiltered: boolean): NextAction[] {
  const anyType = { law_type: undefined, law_types: undefined, offset: undefined, domain: undefined };
  return [
    ...(isFiltered ? [sameCall(call, messages.anyType(), anyType)] : []),
    nextCall('search_fulltext', { keyword: keyword.trim(), at }, messages.searchText()),
    nextCall('resolve_abbreviation', { abbr: keyword.trim() }, messages.checkName()),
  ];
}
