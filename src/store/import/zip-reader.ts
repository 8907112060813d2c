import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { RandomAccessReader } from 'yauzl';

/** Reads without the thread pool, whose threads would wait for a core behind the workers. */
export class ZipReader extends RandomAccessReader {
  readonly #file: number;
  readonly size: number;

  constructor(path: string) {
    super();
    this.#file = openSync(path, 'r');
    this.size = fstatSync(this.#file).size;
  }

  override read(into: Buffer, offset: number, length: number, position: number, done: Done): void {
    try {
      const bytes = readSync(this.#file, into, offset, length, position);
      queueMicrotask(() => done(null, bytes));
    } catch (error) {
      done(error as Error);
    }
  }

  bytesAt(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length);
    return bytes.subarray(0, readSync(this.#file, bytes, 0, length, position));
  }

  override close(done: Done): void {
    closeSync(this.#file);
    done(null);
  }
}

type Done = (error: Error | null, bytesRead?: number) => void;
