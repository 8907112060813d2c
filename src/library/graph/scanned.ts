// Citations read straight from a statute's text, for laws that the store's graph does not hold.
import { readerOf } from '../../citations/reader.ts';
import { mayCite } from '../../citations/relations/candidates.ts';
import { type Haystack, haystacksOf, overridingHaystacksOf } from '../../citations/relations/haystacks.ts';
import { type Linker, linkerOf } from '../../citations/relations/links.ts';
import { type Home, pointsAt } from '../../citations/relations/reach.ts';
import { mayStillMatter, yearOfLaw } from '../../citations/relations/term.ts';
import type { Link } from '../../citations/relations/types.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Reading } from '../reading.ts';
import type { Citing } from './citing-link.ts';

interface Scan {
  link: Linker;
  links: Map<Unit, Link[]>;
  all?: Haystack[];
  overriding?: Haystack[];
}

// Lives as long as the cache of laws keeps the statute.
const scans = new WeakMap<Statute, Scan>();

/** The links of a law that point into `home` and may reach `cited`. With `liveOn`, only those that may override it then. */
export function scannedCitings(
  { law, statute }: Pick<Reading, 'law' | 'statute'>,
  cited: Unit,
  home: Home,
  own: boolean,
  liveOn?: string,
): Citing[] {
  const scan: Scan = scans.get(statute) ?? { link: linkerOf(statute, readerOf(statute)), links: new Map() };
  scans.set(statute, scan);
  const kind = liveOn ? 'overriding' : 'all';
  scan[kind] ??= liveOn ? overridingHaystacksOf(statute) : haystacksOf(statute);

  return mayCite(scan[kind], cited, own).flatMap(({ unit, texts }) => {
    const amendLawNum = statute.provisions[unit.provision]?.amendLawNum;
    if (liveOn && amendLawNum && !mayStillMatter(texts, yearOfLaw(amendLawNum), liveOn)) return [];
    const links = scan.links.get(unit) ?? scan.link(unit);
    scan.links.set(unit, links);
    const open = () => ({ statute, unit, passages: passagesOf(statute.node(unit)) });
    return links
      .filter(({ target, force }) => (force || !liveOn) && pointsAt(target, home, own))
      .map((link) => ({ law, own, link, open }));
  });
}
