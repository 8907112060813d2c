import type { Outcome } from '../mcp/dispatcher.ts';
import type { Call } from '../runtime/call.ts';
import type { CommandContext } from './command.ts';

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
export async function runTool(context: CommandContext, tool: string, args: Call['args']): Promise<Outcome> {
  const { dispatch } = await import('../mcp/dispatcher.ts');
  return dispatch(localCall(context, tool, args));
}
