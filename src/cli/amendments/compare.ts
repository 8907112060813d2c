import type { Args } from '../../../generated/specs/compare_law.ts';
import { ownCall } from '../../runtime/call.ts';
import type { CommandContext } from '../command.ts';
import { checkOutput, type ReportFile, saveOutput } from '../output.ts';
import { showResult } from '../pages/index.ts';
import { wholeResult } from '../run-tool.ts';
import { printable } from '../show.ts';

export async function printComparison(
  context: CommandContext,
  input: Omit<Args, 'page'>,
  output?: ReportFile<'html' | 'docx'>,
): Promise<number> {
  const args = { ...input, page: 1 };
  if (output) await checkOutput(output, []);
  const result = await wholeResult(context, 'compare_law', args);
  if (!result) return 1;
  if (output)
    await saveOutput(context, output, output.format === 'docx' ? await wordFile(context, args) : (result.html ?? ''));
  else if (result.html) context.stdout.write(printable(result.html));
  else if (args.format === 'json') context.stdout.write(`${JSON.stringify(result)}\n`);
  else context.stdout.write(showResult('compare_law', { ...args }, result));
  return 0;
}

/** The tool has just checked the arguments and made the comparison, which is still in memory. */
async function wordFile(context: CommandContext, args: Args): Promise<Buffer> {
  const [{ reportsFor }, { viewsOf }, { sheetOf }, { viewKindOf }, { wordSheet }] = await Promise.all([
    import('../../tools/compare_law.ts'),
    import('../../features/amendments/pages.ts'),
    import('../../features/amendments/sheet.ts'),
    import('../../features/amendments/view.ts'),
    import('../../features/amendments/word.ts'),
  ]);
  const call = ownCall(context, 'compare_law', { ...args }, { uncut: true });
  const kind = viewKindOf(args);
  return wordSheet(sheetOf(await viewsOf(call, await reportsFor(args, call), kind), kind));
}
