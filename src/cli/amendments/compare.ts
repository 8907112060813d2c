import type { Tools } from '../../../generated/tools.ts';
import type { CommandContext } from '../command.ts';
import { showResult } from '../pages/index.ts';
import { wholeResult } from '../run-tool.ts';
import { printable } from '../show.ts';

export async function printComparison(context: CommandContext, args: Tools['compare_law']['input']): Promise<number> {
  const result = await wholeResult(context, 'compare_law', args);
  if (!result) return 1;
  if (result.html) context.stdout.write(printable(result.html));
  else if (args.format === 'json') context.stdout.write(`${JSON.stringify(result)}\n`);
  else context.stdout.write(showResult('compare_law', { ...args }, result));
  return 0;
}
