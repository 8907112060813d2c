import { type CompleteRequest, type CompleteResult, ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { prompts } from '../../generated/specs/mcp_prompts.ts';
import { messages, resources } from '../../generated/specs/mcp_resources.ts';
import type { Library } from '../library/library.ts';
import { completeLawName } from '../library/names/completion.ts';

/** The protocol's limit. */
const MOST_VALUES = 100;

export function complete(library: Library, { ref, argument }: CompleteRequest['params']): CompleteResult {
  const isOurs =
    ref.type === 'ref/prompt'
      ? Object.hasOwn(prompts, ref.name)
      : Object.values(resources).some(({ uriTemplate }) => uriTemplate === ref.uri);
  if (!isOurs) throw new McpError(ErrorCode.InvalidParams, messages.unknownReference());

  const titles = argument.name === 'law_name' ? completeLawName(library, argument.value) : [];
  return {
    completion: { values: titles.slice(0, MOST_VALUES), total: titles.length, hasMore: titles.length > MOST_VALUES },
  };
}
