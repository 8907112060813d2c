import { readSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { crc32, inflateRawSync } from 'node:zlib';
import { type Entry, fromRandomAccessReaderPromise, RandomAccessReader } from 'yauzl';
import { MAX_LAW_BYTES } from '../../law/limits.ts';
import { WriteRefused } from './errors.ts';
import { type Listing, readListing } from './listing.ts';

// e-Gov's full zip has 20,000 entries, unpacks elevenfold to 3.2 GB, and has a CSV of 6 MB.
const ZIP_LIMITS = { entries: 500_000, unpackedBytes: 64e9, ratio: 100, anyRatioBytes: 1e9, listingBytes: 128e6 };

/** An entry as it lies in the zip, to be unpacked in a worker. */
export interface Packed {
  name: string;
  data: Uint8Array;
  isDeflated: boolean;
  size: number;
  crc: number;
}

export interface BulkZip {
  listing: Listing;
  /** The XML entries, by revision id. */
  entries: Map<string, Entry>;
  read(entry: Entry): Promise<Packed>;
  close(): Promise<void>;
}

/** The zip's directory takes 40,000 tiny reads, which wait two seconds in all if each goes to Node's thread pool. */
class FileReader extends RandomAccessReader {
  readonly #fd: number;

  constructor(fd: number) {
    super();
    this.#fd = fd;
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    Promise.resolve()
      .then(() => readSync(this.#fd, buffer, offset, length, position))
      .then((bytesRead) => done(null, bytesRead), done);
  }
}

export async function openBulkZip(path: string): Promise<BulkZip> {
  const file = await open(path).catch(refuse);
  try {
    const zip = await fromRandomAccessReaderPromise(new FileReader(file.fd), (await file.stat()).size, {
      autoClose: false,
    });
    async function read(entry: Entry): Promise<Packed> {
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const data = new Uint8Array(entry.compressedSize);
      readSync(file.fd, data, 0, data.length, fileDataStart);
      const { fileName: name, compressionMethod, uncompressedSize: size, crc32: crc } = entry;
      return { name, data, isDeflated: compressionMethod !== 0, size, crc };
    }
    if (zip.entryCount > ZIP_LIMITS.entries) throw new WriteRefused('too_large', `${zip.entryCount} entries`);
    const entries = new Map<string, Entry>();
    let csv: Entry | undefined;
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      unpacked += entry.uncompressedSize;
      // A zip made again on macOS has a ._ twin of each file.
      const [, name = '', extension] = /(?:^|\/)([^/.][^/]*)\.(xml|csv)$/i.exec(entry.fileName) ?? [];
      if (extension?.toLowerCase() === 'csv') csv ??= entry;
      else if (extension) entries.set(name, entry);
    }
    const room = Math.max(
      ZIP_LIMITS.anyRatioBytes,
      Math.min(ZIP_LIMITS.unpackedBytes, ZIP_LIMITS.ratio * zip.fileSize),
    );
    if (unpacked > room) throw new WriteRefused('too_large', `${unpacked} bytes`);
    if (!csv) throw new WriteRefused('listing', '*.csv');
    if (csv.uncompressedSize > ZIP_LIMITS.listingBytes) throw new WriteRefused('too_large', csv.fileName);
    return {
      listing: readListing(unpack(await read(csv))),
      entries,
      read: (entry) => read(entry).catch(refuse),
      close: () => file.close(),
    };
  } catch (error) {
    await file.close();
    return refuse(error);
  }
}

/** Never yields more than the size that the zip declared. */
export function unpack({ name, data, isDeflated, size, crc }: Packed): Buffer {
  try {
    const room = Math.min(size, MAX_LAW_BYTES) + 64;
    const bytes = isDeflated ? inflateRawSync(data, { chunkSize: room, maxOutputLength: room }) : Buffer.from(data);
    if (bytes.length === size && crc32(bytes) === crc) return bytes;
  } catch {
    // Reported below, with the entry's name.
  }
  throw new WriteRefused('zip', name);
}

function refuse(error: unknown): never {
  throw error instanceof WriteRefused ? error : new WriteRefused('zip', (error as Error).message);
}
