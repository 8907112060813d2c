// FTS5 hands over about 15 ids a microsecond, which is most of a search for a word that is in 100,000 texts.
// The commonest words are therefore listed once more, as bitmaps. Texts are only ever added, so a bitmap stays true.

import { foldText } from '../../law/fold.ts';
import { wordPairs } from '../../law/search/pairs.ts';
import type { Statements } from '../file.ts';
import { matchingTexts } from './matching.ts';

export const COMMON_SCHEMA = 'CREATE TABLE search_common (word TEXT PRIMARY KEY, last_text INTEGER, texts BLOB)';

const SAMPLE_STEP = 200;
/** A word in this many sampled texts is in about 15,000 of all. */
const MIN_SAMPLED = 75;
const MIN_SHARE = 0.04;

/** Finds the commonest words of two characters in the texts of one import. A small import has none. */
export class CommonWords {
  readonly #counts = new Map<string, number>();
  #sampled = 0;

  see(id: number, text: string): void {
    if (id % SAMPLE_STEP !== 0) return;
    this.#sampled++;
    for (const word of wordPairs(foldText(text))) this.#counts.set(word, (this.#counts.get(word) ?? 0) + 1);
  }

  write(sql: Statements, lastText: number): void {
    const least = Math.max(MIN_SAMPLED, MIN_SHARE * this.#sampled);
    for (const [word, count] of this.#counts) if (count >= least) listWord(sql, word, lastText);
  }
}

function listWord(sql: Statements, word: string, lastText: number): void {
  const bitmap = bitmapOf(matchingTexts(sql, { all: [[word]], none: [] }), lastText);
  sql('INSERT OR REPLACE INTO search_common VALUES (?, ?, ?)').run(word, lastText, bitmap);
}

/** Undefined for a word that is not listed. */
export function textsOfCommon(sql: Statements, word: string): number[] | undefined {
  const row = sql<[number, Buffer]>('SELECT last_text, texts FROM search_common WHERE word = ?').raw().get(word);
  if (!row) return undefined;
  const ids = idsOf(row[1]);
  for (const later of matchingTexts(sql, { all: [[word]], none: [] }, row[0] + 1)) ids.push(later);
  return ids;
}

function bitmapOf(ids: readonly number[], last: number): Uint8Array {
  const bitmap = new Uint8Array((last >> 3) + 1);
  for (const id of ids) bitmap[id >> 3] = (bitmap[id >> 3] ?? 0) | (1 << (id & 7));
  return bitmap;
}

function idsOf(bitmap: Uint8Array): number[] {
  const ids: number[] = [];
  for (let at = 0; at < bitmap.length; at++)
    for (let bits = bitmap[at] ?? 0; bits; bits &= bits - 1) ids.push(8 * at + 31 - Math.clz32(bits & -bits));
  return ids;
}
