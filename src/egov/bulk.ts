// The zips of e-Gov's bulk download. They come without a length and cannot be resumed.
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { EgovClient } from './client.ts';
import { EgovError } from './errors.ts';
import { collect, type Reply } from './transport.ts';

export interface ZipDownload {
  /** Overwritten; a download that fails leaves nothing there. */
  path: string;
  signal: AbortSignal;
  tries?: number;
  /** Bytes so far. It starts again from 0 on a retry. */
  onProgress?(bytes: number): void;
}

/** The whole statute book is about 320 MB. */
const MAX_ZIP_BYTES = 4 * 1024 ** 3;
const MAX_LIST_BYTES = 64 * 1024 ** 2;
const V1_NOTHING_FOUND = '1';

export interface Downloaded {
  bytes: number;
  /** e-Gov's own time as it began to answer. */
  date: Date | undefined;
}

/** A day has no zip, and the list that tells an empty day from a failure did not answer. */
export class UpdatesUnknown extends EgovError {}

/** Throws unless the download page answers. Gives e-Gov's own time. */
export async function probeBulk(egov: EgovClient, signal: AbortSignal): Promise<Date | undefined> {
  const reply = await egov.once(egov.url('/bulkdownload/'), { method: 'HEAD', maxBytes: 0 }, signal);
  reply.close();
  return dateOf(reply);
}

function dateOf({ headers }: Reply): Date | undefined {
  const time = Date.parse(headers.date ?? '');
  return Number.isNaN(time) ? undefined : new Date(time);
}

/** Without `day`, the URL of the whole statute book. */
export const bulkUrl = (egov: EgovClient, day?: string): string =>
  egov.url('/bulkdownload', { file_section: day ? 3 : 1, update_date: day && digits(day), only_xml_flag: true });

export const downloadEverything = (egov: EgovClient, download: ZipDownload): Promise<Downloaded> =>
  downloadZip(egov, bulkUrl(egov), download);

/**
 * Gives the zip's size, or undefined when there is no zip and e-Gov's list of updates is empty too.
 * Zips are built after midnight, so for today and yesterday neither that nor a 500 is final.
 */
export async function downloadDay(egov: EgovClient, day: string, download: ZipDownload): Promise<number | undefined> {
  const url = bulkUrl(egov, day);
  const { signal, tries = 4 } = download;
  try {
    return (await downloadZip(egov, url, { ...download, tries: 1 })).bytes;
  } catch (error) {
    if (!(error instanceof EgovError)) throw error;
    // An empty day looks just like an outage.
    const { status } = error.failure;
    if ((status === 500 || status === 404) && !(await hasUpdates(egov, day, signal))) return undefined;
    if (tries === 1 || !error.isOutage) throw error;
    return (await downloadZip(egov, url, { ...download, tries: tries - 1 })).bytes;
  }
}

/** Asks version 1 of the API, which tells an empty day from a failure. */
async function hasUpdates(egov: EgovClient, day: string, signal: AbortSignal): Promise<boolean> {
  const url = egov.url(`/api/1/updatelawlists/${digits(day)}`);
  async function read({ body }: Reply): Promise<boolean> {
    const list = await collect(body);
    if (!list.includes('<Code>0</Code>')) throw new EgovError({ kind: 'broken', url, cause: 'no Result.Code 0' });
    return list.includes('<LawNameListInfo>');
  }
  try {
    return await egov.download(url, MAX_LIST_BYTES, read, signal, 1);
  } catch (error) {
    if (!(error instanceof EgovError)) throw error;
    if (error.failure.status === 404 && error.failure.code === V1_NOTHING_FOUND) return false;
    throw new UpdatesUnknown(error.failure);
  }
}

async function downloadZip(
  egov: EgovClient,
  url: string,
  { path, signal, tries, onProgress }: ZipDownload,
): Promise<Downloaded> {
  async function* checked(body: Reply['body']): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of body) {
      if (bytes === 0 && !'PK'.startsWith(chunk.toString('latin1', 0, 2))) break;
      bytes += chunk.length;
      onProgress?.(bytes);
      yield chunk;
    }
    if (bytes === 0) throw new EgovError({ kind: 'broken', url, cause: 'not a zip' });
  }

  async function save(reply: Reply): Promise<Downloaded> {
    const file = createWriteStream(path);
    try {
      await pipeline(checked(reply.body), file);
      return { bytes: file.bytesWritten, date: dateOf(reply) };
    } catch (error) {
      // Removed once it is closed: a file still being opened would come back.
      await new Promise((closed) => file.close(closed));
      await rm(path, { force: true });
      throw error;
    }
  }

  return egov.download(url, MAX_ZIP_BYTES, save, signal, tries);
}

const digits = (day: string): string => day.replaceAll('-', '');
