import type { Args, Result } from '../../generated/specs/get_law_range.ts';
import { pageOfRange } from '../features/reading/range-page.ts';
import { rangeReply } from '../features/reading/range-reply.ts';
import { readRangeArguments, selectRange } from '../features/reading/range-selection.ts';
import type { Call } from '../runtime/call.ts';
import { readLookingAhead } from '../source/future.ts';
import { resolveLaw } from '../source/names/resolve.ts';

export async function getLawRange(args: Args, call: Call): Promise<Result> {
  const named = await resolveLaw(call, args.law_name, args.at);
  const query = readRangeArguments(call, args);
  const law = await readLookingAhead(call, named, args.at);
  const selection = selectRange(call, law, query);
  return pageOfRange(call, law.statute, selection, args, (page) => rangeReply(args, call, law, selection, page));
}
