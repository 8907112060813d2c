import type { NextAction } from '../../generated/specs/common_errors.ts';
import { type Args, type LawHit, messages, type Result } from '../../generated/specs/search_law.ts';
import type { Call } from '../runtime/call.ts';
import { lawUrl } from '../runtime/meta.ts';
import { fitting, REPLY_CHARS } from '../runtime/reply-size.ts';
import { type ListedLaw, statusOf } from '../source/names/law-ref.ts';
import { similarLaws } from '../source/names/similar.ts';
import { searchTitles } from '../source/names/title-search.ts';
import { candidateOf } from '../source/names/unresolved.ts';

/** Room for the echoed keyword and the notes. */
const ENVELOPE_CHARS = 2_000;

export async function searchLaw(args: Args, call: Call): Promise<Result> {
  const { keyword, law_type, law_types = [], at, limit, offset } = args;
  const types = [...new Set([...(law_type ? [law_type] : []), ...law_types])];
  const { laws, resolved, source, retrievedAt } = await searchTitles(call, { keyword, types, at });
  const results = fitting(laws.slice(offset, offset + limit).map(hitOf), REPLY_CHARS - ENVELOPE_CHARS);
  const end = offset + results.length;
  const none = laws.length === 0;
  return {
    query: { keyword, law_type, law_types: args.law_types, at, resolved },
    total_count: laws.length,
    results,
    next_offset: end < laws.length ? end : null,
    hint: none
      ? messages.noTitle({ term: resolved ?? keyword.trim() })
      : results.length === 0
        ? messages.pastTheEnd({ total: laws.length })
        : null,
    next_actions: none ? otherWays(args, call, types.length > 0) : [],
    suggestions: none ? similarLaws(call.lawSource, keyword).map(candidateOf) : undefined,
    source,
    retrieved_at: retrievedAt,
    note: source === 'store' ? messages.fromStore() : undefined,
  };
}

const hitOf = (law: ListedLaw): LawHit => ({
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

function otherWays({ keyword, at }: Args, call: Call, filtered: boolean): NextAction[] {
  const anyType = {
    action: 'search_law',
    reason: messages.anyType(),
    example: { keyword, limit: call.args.limit, at },
  };
  return [
    ...(filtered ? [anyType] : []),
    { action: 'search_fulltext', reason: messages.searchText(), example: { keyword: keyword.trim(), at } },
    { action: 'resolve_abbreviation', reason: messages.checkName(), example: { abbr: keyword.trim() } },
  ];
}
