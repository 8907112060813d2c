import type { ToolName, Tools } from '../../../generated/tools.ts';
import { checkArguments } from '../../mcp/arguments.ts';
import type { Call } from '../../runtime/call.ts';
import { asToolError } from '../../source/source-errors.ts';
import type { CommandContext } from '../command.ts';
import { localCall } from '../run-tool.ts';
import { showError } from '../show.ts';

/** Runs a tool's work without its bound on a reply, with the tool's own argument checks and errors. */
export async function runUnpaged<Name extends ToolName>(
  context: CommandContext,
  tool: Name,
  given: Call['args'],
  work: (args: Tools[Name]['args'], call: Call) => Promise<number>,
): Promise<number> {
  try {
    return await work(checkArguments(tool, given) as Tools[Name]['args'], localCall(context, tool, given));
  } catch (error) {
    const failure = asToolError(error);
    if (!failure) throw error;
    context.stderr.write(showError(failure.body(tool)));
    return 1;
  }
}
