import { MalformedLaw } from '../../law/limits.ts';
import { type Statute, statuteOf } from '../../law/statute.ts';
import type { Statements } from '../file.ts';
import { titlesOfLaw } from '../names.ts';
import { readLaws } from '../rows.ts';
import type { Codebook } from '../text/codebook.ts';
import { learnCodebook } from '../text/learn.ts';
import { readCodebook, writeCodebook } from '../text/rows.ts';
import { INDEX_NAMES } from '../versions/index.ts';
import { type BulkZip, unpack } from './bulk-zip.ts';
import { parseLaw, type Setup } from './prepare.ts';

// Many small laws teach more than a few large ones.
const SAMPLE = { laws: 250, lawBytes: 250_000, minLaws: 20, maxBytes: 12e6 };

/** Only a first import needs its zip for more than titles. */
export async function setupFor(sql: Statements, zip?: BulkZip): Promise<Setup> {
  const listed = zip?.listing.rows.flatMap((row) => [row.title, ...row.formerTitles]) ?? [];
  return {
    titles: [...readLaws(sql).flatMap(titlesOfLaw), ...listed],
    codebook: readCodebook(sql) ?? (await firstCodebook(sql, zip)),
    indexes: INDEX_NAMES,
  };
}

async function firstCodebook(sql: Statements, zip: BulkZip | undefined): Promise<Codebook> {
  const codebook = learnCodebook(zip ? await readSample(zip) : []);
  writeCodebook(sql, codebook);
  return codebook;
}

/** One revision each of laws of all sizes up to a bound. */
async function readSample(zip: BulkZip): Promise<Statute[]> {
  const bySize = [...new Map(zip.listing.rows.map(({ id, lawId }) => [lawId, zip.entries.get(id)])).values()]
    .filter((entry) => entry !== undefined)
    .sort((a, b) => a.uncompressedSize - b.uncompressedSize)
    .filter((entry, rank) => rank < SAMPLE.minLaws || entry.uncompressedSize <= SAMPLE.lawBytes);
  const step = Math.ceil(bySize.length / SAMPLE.laws);
  const samples: Statute[] = [];
  let bytes = 0;
  for (const entry of bySize.filter((_, rank) => rank % step === 0)) {
    bytes += entry.uncompressedSize;
    if (bytes > SAMPLE.maxBytes) break;
    try {
      samples.push(statuteOf(parseLaw(unpack(await zip.read(entry)))));
    } catch (error) {
      // The import itself names a bad law.
      if (!(error instanceof MalformedLaw)) throw error;
    }
  }
  return samples;
}
