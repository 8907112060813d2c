import type { Args } from '../../../generated/specs/check_document.ts';
import { messages } from '../../../generated/specs/cli_check.ts';
import { toolList } from '../../../generated/tool-list.ts';
import { type CommandContext, UsageError } from '../command.ts';
import { readText } from '../read-text.ts';
import { wholeResult } from '../run-tool.ts';
import { printable } from '../show.ts';
import { describeReport } from './report.ts';

const MAX_BYTES_PER_CHAR = 4;

export async function printCheck(
  context: CommandContext,
  path: string,
  days: Pick<Args, 'at' | 'written_at'>,
  { strict, json }: { strict?: boolean; json?: boolean },
): Promise<number> {
  const file = path === '-' ? messages.standardInput() : path;
  const chars = maxTextChars();
  const text = await readText(path, context.stdin, MAX_BYTES_PER_CHAR * chars);
  if (!text.trim()) throw new UsageError(messages.emptyFile({ path: file }));
  if (text.length > chars) throw new UsageError(messages.tooLong({ path: file, chars: chars.toLocaleString('en') }));

  const result = await wholeResult(context, 'check_document', { text, ...days });
  // The tool fails only on its arguments, and 1 would read as a finding.
  if (!result) return 2;
  const report = { ...result, citations: result.citations.toSorted((a, b) => a.index - b.index) };
  context.stdout.write(json ? `${JSON.stringify(report)}\n` : printable(describeReport(file, report)));
  const failing = report.findings + (strict ? report.counts.reworded + report.counts.ambiguous : 0);
  return failing > 0 ? 1 : report.complete ? 0 : 3;
}

function maxTextChars(): number {
  const schema = toolList.find(({ name }) => name === 'check_document')?.inputSchema.properties.text;
  return (schema as { maxLength: number }).maxLength;
}
