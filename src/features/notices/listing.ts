// Turns citations into the ordered list of citing provisions.
import type { RelationFilter } from '../../../generated/specs/get_citing_provisions.ts';
import { hasExpired } from '../../citations/relations/term.ts';
import { RELATIONS } from '../../citations/relations/types.ts';
import type { Citing } from './citing-link.ts';

const NEARNESSES = 4;

/**
 * One entry for each citing sentence and relation; a 読み替え with its table is one.
 * What still matters comes first, then by relation, the law itself, its namesakes, Acts, and newer 附則.
 */
export function listed(
  citings: readonly Citing[],
  filter: RelationFilter | undefined,
  day: string,
  title: string,
): { entries: Citing[]; counts: Record<string, number> } {
  const counts: Record<string, number> = {};
  const byRank: Citing[][] = Array.from({ length: 2 * RELATIONS.length * NEARNESSES }, () => []);
  for (const citing of distinct(citings.toSorted(byPlace))) {
    const { law, own, link } = citing;
    counts[link.relation] = (counts[link.relation] ?? 0) + 1;
    if (filter && (filter === 'overriding' ? !link.force : link.relation !== filter)) continue;
    const nearness = own ? 0 : law.title.startsWith(title) ? 1 : law.num.includes('法律') ? 2 : 3;
    const standing = hasExpired(link.force, day) ? RELATIONS.length : 0;
    byRank[(standing + RELATIONS.indexOf(link.relation)) * NEARNESSES + nearness]?.push(citing);
  }
  return { entries: ([] as Citing[]).concat(...byRank), counts };
}

/** Of the citations that make one entry, the first that overrides, or else the first. */
function distinct(inOrder: readonly Citing[]): Citing[] {
  const kept: Citing[] = [];
  for (const citing of inOrder) {
    let at = kept.length - 1;
    while (isNear(kept[at], citing) && kept[at]?.link.relation !== citing.link.relation) at--;
    if (!isNear(kept[at], citing)) kept.push(citing);
    else if (citing.link.force && !kept[at]?.link.force) kept[at] = citing;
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
