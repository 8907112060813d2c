import { errors, messages, type NextAction, type Notice } from '../../generated/specs/common_errors.ts';
import { toolList } from '../../generated/tool-list.ts';
import { type ToolName, toolNames } from '../../generated/tools.ts';
import type { Call } from '../runtime/call.ts';
import { continuation, isOutOfTime, unfinishedNotice, withinDeadline } from '../runtime/deadline.ts';
import { isToolName } from '../runtime/next-actions.ts';
import { jsonBytes, shorten } from '../runtime/reply-size.ts';
import { ToolError } from '../runtime/tool-error.ts';
import { behindNotice } from '../source/caught-up.ts';
import { damageNotices, despiteDamage } from '../source/damage.ts';
import { reused } from '../source/reuse.ts';
import { asToolError } from '../source/source-errors.ts';
import { storeHint } from '../source/sync/store-hint.ts';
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
/** These take at most a text from the store, and a text that e-Gov has not confirmed carries its own notice. */
const TEXT_ONLY = new Set([
  'explain_law_type',
  'get_toc',
  'get_law_revisions',
  'get_law_file',
  'get_attachment',
  'list_attachments',
  'verify_citations',
  'manage_store',
]);
const BETTER_WITH_STORE = new Set<string>(
  toolList.flatMap(({ name, outputSchema }) => ('store_hint' in outputSchema.properties ? name : [])),
);
const READ_ONLY = new Set<string>(toolList.flatMap(({ name, annotations }) => (annotations.readOnlyHint ? name : [])));

/** As `dispatch`, within the time that an MCP client waits. */
export const dispatchInTime = (call: Call): Promise<Outcome> =>
  withinDeadline(call, dispatch).catch((error) => failed(error, call));

/** Runs one call to its end, for any transport. Throws only when the call was cancelled. */
export async function dispatch(given: Call): Promise<Outcome> {
  const call = { ...given, reserved: { bytes: 0 } };
  try {
    if (!isToolName(call.tool)) throw unknownTool(call.tool);
    const { tool } = call;
    const args = checkArguments(tool, call.args);
    return await despiteDamage(call, () => answer(call, tool, args));
  } catch (error) {
    return failed(error, call);
  }
}

async function answer(call: Call, tool: ToolName, args: unknown): Promise<Outcome> {
  const notices = TEXT_ONLY.has(tool) ? [] : [behindNotice(call) ?? [], damageNotices(call.lawSource)].flat();
  const hint = BETTER_WITH_STORE.has(tool) ? storeHint(call) : undefined;
  const added = { ...(notices.length > 0 && { notices }), ...(hint && { store_hint: hint }) };
  if (call.reserved) call.reserved.bytes = notices.length > 0 || hint ? jsonBytes(added) : 0;
  const run = async (): Promise<Outcome> =>
    outcome(
      false,
      noticesFirst({
        ...withDoubts(call, await handlers[tool](args as never, call), notices),
        ...(hint && { store_hint: hint }),
      }),
    );
  const key = JSON.stringify([tool, call.args, call.remote, call.uncut, added]);
  return READ_ONLY.has(tool) && key.length <= MAX_KEY ? reused(call, key, run) : run();
}

function failed(error: unknown, call: Call): Outcome {
  call.signal.throwIfAborted();
  const failure = asToolError(error) ?? unexpected(error, call);
  const body = failure.body(shorten(call.tool, 100));
  const isCut = isOutOfTime(failure) || (call.deadline?.hasCut && failure.failure.retryable);
  return outcome(true, isCut ? { ...body, next_actions: [continuation(call)] } : body);
}

/** Adds what holds for any tool: that the store is behind or damaged, and that time ran out. */
function withDoubts(call: Call, result: object, aboutStore: Notice[]): object {
  const isCut = call.deadline?.hasCut;
  if (aboutStore.length === 0 && !isCut) return result;
  const { notices = [], next_actions: actions = [] } = result as { notices?: Notice[]; next_actions?: NextAction[] };
  const continues = actions.some(({ action }) => action === call.tool);
  return {
    ...result,
    notices: [...(isCut ? [unfinishedNotice()] : []), ...notices, ...aboutStore],
    ...(isCut && !continues && { next_actions: [continuation(call), ...actions] }),
  };
}

const outcome = (isError: boolean, body: object): Outcome => ({ isError, body, text: JSON.stringify(body) });

/** Some clients show a model only the start of a long result. */
function noticesFirst(result: object): object {
  const first = ['notices', 'notice_coverage'].filter((key) => key in result).map((key) => [key, undefined]);
  return { ...Object.fromEntries(first), ...result };
}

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
