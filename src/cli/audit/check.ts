import type { Args } from '../../../generated/specs/check_document.ts';
import { messages } from '../../../generated/specs/cli_check.ts';
import { isFolder, listFiles } from '../../features/documents/files.ts';
import { readFiles } from '../../features/documents/read.ts';
import { type CommandContext, UsageError } from '../command.ts';
import { checkOutput, type ReportFile, saveOutput } from '../output.ts';
import { wholeResult } from '../run-tool.ts';
import { printable } from '../show.ts';
import { type Batch, checkedFile, totalsOf } from './batch.ts';
import { describeBatch } from './report.ts';
import { verdictLines } from './wording.ts';

interface Options {
  output?: ReportFile<'html' | 'xlsx' | 'docx'>;
  notices?: boolean;
  strict?: boolean;
  json?: boolean;
}

export async function printCheck(
  context: CommandContext,
  paths: string[],
  args: Pick<Args, 'at' | 'written_at' | 'aliases'>,
  { output, notices = false, strict, json }: Options,
): Promise<number> {
  const isSingle = paths.length === 1 && !(await isFolder(paths[0] as string));
  const listed = await listFiles(paths);
  if (output)
    await checkOutput(
      output,
      listed.map(({ path }) => path),
    );
  if (output?.format === 'docx' && !isSingle) throw new UsageError(messages.needsOneWordFile());

  const batch: Batch = { at: args.at ?? context.lawSource.today(), isSingle, files: [], refused: [] };
  let wordFile: Buffer | undefined;
  for await (const read of readFiles(listed, context.stdin)) {
    const file = read.path === '-' ? messages.standardInput() : read.path;
    if ('refused' in read) {
      if (isSingle) {
        context.stderr.write(printable(`ERROR: ${file}: ${read.refused}\n`));
        return 2;
      }
      batch.refused.push({ file, reason: read.refused });
      continue;
    }
    if (output?.format === 'docx') {
      if (read.document.format !== 'docx') throw new UsageError(messages.needsOneWordFile());
      wordFile = read.bytes;
    }
    const result = await wholeResult(context, 'check_document', { text: read.document.text, ...args });
    // The tool fails only on its arguments, and 1 would read as a finding.
    if (!result) return 2;
    batch.files.push(checkedFile(file, read.document, result));
  }

  if (output) {
    const content = wordFile
      ? await (await import('./word-report.ts')).wordReport(wordFile, batch, notices)
      : output.format === 'html'
        ? (await import('./html-report.ts')).htmlReport(batch, notices)
        : await (await import('./sheet-report.ts')).sheetReport(batch, notices);
    await saveOutput(context, output, content);
  }
  if (json) context.stdout.write(`${JSON.stringify(jsonOf(batch))}\n`);
  else context.stdout.write(printable(output ? `${verdictLines(batch).join('\n')}\n` : describeBatch(batch, notices)));
  const { findings, doubts, reworded, complete } = totalsOf(batch);
  return findings + (strict ? doubts + reworded : 0) > 0 ? 1 : complete ? 0 : 3;
}

function jsonOf(batch: Batch): object | undefined {
  const files = batch.files.map(({ format: _format, citations, ...file }) => ({
    ...file,
    citations: citations.map(({ around: _around, meant: _meant, ...citation }) => citation),
  }));
  const { complete, findings, statute, unread } = totalsOf(batch);
  const { at, refused } = batch;
  return batch.isSingle ? files[0] : { at, complete, findings, coverage: { statute, unread }, files, refused };
}
