import { messages } from '../../generated/specs/cli_entry.ts';
import type { ErrorBody } from '../../generated/specs/common_errors.ts';
import type { ToolName, Tools } from '../../generated/tools.ts';
import type { Outcome } from '../mcp/dispatcher.ts';
import { type Call, ownCall } from '../runtime/call.ts';
import type { CommandContext, Output } from './command.ts';
import { showError } from './show.ts';
import { type ProgressBar, progressOn } from './store/progress.ts';

const BAR_AFTER_MS = 1000;
const PLAIN_LINES_AFTER_MS = 10_000;

/** Runs a tool through the dispatcher that the server uses. */
export async function runTool(
  context: CommandContext,
  tool: string,
  args: Call['args'],
  uncut: boolean,
): Promise<Outcome> {
  const { dispatch } = await import('../mcp/dispatcher.ts');
  const bar = lateBar(context.stderr);
  const outcome = await dispatch(ownCall(context, tool, args, { uncut, progress: bar.update })).finally(bar.stop);
  if (!outcome.isError) return outcome;
  const body = await withoutProtocolAdvice(outcome.body as ErrorBody);
  return { isError: true, body, text: JSON.stringify(body) };
}

/** Shown only once the work has proved slow. */
function lateBar(stream: Output): ProgressBar {
  const from = performance.now() + (stream.isTTY ? BAR_AFTER_MS : PLAIN_LINES_AFTER_MS);
  const bar = progressOn(stream, messages.working());
  return {
    update: (done, total) => void (performance.now() >= from && bar.update(Math.floor(done), total)),
    stop: bar.stop,
  };
}

/** Nobody at a shell can call tools/list, so the hint names the arguments itself. */
async function withoutProtocolAdvice(body: ErrorBody): Promise<ErrorBody> {
  const others = body.next_actions?.filter(({ action }) => action !== 'list_tools');
  if (others?.length === body.next_actions?.length) return body;
  const { toolList } = await import('../../generated/tool-list.ts');
  const schema = toolList.find(({ name }) => name === body.tool)?.inputSchema;
  const hint = schema && messages.argumentNames({ tool: body.tool, names: Object.keys(schema.properties).join(', ') });
  return { ...body, hint: hint ?? body.hint, next_actions: others?.length ? others : undefined };
}

/** A tool's result with nothing cut. Undefined once its error is printed. */
export async function wholeResult<Name extends ToolName>(
  context: CommandContext,
  tool: Name,
  args: Tools[Name]['input'],
): Promise<Tools[Name]['result'] | undefined> {
  const { isError, body } = await runTool(context, tool, args, true);
  if (!isError) return body as Tools[Name]['result'];
  context.stderr.write(showError(body));
  return undefined;
}
