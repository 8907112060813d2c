import type { Args, Result } from '../../generated/specs/get_toc.ts';
import { readPath } from '../features/reading/divisions.ts';
import { contentsReply } from '../features/reading/toc-reply.ts';
import type { Call } from '../runtime/call.ts';
import { openLaw } from '../source/read.ts';

export async function getToc(args: Args, call: Call): Promise<Result> {
  const path = args.path === undefined ? undefined : readPath(call, args.path);
  return contentsReply(call, await openLaw(call, args.law_name, args.at), args, path);
}
