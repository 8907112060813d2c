// The links of a text that the store's index lacks. The whole law is linked once, and kept beside the fetched text.
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { memoize } from '../cache.ts';
import { knownNames } from '../citations/known-names.ts';
import { readerOf } from '../citations/reader.ts';
import { linkerOf } from '../citations/relations/links.ts';
import { mayOverride } from '../citations/relations/prefilter.ts';
import type { Link } from '../citations/relations/types.ts';
import type { Statute, Unit } from '../law/statute.ts';
import { complete, type Steps } from '../law/steps.ts';
import { titleNames } from '../law/titles.ts';
import { textOf } from '../law/tree.ts';
import { paced } from '../runtime/pace.ts';
import { INDEXES } from '../store/versions/index.ts';
import { readCached, writeCached } from './disk-cache.ts';
import type { LawSource } from './law-source.ts';
import type { OpenedLaw } from './opened-law.ts';

const linked = memoize((_statute: Statute): { links?: Promise<Link[]> } => ({}));

/**
 * With `overridden`, the caller wants only the links that override that unit. A law that has yet to be linked then
 * answers from the few units that can hold one, and is linked whole after the reply.
 */
export async function linkText(lawSource: LawSource, law: OpenedLaw, overridden?: Unit): Promise<Link[]> {
  const { statute, textId } = law;
  const slot = linked(statute);
  if (slot.links) return slot.links;

  const name = textId && `${textId}.links-${INDEXES.links.version}`;
  const cached = readLinks(lawSource, name);
  slot.links = cached.then((links) => links ?? linkAndKeep(lawSource, statute, name));
  const isMainArticle = overridden?.provision === 0 && /^[\d_]+$/.test(overridden.num);
  if (!isMainArticle || (await cached)) return slot.links;
  // A failure is for the next caller, who awaits it.
  slot.links.catch(() => {});
  const candidates = statute.units.filter((unit) => mayOverride(unit, textOf(statute.node(unit)), overridden));
  return complete(linkUnits(statute, candidates));
}

async function readLinks({ config }: LawSource, name: string | undefined): Promise<Link[] | undefined> {
  const file = name && (await readCached(config.revisionsDir, name));
  // A damaged file fails gzip's checksum, and is made again.
  const json = file && (await promisify(gunzip)(file.bytes).catch(() => undefined));
  return json?.length ? JSON.parse(json.toString()) : undefined;
}

async function linkAndKeep(lawSource: LawSource, statute: Statute, name: string | undefined): Promise<Link[]> {
  await setImmediate();
  const links = await paced(linkUnits(statute, statute.units));
  if (name) {
    const bytes = await promisify(gzip)(JSON.stringify(links));
    writeCached(lawSource.config.revisionsDir, name, { bytes, confirmedAt: lawSource.now() });
  }
  return links;
}

function* linkUnits(statute: Statute, units: readonly Unit[]): Steps<Link[]> {
  // Its own title is enough for its citations of itself, and keeps the cached links independent of any store.
  const link = linkerOf(statute, readerOf(statute, knownNames(titleNames(statute.title))));
  const byUnit: Link[][] = [];
  for (const unit of units) {
    byUnit.push(link(unit));
    yield;
  }
  return byUnit.flat();
}
