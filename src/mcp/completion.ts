import { type CompleteRequest, type CompleteResult, ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { prompts } from '../../generated/specs/mcp_prompts.ts';
import { messages, resources } from '../../generated/specs/mcp_resources.ts';
import type { LawSource } from '../source/law-source.ts';
import { completeLawName } from '../source/names/completion.ts';

/** The protocol's limit. */
const MAX_VALUES = 100;

export function complete(lawSource: LawSource, { ref, argument }: CompleteRequest['params']): CompleteResult {
  const isOurs =
    ref.type === 'ref/prompt'
      ? Object.hasOwn(prompts, ref.name)
      : Object.values(resources).some(({ uriTemplate }) => uriTemplate === ref.uri);
  if (!isOurs) throw new McpError(ErrorCode.InvalidParams, messages.unknownReference());

  const titles = argument.name === 'law_name' ? completeLawName(lawSource, argument.value) : [];
  return {
    completion: { values: titles.slice(0, MAX_VALUES), total: titles.length, hasMore: titles.length > MAX_VALUES },
  };
}
