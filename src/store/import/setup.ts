import { MalformedLaw } from '../../law/limits.ts';
import { type Statute, statuteOf } from '../../law/statute.ts';
import { titleNames } from '../../law/titles.ts';
import type { Statements } from '../file.ts';
import { codebookOf } from '../text/blocks.ts';
import type { Codebook } from '../text/codebook.ts';
import { learnCodebook } from '../text/learn.ts';
import { type BulkZip, unpack } from './bulk-zip.ts';
import { parseLaw, type Setup } from './prepare.ts';

// Many small laws teach more than a few large ones.
const SAMPLE = { laws: 250, lawBytes: 250_000, leastLaws: 20, mostBytes: 12e6 };

export async function setupFor(sql: Statements, zip: BulkZip): Promise<Setup> {
  const stored = sql<string>("SELECT name FROM names WHERE kind = 'title'").pluck().all();
  const listed = zip.listing.rows.flatMap((row) => [row.title, ...row.formerTitles]);
  return {
    titles: [...new Set([...stored, ...listed].flatMap(titleNames))].filter(Boolean),
    codebook: codebookOf(sql) ?? (await firstCodebook(sql, zip)),
  };
}

async function firstCodebook(sql: Statements, zip: BulkZip): Promise<Codebook> {
  const codebook = learnCodebook(await sampleOf(zip));
  sql('INSERT INTO codebook VALUES (?, ?)').run(JSON.stringify(codebook.symbols), codebook.phrases);
  return codebook;
}

/** One revision each of laws of all sizes up to a bound. */
async function sampleOf(zip: BulkZip): Promise<Statute[]> {
  const bySize = [...new Map(zip.listing.rows.map(({ id, lawId }) => [lawId, zip.entries.get(id)])).values()]
    .filter((entry) => entry !== undefined)
    .sort((a, b) => a.uncompressedSize - b.uncompressedSize)
    .filter((entry, rank) => rank < SAMPLE.leastLaws || entry.uncompressedSize <= SAMPLE.lawBytes);
  const step = Math.ceil(bySize.length / SAMPLE.laws);
  const samples: Statute[] = [];
  let bytes = 0;
  for (const entry of bySize.filter((_, rank) => rank % step === 0)) {
    bytes += entry.uncompressedSize;
    if (bytes > SAMPLE.mostBytes) break;
    try {
      samples.push(statuteOf(parseLaw(unpack(await zip.read(entry)))));
    } catch (error) {
      // The import itself names a bad law.
      if (!(error instanceof MalformedLaw)) throw error;
    }
  }
  return samples;
}
