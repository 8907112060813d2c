// Turns citations into the ordered list of citing provisions.
import type { RelationFilter } from '../../../generated/specs/get_citing_provisions.ts';
import type { Relation } from '../../citations/relations/types.ts';
import type { Place } from '../../law/address/address.ts';
import type { Citing } from '../../source/links.ts';
import { guessScore, type Ranking } from './ranking.ts';
import { citingKey } from './rule.ts';
import type { Rules } from './rules.ts';

const DISPLAY_ORDER: Record<Relation, number> = {
  penalty: 0,
  reread: 1,
  exception: 2,
  mutatis_mutandis: 3,
  implementation: 4,
  transitional: 5,
  citation: 6,
};

/** The parts of the list, in order. */
const GROUPS = ['penalty', 'ranked', 'unread', 'plain', 'ended'] as const;

/**
 * One entry for each citing sentence and relation; a 読み替え with its table is one.
 * Overriding rules are in the order of `notices`. Other citations go by relation, then by the same rank of their law.
 */
export function listEntries(
  citings: readonly Citing[],
  filter: RelationFilter | undefined,
  place: Place,
  { rules, needed }: Rules,
  ranking: Ranking,
): { entries: Citing[]; counts: Record<string, number> } {
  const counts: Record<string, number> = {};
  const all = distinct(citings.toSorted(byPlace));
  for (const { link } of all) counts[link.relation] = (counts[link.relation] ?? 0) + 1;
  const ranks = new Map(rules.flatMap(({ citing }, rank) => (citing ? [[citingKey(citing), rank] as const] : [])));

  function sortKey(citing: Citing): [group: (typeof GROUPS)[number], order: number, score: number] {
    const { relation, override } = citing.link;
    const rank = override && ranks.get(citingKey(citing));
    if (relation === 'penalty') return ['penalty', 0, Number(citing.own)];
    if (rank !== undefined && rules[rank]?.term.state === 'ended') return ['ended', rank, 0];
    const overrides = override?.effect === 'overrides' || (filter === 'overriding' && override?.effect === 'qualifies');
    if (rank !== undefined && (overrides || rank < needed)) return ['ranked', rank, 0];
    const score = guessScore(citing, place, ranking);
    return overrides ? ['unread', 0, score] : ['plain', DISPLAY_ORDER[relation], score];
  }
  const entries = all
    .filter(({ link }) => !filter || (filter === 'overriding' ? link.override : link.relation === filter))
    .map((citing) => ({ citing, key: sortKey(citing) }))
    .sort(({ key: a }, { key: b }) => GROUPS.indexOf(a[0]) - GROUPS.indexOf(b[0]) || a[1] - b[1] || b[2] - a[2])
    .map(({ citing }) => citing);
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
