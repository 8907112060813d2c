import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import Encoding from 'encoding-japanese';
import { messages } from '../../generated/specs/cli_upcoming.ts';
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

  const text = decode(Buffer.concat(chunks));
  if (text === undefined || text.includes('\0')) throw new UsageError(messages.notText({ path }));
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

function decode(bytes: Buffer): string | undefined {
  // The library takes any text with an escape character for ISO-2022-JP.
  if (isUtf8(bytes)) return bytes.toString();
  try {
    return Encoding.convert(bytes, { to: 'UNICODE', from: 'AUTO', type: 'string' });
  } catch {
    return undefined;
  }
}
