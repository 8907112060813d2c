import { errors, messages } from '../../generated/specs/common_errors.ts';
import { type ToolName, toolNames } from '../../generated/tools.ts';
import type { Call } from '../runtime/call.ts';
import { jsonOf } from '../runtime/replies.ts';
import { shorten } from '../runtime/reply-size.ts';
import { ToolError } from '../runtime/tool-error.ts';
import { asToolError } from '../source/source-errors.ts';
import { handlers } from '../tools/index.ts';
import { checkArguments } from './arguments.ts';

/** A tool's result, or an `ErrorBody`. */
export interface Outcome {
  isError: boolean;
  body: object;
  /** The body as compact JSON. */
  text: string;
}

/** Runs one call for any transport. Throws only when the call was cancelled. */
export async function dispatch(call: Call): Promise<Outcome> {
  try {
    if (!isToolName(call.tool)) throw unknownTool(call.tool);
    const args = checkArguments(call.tool, call.args);
    const body = noticesFirst(await handlers[call.tool](args as never, call));
    return { isError: false, body, text: jsonOf(body) };
  } catch (error) {
    call.signal.throwIfAborted();
    const body = (asToolError(error) ?? unexpected(error, call)).body(shorten(call.tool, 100));
    return { isError: true, body, text: jsonOf(body) };
  }
}

/** Some clients show a model only the start of a long result. */
function noticesFirst(result: object): object {
  const first = Object.entries(result).filter(([key]) => key === 'notices' || key === 'notice_coverage');
  return { ...Object.fromEntries(first), ...result };
}

const isToolName = (name: string): name is ToolName => (toolNames as readonly string[]).includes(name);

const unknownTool = (name: string): ToolError =>
  new ToolError(errors.unknownTool({ name: shorten(name, 100), tools: toolNames.join(', ') }), {
    next_actions: [{ action: 'list_tools', reason: messages.listTools() }],
  });

function unexpected(error: unknown, { lawSource, remote }: Call): ToolError {
  if (remote || lawSource.config.debug) console.error(error);
  // An exception's text can hold local paths.
  const cause = remote
    ? messages.detailsInLog()
    : shorten(error instanceof Error ? error.message : String(error), 1000);
  return new ToolError(errors.unexpected({ cause }), { detail: { cause } });
}
