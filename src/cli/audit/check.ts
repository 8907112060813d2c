import type { Args } from '../../../generated/specs/check_document.ts';
import { messages } from '../../../generated/specs/cli_check.ts';
import { toolList } from '../../../generated/tool-list.ts';
import { documentReport } from '../../tools/check_document.ts';
import { runUnpaged } from '../amendments/unpaged.ts';
import { type CommandContext, UsageError } from '../command.ts';
import { readText } from '../read-text.ts';
import { printable } from '../show.ts';
import { describeReport } from './report.ts';

const BYTES_A_CHAR = 4;

export async function printCheck(
  context: CommandContext,
  path: string,
  days: Pick<Args, 'at' | 'written_at'>,
  { strict, json }: { strict?: boolean; json?: boolean },
): Promise<number> {
  const file = path === '-' ? messages.standardInput() : path;
  const chars = longestText();
  const text = await readText(path, context.stdin, BYTES_A_CHAR * chars);
  if (!text.trim()) throw new UsageError(messages.emptyFile({ path: file }));
  if (text.length > chars) throw new UsageError(messages.tooLong({ path: file, chars: chars.toLocaleString('en') }));

  // The tool fails only on its arguments, and 1 would read as a finding.
  let exit = 2;
  await runUnpaged(context, 'check_document', { text, ...days }, async (args, call) => {
    const report = await documentReport(args, call);
    context.stdout.write(json ? `${JSON.stringify(report)}\n` : printable(describeReport(file, report)));
    const failing = report.findings + (strict ? report.counts.reworded + report.counts.ambiguous : 0);
    exit = failing > 0 ? 1 : report.complete ? 0 : 3;
    return exit;
  });
  return exit;
}

function longestText(): number {
  const schema = toolList.find(({ name }) => name === 'check_document')?.inputSchema.properties.text;
  return (schema as { maxLength: number }).maxLength;
}
