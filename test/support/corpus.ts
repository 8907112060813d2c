import { buffer } from 'node:stream/consumers';
import { openPromise } from 'yauzl';
import { sharedPath } from '../shared.ts';

export type CorpusZip = 'small' | 'history' | 'all_xml' | 'big-tax';

export const corpusPath = (zip: CorpusZip): string => sharedPath(`corpus/${zip}.zip`);

/** The revisions of a corpus zip that `wanted` accepts, one at a time. */
export async function* corpusRevisions(
  zip: CorpusZip,
  wanted: (revisionId: string) => boolean = () => true,
): AsyncGenerator<{ revisionId: string; xml: string }> {
  const archive = await openPromise(corpusPath(zip));
  for await (const entry of archive.eachEntry()) {
    const revisionId = /([^/]+)\.xml$/.exec(entry.fileName)?.[1];
    if (!revisionId || !wanted(revisionId)) continue;
    yield { revisionId, xml: (await buffer(await archive.openReadStreamPromise(entry))).toString() };
  }
}

/** The ids of a zip's laws, the one with the most XML first. */
export async function lawsBySize(zip: CorpusZip): Promise<string[]> {
  const sizes = new Map<string, number>();
  for await (const { fileName, uncompressedSize } of (await openPromise(corpusPath(zip))).eachEntry()) {
    const lawId = /^(\w{15})_.*\.xml$/.exec(fileName)?.[1];
    if (lawId) sizes.set(lawId, Math.max(uncompressedSize, sizes.get(lawId) ?? 0));
  }
  return [...sizes].sort(([, a], [, b]) => b - a).map(([lawId]) => lawId);
}
