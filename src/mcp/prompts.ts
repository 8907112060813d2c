import { ErrorCode, type GetPromptRequest, type GetPromptResult, McpError } from '@modelcontextprotocol/sdk/types.js';
import { messages, prompts } from '../../generated/specs/mcp_prompts.ts';

export const listPrompts = () => Object.values(prompts).map(({ text, ...listed }) => listed);

export function getPrompt({ name, arguments: given = {} }: GetPromptRequest['params']): GetPromptResult {
  const prompt = Object.values(prompts).find((candidate) => candidate.name === name);
  if (!prompt) throw invalid(messages.unknownPrompt({ names: Object.keys(prompts).join(', ') }));

  const names = prompt.arguments.map((argument) => argument.name);
  if (Object.keys(given).some((key) => !names.includes(key)))
    throw invalid(messages.unknownArgument({ names: names.join(', ') }));
  const missing = prompt.arguments.find((argument) => argument.required && !given[argument.name]?.trim());
  if (missing) throw invalid(messages.argumentNeeded(missing));

  return {
    description: prompt.description,
    messages: [{ role: 'user', content: { type: 'text', text: prompt.text(given) } }],
  };
}

const invalid = (message: string): McpError => new McpError(ErrorCode.InvalidParams, message);
