import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { openPromise } from 'yauzl';
import { type CorpusZip, corpusPath } from './corpus.ts';

export interface Listed {
  id: string;
  num: string;
  title: string;
  formerTitles: string[];
}

/** One row for each revision in a corpus zip's own CSV, read without the code under test. */
export async function corpusListing(zip: CorpusZip): Promise<Listed[]> {
  const archive = await openPromise(corpusPath(zip));
  let rows: Record<string, string>[] = [];
  for await (const entry of archive.eachEntry()) {
    if (!entry.fileName.endsWith('.csv')) continue;
    rows = parse(await buffer(await archive.openReadStreamPromise(entry)), { bom: true, columns: true });
  }
  return rows.map(({ 法令ID = '', 法令番号 = '', 法令名 = '', 旧法令名 = '' }) => ({
    id: 法令ID,
    num: 法令番号,
    title: 法令名,
    formerTitles: 旧法令名.split(',').filter(Boolean),
  }));
}
