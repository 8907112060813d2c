// The links of a text that the store's index lacks. The whole law is linked once, and kept beside the fetched text.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { memoize } from '../cache.ts';
import { knownNames } from '../citations/known-names.ts';
import { readerOf } from '../citations/reader.ts';
import { linkerOf } from '../citations/relations/links.ts';
import type { Link } from '../citations/relations/types.ts';
import type { Statute } from '../law/statute.ts';
import type { Steps } from '../law/steps.ts';
import { titleNames } from '../law/titles.ts';
import { paced } from '../runtime/pace.ts';
import { INDEXES } from '../store/versions/index.ts';
import { readCached, writeCached } from './disk-cache.ts';
import type { LawSource } from './law-source.ts';
import type { OpenedLaw } from './opened-law.ts';

const linked = memoize((_statute: Statute): { links?: Promise<Link[]> } => ({}));

export function linkText(lawSource: LawSource, law: OpenedLaw): Promise<Link[]> {
  const slot = linked(law.statute);
  slot.links ??= loadOrLink(lawSource, law);
  return slot.links;
}

async function loadOrLink(lawSource: LawSource, { statute, textId }: OpenedLaw): Promise<Link[]> {
  if (!textId) return paced(linkUnits(statute));
  const folder = lawSource.config.revisionsDir;
  const name = `${textId}.links-${INDEXES.links.version}`;
  const cached = await readCached(folder, name);
  // A damaged file fails gzip's checksum, and is made again.
  const json = cached && (await promisify(gunzip)(cached.bytes).catch(() => undefined));
  if (json?.length) return JSON.parse(json.toString());

  const links = await paced(linkUnits(statute));
  // After the reply has gone.
  setImmediate(async () => {
    const bytes = await promisify(gzip)(JSON.stringify(links));
    await writeCached(folder, name, { bytes, confirmedAt: lawSource.now() });
  });
  return links;
}

function* linkUnits(statute: Statute): Steps<Link[]> {
  // Its own title is enough for its citations of itself, and keeps the cached links independent of any store.
  const link = linkerOf(statute, readerOf(statute, knownNames(titleNames(statute.title))));
  const byUnit: Link[][] = [];
  for (const unit of statute.units) {
    byUnit.push(link(unit));
    yield;
  }
  return byUnit.flat();
}
