import { type Args, errors, messages, type Result } from '../../generated/specs/get_law.ts';
import { explainMissingArticle } from '../features/history/missing-article.ts';
import { locateText } from '../features/reading/locate.ts';
import { readPlaceArguments } from '../features/reading/place-arguments.ts';
import { provisionReply } from '../features/reading/provision-reply.ts';
import { contentsReply } from '../features/reading/toc-reply.ts';
import { hasArticles } from '../law/address/resolve.ts';
import type { Call } from '../runtime/call.ts';
import { onSameLaw } from '../runtime/next-actions.ts';
import { argumentError } from '../runtime/tool-error.ts';
import { readLookingAhead } from '../source/future.ts';
import { resolveLaw } from '../source/names/resolve.ts';
import { type OpenedLaw, readLaw } from '../source/read.ts';

export async function getLaw(args: Args, call: Call): Promise<Result> {
  const named = await resolveLaw(call, args.law_name, args.at);
  const address = args.format === 'toc' ? undefined : readPlaceArguments(call, args);
  const law = await (Object.values(address ?? {}).some(Boolean) ? readLookingAhead : readLaw)(call, named, args.at);
  if (!address || (!Object.values(address).some(Boolean) && hasArticles(law.statute, 0)))
    return contents(args, call, law);
  try {
    return await provisionReply(call, law, args, locateText(call, law, address));
  } catch (error) {
    throw await explainMissingArticle(call, law, address, error);
  }
}

async function contents({ format }: Args, call: Call, law: OpenedLaw): Promise<Result> {
  if (format === 'json') {
    const seeContents = onSameLaw(call, 'get_toc', messages.seeContents());
    throw argumentError('article', errors.jsonNeedsArticle(), [seeContents]);
  }
  const options = { suppl: 'list', with_amend_titles: false, format: 'markdown' } as const;
  const { markdown, meta, notices, next_actions } = await contentsReply(call, law, options);
  return { format: 'toc', meta, notices, markdown, ...(next_actions && { truncated_by: 'size', next_actions }) };
}
