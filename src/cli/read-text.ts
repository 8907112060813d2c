import { createReadStream } from 'node:fs';
import { messages } from '../../generated/specs/cli_upcoming.ts';
import { decodeText } from '../features/documents/decode.ts';
import { UsageError } from './command.ts';

/** The text of a file, or of standard input for `-`, in whichever encoding Japanese text is saved. Lines end in LF. */
export async function readText(path: string, stdin: NodeJS.ReadableStream, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? stdin : createReadStream(path)) {
      const bytes = Buffer.from(chunk);
      chunks.push(bytes);
      size += bytes.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    throw new UsageError(
      messages.unreadableFile({ path, cause: (error as NodeJS.ErrnoException).code ?? String(error) }),
    );
  }
  if (size > maxBytes) throw new UsageError(messages.fileTooLarge({ path, bytes: maxBytes.toLocaleString('en') }));

  const text = decodeText(Buffer.concat(chunks));
  if (text === undefined) throw new UsageError(messages.notText({ path }));
  return text;
}
