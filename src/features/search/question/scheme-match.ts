// How far the names of each scheme share the words of a question or of its hints.
import { addTo } from '../../../collections.ts';
import type { Steps } from '../../../law/steps.ts';
import { TopItems } from '../ranking.ts';
import { isLocated, locateScheme, type Scheme, type SchemeTable } from '../schemes.ts';
import type { SearchSnapshot } from '../snapshot.ts';
import type { Wording } from './parse.ts';
import type { WordKind } from './words.ts';

interface NameWord {
  spellings: string[];
  worth: number;
}

export interface SchemeScore {
  scheme: Scheme;
  words: NameWord[];
  /** The worth of its words. */
  score: number;
  /** For the name that fits best, the worth of its words times the share of it that they cover. */
  name: number;
}

export interface SchemeMatch {
  /** Best first. */
  scores: SchemeScore[];
  totalWorth: number;
}

/** What the schemes that lead to one row have of the words. */
export interface RowSchemes extends Pick<SchemeScore, 'scheme' | 'score' | 'name'> {
  /** The best score of another provision of the same scheme. */
  sibling: number;
}

const KIND_WEIGHTS: Record<WordKind, number> = {
  noun: 1,
  compound: 0.5,
  stem: 0.6,
  spoken: 0.5,
  everyday: 0.5,
  phrase: 0.7,
};
const MAX_SCORED = 80;
const MAX_WITH_SIBLINGS = 5;
/** A place outside the main articles can be found only by reading, which is done for this many, if they score well. */
const MAX_READ = 25;
const MIN_READ_SHARE = 0.55;
const MAIN_ARTICLE = /^(\d+)条((?:の\d+)*)(?![\dの])|^(\d+)条(?=\d)/;

export function* matchSchemes(table: SchemeTable, wording: Wording): Steps<SchemeMatch> {
  const found = new Map<Scheme, NameWord[]>();
  let totalWorth = 0;
  for (const { text, kind, emphasis, spellings: printed } of table.rows.length > 0 ? wording.words : []) {
    const spellings = kind === 'stem' ? [text] : printed;
    const rows = new Set(spellings.flatMap((spelling) => table.holding(spelling)));
    // A noun that no scheme has still counts against them all.
    if (rows.size === 0 && kind !== 'noun') continue;
    const word = { spellings, worth: emphasis * KIND_WEIGHTS[kind] * Math.log(table.rows.length / (rows.size + 1)) };
    totalWorth += word.worth;
    for (const row of rows) addTo(found, row, word);
    yield;
  }
  const top = new TopItems<{ scheme: Scheme; words: NameWord[]; points: number }>(MAX_SCORED);
  found.forEach((words, scheme) => {
    // Of two rows with the same words, the one with fewer others is the closer.
    const points = worthOf(words) - scheme.names.length * 1e-6;
    if (points > top.threshold) top.add({ scheme, words, points });
  });
  const scores = top
    .inOrder()
    .map(({ scheme, words }) => ({ scheme, words, score: worthOf(words), name: fitNames(scheme, words) }))
    .sort((a, b) => b.score + b.name - a.score - a.name);
  return { scores, totalWorth };
}

const worthOf = (words: readonly NameWord[]): number => words.reduce((sum, { worth }) => sum + worth, 0);

function fitNames({ names }: Scheme, words: readonly NameWord[]) {
  let best = 0;
  for (const name of names.split(' ')) {
    let rest = name;
    let worth = 0;
    for (const word of words) {
      const spelling = word.spellings.find((one) => name.includes(one));
      if (!spelling) continue;
      worth += word.worth;
      const at = name.indexOf(spelling);
      rest = rest.slice(0, at) + ' '.repeat(spelling.length) + rest.slice(at + spelling.length);
    }
    if (worth === 0) continue;
    // Kana that no word covers are grammar, and do not count.
    const counted = rest.replace(/[ぁ-ゖ]/g, '');
    best = Math.max(best, worth * (1 - counted.replaceAll(' ', '').length / counted.length));
  }
  return best;
}

/** By row of the snapshot. A main article is taken to be where the scheme says until its text has been read. */
export function* schemesByRow(
  snapshot: SearchSnapshot,
  table: SchemeTable,
  { scores }: SchemeMatch,
): Steps<Map<number, RowSchemes>> {
  function rowOf(scheme: Scheme, mayRead: boolean): number | undefined {
    if (!isLocated(snapshot, scheme)) {
      const [, base, branches = '', bare] = MAIN_ARTICLE.exec(scheme.place) ?? [];
      const num = base ?? bare;
      const row = num ? snapshot.articleRow(scheme.lawId, num + branches.replaceAll('の', '_')) : undefined;
      if (row !== undefined || !mayRead) return row;
    } else if (!mayRead && !MAIN_ARTICLE.test(scheme.place)) return undefined;
    return locateScheme(snapshot, scheme)?.row;
  }

  const byRow = new Map<number, RowSchemes>();
  const wordsByRow = new Map<number, Set<NameWord>>();
  for (const [rank, { scheme, words, name, score }] of scores.entries()) {
    // The best is always checked: it may name a rule that is yet to come, under the number of another.
    if (rank === 0) locateScheme(snapshot, scheme);
    const row = rowOf(scheme, rank < MAX_READ && score >= MIN_READ_SHARE * (scores[0]?.score ?? 0));
    yield;
    if (row === undefined) continue;
    const all = new Set([...(wordsByRow.get(row) ?? []), ...words]);
    const known = byRow.get(row);
    wordsByRow.set(row, all);
    byRow.set(row, {
      scheme: known?.scheme ?? scheme,
      score: worthOf([...all]),
      name: Math.max(name, known?.name ?? 0),
      sibling: 0,
    });
  }
  for (const { scheme, score } of scores.slice(0, MAX_WITH_SIBLINGS)) {
    for (const sibling of table.holding(` ${scheme.names.split(' ')[0]} `)) {
      const row = sibling === scheme ? undefined : rowOf(sibling, true);
      if (row === undefined) continue;
      const known = byRow.get(row) ?? { scheme: sibling, score: 0, name: 0, sibling: 0 };
      byRow.set(row, { ...known, sibling: Math.max(known.sibling, score) });
    }
    yield;
  }
  return byRow;
}
