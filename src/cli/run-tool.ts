import type { ToolName, Tools } from '../../generated/tools.ts';
import type { Outcome } from '../mcp/dispatcher.ts';
import type { Call } from '../runtime/call.ts';
import type { CommandContext } from './command.ts';
import { showError } from './show.ts';

/** A call made from the command line. */
export const localCall = ({ lawSource, signal }: CommandContext, tool: string, args: Call['args']): Call => ({
  lawSource,
  tool,
  args,
  signal,
  remote: false,
  progress() {},
  attachImage() {},
});

/** Runs a tool through the dispatcher that the server uses. */
export async function runTool(
  context: CommandContext,
  tool: string,
  args: Call['args'],
  uncut: boolean,
): Promise<Outcome> {
  const { dispatch } = await import('../mcp/dispatcher.ts');
  return dispatch({ ...localCall(context, tool, args), uncut });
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
