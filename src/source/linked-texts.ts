// The links of a text that the store's index lacks. The whole law is linked once.
import { readerOf } from '../citations/reader.ts';
import { linkerOf } from '../citations/relations/links.ts';
import type { Link } from '../citations/relations/types.ts';
import type { Statute } from '../law/statute.ts';
import type { Call } from '../runtime/call.ts';
import type { OpenedLaw } from './opened-law.ts';

// Lives as long as the cache of texts keeps the statute.
const linked = new WeakMap<Statute, Link[]>();

export async function linkText(_call: Call, { statute }: OpenedLaw, overridingOnly: boolean): Promise<Link[]> {
  let links = linked.get(statute);
  if (!links) {
    const link = linkerOf(statute, readerOf(statute));
    links = statute.units.flatMap((unit) => link(unit));
    linked.set(statute, links);
  }
  return overridingOnly ? links.filter(({ override }) => override) : links;
}
