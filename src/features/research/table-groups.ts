// The groups of a table whose rows stand under headings. A row read apart from its group passes for another's.
import { numberingOf } from '../../law/address/rows.ts';
import { foldText } from '../../law/fold.ts';
import type { Passage } from '../../law/passages.ts';
import { tableGrid } from '../../law/table.ts';
import { descendantsOf, isElement, type LawNode, textOf } from '../../law/tree.ts';

/** A row with the rows directly under it, up to the next that has rows under it too. */
interface RowGroup {
  rows: [Passage, ...Passage[]];
  /** The groups that it stands under, outermost first. */
  above: RowGroup[];
  /** The first cell with text, and its column. */
  heading: string;
  column: number;
}

/** Room for the best group with its residual groups, and for all that are taken for their words. */
const ROOM = { best: 1400, others: 900 };
const NEARLY_BEST = 0.6;
const RESIDUAL = /^(?:\S{1,4}\s+)?(?:その他|前掲|前各|[^（、]*以外のもの)/;

/** Of `own`, the groups with most of the words, whole and under their headings. Undefined for a table without groups. */
export function groupedRows(
  unit: LawNode,
  table: readonly Passage[],
  own: ReadonlySet<Passage>,
  words: ReadonlyMap<string, number>,
): Passage[] | undefined {
  const [heads, ...rest] = groupsOf(unit, table);
  const groups = rest.filter(({ rows }) => own.has(rows[0]));
  if (!heads || groups.every(({ rows, above }) => rows.length === 1 && above.length === 0)) return undefined;
  const kept = new Set(heads.rows);
  function take({ rows, above }: RowGroup, room: number): boolean {
    const wanted = new Set([...kept, ...above.map((upper) => upper.rows[0]), ...rows]);
    if ([...wanted].reduce((sum, { text }) => sum + text.length, 0) > room) return false;
    for (const row of wanted) kept.add(row);
    return true;
  }
  const scored = scoreGroups(groups, words).sort((a, b) => b.score - a.score);
  const [best] = scored;
  if (!best || !take(best.group, ROOM.best)) return undefined;
  for (const group of residualsOf(best.group, groups)) take(group, ROOM.best);
  for (const { group, score } of scored) if (score >= NEARLY_BEST * best.score) take(group, ROOM.others);
  return [...kept];
}

/** A word that every group has does not tell them apart. */
function scoreGroups(groups: readonly RowGroup[], words: ReadonlyMap<string, number>) {
  const texts = groups.map(({ rows, above }) =>
    foldText([...above.map(({ heading }) => heading), ...rows.map(({ text }) => text)].join('\n')),
  );
  const telling = [...words].map(([word, worth]) => ({
    word,
    worth: worth * Math.log(1 + texts.length / (texts.filter((text) => text.includes(word)).length || 1)),
  }));
  return groups.map((group, at) => ({
    group,
    score: telling.reduce((sum, { word, worth }) => sum + (texts[at]?.includes(word) ? worth : 0), 0),
  }));
}

/** その他のもの and 前掲のもの以外のもの take the ordinary case, and have none of a question's words. */
function residualsOf(group: RowGroup, groups: readonly RowGroup[]): RowGroup[] {
  const later = groups.slice(groups.indexOf(group) + 1).filter(({ heading }) => RESIDUAL.test(heading));
  const parents = [group, ...group.above.toReversed(), undefined];
  return parents.flatMap((parent) => later.find(({ above }) => above.at(-1) === parent) ?? []);
}

/** A row stands under the last that starts further left, or in the same column with another style of number. */
function groupsOf(unit: LawNode, table: readonly Passage[]): RowGroup[] {
  const starts = startsOfRows(unit, table);
  const open: { own: RowGroup; style: string }[] = [];
  const singles = starts.map(({ row, heading, column }): RowGroup => {
    const style = numberingOf(heading);
    const peer = open.findIndex(
      ({ own, style: its }) => own.column > column || (own.column === column && (its === style || !its)),
    );
    if (peer >= 0) open.length = peer;
    const own: RowGroup = { rows: [row], above: open.map((one) => one.own), heading, column };
    open.push({ own, style });
    return own;
  });
  const groups: RowGroup[] = [];
  singles.forEach((one, at) => {
    const last = groups.at(-1);
    const isLeaf = singles[at + 1]?.above.at(-1) !== one;
    // A row that opens several columns has rows under each, and only those under the last are its own.
    const isNext = last?.rows.length === 1 || singles[at - 1]?.column === one.column;
    if (last && isLeaf && isNext && one.above.at(-1) === last) last.rows.push(one.rows[0]);
    else groups.push(one);
  });
  return groups;
}

/** Empty where the rows are not those of one `Table`. */
function startsOfRows(unit: LawNode, rows: readonly Passage[]) {
  const table = descendantsOf(unit, 'Table').find(({ children }) => {
    const own = children.filter(isElement);
    const cells = own.at(-1)?.children.filter(isElement) ?? [];
    return own.length === rows.length && cells.map(textOf).join('　') === rows.at(-1)?.text;
  });
  return (table ? tableGrid(table) : []).map((cells, at) => {
    const first = cells.find(({ node }) => textOf(node).trim());
    return { row: rows[at] as Passage, heading: textOf(first?.node).trim(), column: first?.column ?? Infinity };
  });
}
