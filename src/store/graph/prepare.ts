import { readerOf } from '../../citations/reader.ts';
import { enablingLaws } from '../../citations/relations/enabling.ts';
import { linkerOf } from '../../citations/relations/links.ts';
import { nameOf } from '../../citations/relations/reach.ts';
import { addTo } from '../../collections.ts';
import type { ParsedRevision } from '../derived.ts';
import { type PackedLink, pack } from './packing.ts';
import { slotsOfTarget } from './slots.ts';

export interface PreparedGraph {
  lawNum: string;
  /** The laws that the revision cites. The first, empty, is itself. */
  names: string[];
  /** Two numbers for each row: an index into `names`, and a slot. */
  keys: Int32Array;
  /** A line for each row. One string crosses between threads far faster than many. */
  rows: string;
  /** A line for each main article that cites main articles: its number, then each `<index in names>/<number>`. */
  articles: string;
  enablers: string[];
}

export function prepareGraph(revision: ParsedRevision): PreparedGraph {
  const { statute, passages, known } = revision;
  const link = linkerOf(statute, readerOf(statute, known));
  const filed = new Map([['', { index: 0, slots: new Map<number, PackedLink[]>() }]]);
  let articles = '';

  for (const unit of statute.units) {
    const cited = new Set<string>();
    for (const edge of link(unit, passages[unit.index])) {
      const { target, override } = edge;
      const name = nameOf(target.law);
      const law = filed.get(name) ?? { index: filed.size, slots: new Map<number, PackedLink[]>() };
      filed.set(name, law);
      const packed = pack(edge);
      for (const slot of slotsOfTarget(target, !!override)) addTo(law.slots, slot, packed);
      const isMainArticle = target.article && !target.suppl && !target.divisions;
      if (!unit.provision && isMainArticle && (name || target.article !== unit.num))
        cited.add(`${law.index}/${target.article}`);
    }
    if (unit.num && cited.size > 0) articles += `${unit.num} ${[...cited].join(' ')}\n`;
  }
  const keys: number[] = [];
  const rows: string[] = [];
  for (const { index, slots } of filed.values()) {
    for (const slot of Int32Array.from(slots.keys()).sort()) {
      keys.push(index, slot);
      rows.push(JSON.stringify(slots.get(slot)));
    }
  }
  return {
    lawNum: statute.lawNum,
    names: [...filed.keys()],
    keys: Int32Array.from(keys),
    rows: rows.join('\n'),
    articles,
    enablers: enablingLaws(statute, known).flatMap(({ title, num }) => num ?? title ?? []),
  };
}
