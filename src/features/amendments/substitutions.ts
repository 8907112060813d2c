// One word replaced by another throughout a law, told once with its places.
import type { Entry, Line, Substitution, Words } from '../../../generated/specs/compare_law.ts';
import { addTo } from '../../collections.ts';

const MIN_LINES = 5;
// Longer replacements are rewordings, and their places cost as much as their lines.
const MAX_CHARS = 40;
// Places in one item, so that each fits a page.
const MAX_PLACES = 100;
// Only the most frequent are looked for inside longer words.
const MAX_CORES = 50;

type Pair = Pick<Substitution, 'deleted' | 'added'>;

export interface Folding {
  /** Most frequent first. */
  substitutions: Substitution[];
  /** The lines in which nothing else changed. */
  folded: Set<Line>;
}

const keyOf = ({ deleted, added }: Words): string => `${deleted ?? ''}\n${added ?? ''}`;
const changedIn = (line: Line): Words[] => (line.words ?? []).filter(({ kept }) => kept === undefined);

/** `lines[i]` are those of `entries[i]`. */
export function foldSubstitutions(entries: readonly Entry[], lines: readonly Line[][]): Folding {
  const reworded = lines.flatMap((own, index) =>
    own
      // The pieces of a long line stay together.
      .filter((line, at) => line.change === 'reworded' && !line.continued && !own[at + 1]?.continued && !line.uncertain)
      .map((line) => ({ line, by: entries[index]?.by ?? [] })),
  );
  const frequent = frequentPairs(reworded.map(({ line }) => line));
  const cores = [...frequent.values()].slice(0, MAX_CORES).sort((a, b) => a.deleted.length - b.deleted.length);
  // 有期懲役 → 有期拘禁刑 is a case of 懲役 → 拘禁刑.
  const pairOf = (words: Words): Pair | undefined =>
    cores.find(
      ({ deleted, added }) =>
        !NUMERAL.test(deleted) && words.deleted?.replace(deleted, () => added) === (words.added ?? null),
    ) ?? frequent.get(keyOf(words));

  const uses = new Map<Pair, typeof reworded>();
  const pairsOf = new Map<Line, Pair[]>();
  for (const use of reworded) {
    const pairs = changedIn(use.line).map(pairOf);
    if (pairs.length === 0 || !pairs.every((pair) => pair !== undefined)) continue;
    pairsOf.set(use.line, pairs);
    for (const pair of new Set(pairs)) addTo(uses, pair, use);
  }
  // A line that stays unfolded for one pair no longer counts for its others.
  const folded = new Set(pairsOf.keys());
  for (let size = -1; size !== folded.size; ) {
    size = folded.size;
    for (const all of uses.values())
      if (all.filter(({ line }) => folded.has(line)).length < MIN_LINES)
        for (const { line } of all) folded.delete(line);
  }

  const substitutions = [...uses]
    .map(([pair, all]) => ({ pair, own: all.filter(({ line }) => folded.has(line)) }))
    .sort((a, b) => b.own.length - a.own.length)
    .flatMap(({ pair, own }) => {
      const places = [...new Set(own.map(({ line }) => line.to ?? ''))];
      const by = own[0]?.by.filter((act) => own.every((use) => use.by.includes(act))) ?? [];
      return Array.from({ length: Math.ceil(places.length / MAX_PLACES) }, (_, part) => ({
        ...pair,
        lines: own.length,
        ...(by.length === 1 && { by }),
        places: places.slice(part * MAX_PLACES, (part + 1) * MAX_PLACES),
        ...(part > 0 && { continued: true }),
      }));
    });
  return { substitutions, folded };
}

/** 三年 → 五年 is not what happened to 十三年 → 十五年. */
const NUMERAL = /[〇一二三四五六七八九十百千万0-9０-９]/;

function frequentPairs(lines: readonly Line[]): Map<string, Pair> {
  const seen = new Map<string, Pair[]>();
  for (const { deleted, added } of lines.flatMap(changedIn))
    if (deleted && added && Math.max(deleted.length, added.length) <= MAX_CHARS)
      addTo(seen, keyOf({ deleted, added }), { deleted, added });
  const repeated = [...seen].filter(([, all]) => all.length >= MIN_LINES).sort(([, a], [, b]) => b.length - a.length);
  return new Map(repeated.map(([key, [pair]]) => [key, pair as Pair]));
}
