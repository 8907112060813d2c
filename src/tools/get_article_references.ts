import type { Args, Result } from '../../generated/specs/get_article_references.ts';
import { locate } from '../features/reading/locate.ts';
import { readPlaceArguments } from '../features/reading/place-arguments.ts';
import { referencesReply } from '../features/references/reply.ts';
import type { Call } from '../runtime/call.ts';
import { openLaw } from '../source/read.ts';

export async function getArticleReferences(args: Args, call: Call): Promise<Result> {
  const address = readPlaceArguments(call, args);
  const opened = await openLaw(call, args.law_name, args.at);
  return referencesReply(call, opened, locate(call, opened, address), args);
}
