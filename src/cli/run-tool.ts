import type { Call } from '../library/call.ts';
import type { Outcome } from '../mcp/dispatcher.ts';
import type { CommandContext } from './command.ts';

/** A call made from the command line. */
export const localCall = ({ library, signal }: CommandContext, tool: string, args: Call['args']): Call => ({
  library,
  tool,
  args,
  signal,
  remote: false,
  progress() {},
  attachImage() {},
});

/** Runs a tool through the dispatcher that the server uses. */
export async function runTool(context: CommandContext, tool: string, args: Call['args']): Promise<Outcome> {
  const { dispatch } = await import('../mcp/dispatcher.ts');
  return dispatch(localCall(context, tool, args));
}
