// Turns citations into the ordered list of citing provisions.
import type { RelationFilter } from '../../../generated/specs/get_citing_provisions.ts';
import type { Relation } from '../../citations/relations/types.ts';
import { hasExpired } from '../../citations/relations/validity.ts';
import type { Citing } from '../../source/links.ts';

const DISPLAY_ORDER: Record<Relation, number> = {
  penalty: 0,
  reread: 1,
  exception: 2,
  mutatis_mutandis: 3,
  implementation: 4,
  transitional: 5,
  citation: 6,
};

/**
 * One entry for each citing sentence and relation; a 読み替え with its table is one.
 * What still matters comes first, then by relation, the law itself, laws named after it, Acts, and newer 附則.
 */
export function listEntries(
  citings: readonly Citing[],
  filter: RelationFilter | undefined,
  day: string,
  title: string,
): { entries: Citing[]; counts: Record<string, number> } {
  const counts: Record<string, number> = {};
  const all = distinct(citings.toSorted(byPlace));
  for (const { link } of all) counts[link.relation] = (counts[link.relation] ?? 0) + 1;
  const distance = ({ law, own }: Citing): number => {
    if (own) return 0;
    if (law.title.startsWith(title)) return 1;
    return law.num.includes('法律') ? 2 : 3;
  };
  const entries = all
    .filter(({ link }) => !filter || (filter === 'overriding' ? link.override : link.relation === filter))
    .sort(
      (a, b) =>
        Number(hasExpired(a.link.override, day)) - Number(hasExpired(b.link.override, day)) ||
        DISPLAY_ORDER[a.link.relation] - DISPLAY_ORDER[b.link.relation] ||
        distance(a) - distance(b),
    );
  return { entries, counts };
}

/** Of the citations that make one entry, the first that overrides, or else the first. */
function distinct(inOrder: readonly Citing[]): Citing[] {
  const kept: Citing[] = [];
  for (const citing of inOrder) {
    let at = kept.length - 1;
    while (isNear(kept[at], citing) && kept[at]?.link.relation !== citing.link.relation) at--;
    if (!isNear(kept[at], citing)) kept.push(citing);
    else if (citing.link.override && !kept[at]?.link.override) kept[at] = citing;
  }
  return kept;
}

/** In the same sentence, or for a 読み替え in the same paragraph. */
function isNear(earlier: Citing | undefined, { law, link }: Citing): boolean {
  if (earlier?.link.unit !== link.unit || earlier.law.id !== law.id) return false;
  return link.relation === 'reread' ? earlier.link.paragraph === link.paragraph : earlier.link.passage === link.passage;
}

function byPlace({ law: leftLaw, link: left }: Citing, { law: rightLaw, link: right }: Citing): number {
  if (leftLaw.id !== rightLaw.id) return leftLaw.id < rightLaw.id ? -1 : 1;
  const byProvision = left.provision && right.provision ? right.provision - left.provision : 0;
  return byProvision || left.unit - right.unit || left.passage - right.passage || left.start - right.start;
}
