import { errors, messages } from '../../generated/specs/common_errors.ts';
import { toolList } from '../../generated/tool-list.ts';
import { type ToolName, toolNames } from '../../generated/tools.ts';
import type { Call } from '../runtime/call.ts';
import { shorten } from '../runtime/reply-size.ts';
import { ToolError } from '../runtime/tool-error.ts';
import { reused } from '../source/reuse.ts';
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

// A longer call carries a document, which is not to be kept.
const MAX_KEY = 2000;
const READ_ONLY = new Set<string>(toolList.flatMap(({ name, annotations }) => (annotations.readOnlyHint ? name : [])));

/** Runs one call for any transport. Throws only when the call was cancelled. */
export async function dispatch(call: Call): Promise<Outcome> {
  try {
    if (!isToolName(call.tool)) throw unknownTool(call.tool);
    const { tool } = call;
    const args = checkArguments(tool, call.args);
    const run = async (): Promise<Outcome> => outcome(false, noticesFirst(await handlers[tool](args as never, call)));
    const key = JSON.stringify([tool, call.args, call.remote, call.uncut]);
    return await (READ_ONLY.has(tool) && key.length <= MAX_KEY ? reused(call, key, run) : run());
  } catch (error) {
    call.signal.throwIfAborted();
    return outcome(true, (asToolError(error) ?? unexpected(error, call)).body(shorten(call.tool, 100)));
  }
}

const outcome = (isError: boolean, body: object): Outcome => ({ isError, body, text: JSON.stringify(body) });

/** Some clients show a model only the start of a long result. */
function noticesFirst(result: object): object {
  const first = ['notices', 'notice_coverage'].filter((key) => key in result).map((key) => [key, undefined]);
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
