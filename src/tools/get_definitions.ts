import type { Args, Result } from '../../generated/specs/get_definitions.ts';
import { locate } from '../features/reading/locate.ts';
import { readPlaceArguments } from '../features/reading/place-arguments.ts';
import { definitionsReply } from '../features/references/definition-entries.ts';
import type { Call } from '../runtime/call.ts';
import { openLaw } from '../source/read.ts';

export async function getDefinitions(args: Args, call: Call): Promise<Result> {
  const isPlaced = (args.article ?? args.paragraph ?? args.suppl_index) !== undefined;
  const address = isPlaced ? readPlaceArguments(call, args) : undefined;
  const opened = await openLaw(call, args.law_name, args.at);
  return definitionsReply(call, opened, address && locate(call, opened, address), args);
}
