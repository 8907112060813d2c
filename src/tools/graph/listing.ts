// Turns citations into the ordered list of citing provisions.
import type { RelationFilter } from '../../../generated/specs/get_citing_provisions.ts';
import { hasExpired } from '../../citations/relations/term.ts';
import { RELATIONS } from '../../citations/relations/types.ts';
import type { Citing } from '../../library/graph/citing-link.ts';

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
  const distinct = new Map<string, Citing>();
  for (const citing of citings) {
    const { unit, paragraph, passage, relation, force } = citing.link;
    const key = `${citing.law.id}${unit}${relation}${relation === 'reread' ? paragraph : passage}`;
    const kept = distinct.get(key);
    if (!kept || (force && !kept.link.force)) distinct.set(key, citing);
  }

  const counts: Record<string, number> = {};
  const ranked: { citing: Citing; rank: number }[] = [];
  for (const citing of distinct.values()) {
    const { law, own, link } = citing;
    counts[link.relation] = (counts[link.relation] ?? 0) + 1;
    if (filter && (filter === 'overriding' ? !link.force : link.relation !== filter)) continue;
    const nearness = own ? 0 : law.title.startsWith(title) ? 1 : law.num.includes('法律') ? 2 : 3;
    const standing = hasExpired(link.force, day) ? RELATIONS.length : 0;
    ranked.push({ citing, rank: (standing + RELATIONS.indexOf(link.relation)) * 4 + nearness });
  }
  ranked.sort((a, b) => a.rank - b.rank || byPlace(a.citing, b.citing));
  return { entries: ranked.map(({ citing }) => citing), counts };
}

function byPlace({ law: leftLaw, link: left }: Citing, { law: rightLaw, link: right }: Citing): number {
  if (leftLaw.id !== rightLaw.id) return leftLaw.id < rightLaw.id ? -1 : 1;
  const byProvision = left.provision && right.provision ? right.provision - left.provision : 0;
  return byProvision || left.unit - right.unit || left.passage - right.passage;
}
