// `--output`: a report saved in the format that its extension names.
import { access, constants, stat } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { messages } from '../../generated/specs/documents.ts';
import { causeOf } from '../features/documents/limits.ts';
import { type CommandContext, UsageError } from './command.ts';
import { printable } from './show.ts';

export interface ReportFile<Format extends string> {
  path: string;
  format: Format;
}

/** For a command's `parse`: it touches nothing. */
export function parseOutput<const Format extends string>(
  path: string | undefined,
  formats: readonly Format[],
): ReportFile<Format> | undefined {
  if (path === undefined) return undefined;
  const format = formats.find((name) => `.${name}` === extname(path).toLowerCase());
  if (format) return { path, format };
  throw new UsageError(messages.outputFormat({ path, formats: formats.map((name) => `.${name}`).join('、') }));
}

/** Call before the work. Refuses a place that cannot be written, or that is one of `inputs` under any name. */
export async function checkOutput({ path }: ReportFile<string>, inputs: readonly string[]): Promise<void> {
  const identify = (file: string) => stat(file, { bigint: true }).catch(() => undefined);
  const existing = await identify(path);
  if (existing?.isDirectory()) throw new UsageError(messages.outputUnwritable({ path, cause: 'EISDIR' }));
  if (
    existing &&
    (await Promise.all(inputs.map(identify))).some((i) => i?.ino === existing.ino && i.dev === existing.dev)
  )
    throw new UsageError(messages.outputIsInput({ path }));
  await access(dirname(path), constants.W_OK).catch(unwritable(path));
}

/** The file is whole or as it was, never half written. */
export async function saveOutput(
  { stderr }: CommandContext,
  { path }: ReportFile<string>,
  content: string | Buffer,
): Promise<void> {
  const { writeFile } = await import('atomically');
  await writeFile(path, content).catch(unwritable(path));
  stderr.write(printable(`${messages.saved({ path })}\n`));
}

const unwritable = (path: string) => (error: unknown) => {
  throw new UsageError(messages.outputUnwritable({ path, cause: causeOf(error) }));
};
