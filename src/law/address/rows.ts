// The numbered rows of an appendix. e-Gov marks them up as items or as table rows, and an item's `Num` is only its
// position there, so both go by the number that is printed.
import { lazy, memoize } from '../../cache.ts';
import { parseNum, spanHolds } from '../numbering.ts';
import { NUMERAL, parseAnyNumeral } from '../numerals.ts';
import { labelOf } from '../passages.ts';
import { tableGrid, tableOfRows, withDittoed } from '../table.ts';
import { childOf, childrenOf, childText, descendantsOf, isElement, type LawNode, textOf } from '../tree.ts';
import { subitemKey, subitemsOf } from './find.ts';

/** A numbered line with the lines after it, up to the next that is numbered in the same style. */
export interface Row {
  /** As printed: 二の二, （一）, イ. */
  title: string;
  /** `Num` form, or empty for a letter. */
  num: string;
  isDeleted: boolean;
  /** The row alone. A table's comes with the column heads, the rows that it stands under, and the 備考. */
  node(): LawNode;
  subrows(): Row[];
}

interface AppendixLine {
  text: string;
  title: string;
  node: LawNode;
}

const NUMBER = `第?${NUMERAL}[号項]?(?:[のノ]${NUMERAL})*(?:の項)?`;
const LETTER = '[ァ-ヺぁ-ゖa-zａ-ｚ]{1,4}';
const ONE = `(?:${NUMBER}|[（(](?:${NUMBER}|${LETTER})[）)])`;
const TITLE = new RegExp(
  `^(?:${ONE}(?:(?:及び|から|[・、～〜])${ONE}(?:まで)?)?|[ァ-ヺ])(?=[.．]?(?:\\s|$))|^[（(]${NUMBER}[）)]`,
);
/** 号 are printed in kanji, so where an appendix has several series (通則 １, ２ and rows 一, 二) the first here is meant. */
const STYLES = ['一', '(一)', '1', '(1)'];

const titleIn = (text: string): string => TITLE.exec(text.trimStart())?.[0] ?? '';

/** 二の二 → 一, （３） → (1), ロ → イ. */
function styleOf(title: string): string {
  const [, bracket, first = ''] = /^(\()?第?(.)/.exec(title.normalize('NFKC')) ?? [];
  const kind = /\d/.test(first) ? '1' : /[a-z]/.test(first) ? 'a' : /[ぁ-ヺ]/.test(first) ? 'イ' : '一';
  return bracket ? `(${kind})` : kind;
}

/** The style of the number that opens a text, or empty. */
export function numberingOf(text: string): string {
  const title = titleIn(text);
  return title && styleOf(title);
}

/** 四十二及び四十三 → 42:43. */
function rowNum(title: string): string {
  const ends = title.replace(/[（()）]|の?項|まで/g, '').split(/及び|から|[・、～〜]/);
  const nums = ends.map((end) => parseNum(end, '号', parseAnyNumeral));
  return nums.every(Boolean) ? nums.join(':') : '';
}

/** The rows that the appendix's 号 or 項 count. Numbers repeat where it has several tables or sections. */
export const appendixRows = memoize((appendix: LawNode): readonly Row[] => {
  const blocks = appendix.children.filter(isElement);
  const items = blocks.map(itemLine);
  const tables = blocks
    .map(withoutStrayTitle)
    .flatMap((struct, at) =>
      childrenOf(struct, 'Table').map((table) => ({ at, struct, table, lines: tableLines(table) })),
    );
  for (const style of STYLES) {
    const isNumbered = ({ title }: AppendixLine): boolean => title !== '' && styleOf(title) === style;
    // A column of amounts has numbers too, but they do not count from one.
    const isFirst = (line: AppendixLine): boolean => isNumbered(line) && spanHolds(rowNum(line.title), '1');
    const firstItem = items.findIndex(isFirst);
    const firstTable = tables.find(({ lines }) => lines.some(isFirst))?.at ?? Infinity;
    if (firstItem >= 0 && firstItem < firstTable) return itemRows(items, style);
    if (firstTable < Infinity)
      return tables.flatMap(({ struct, table, lines }) => tableRows(struct, table, lines, style));
  }
  return [];
});

/** The rows that go by a bracketed letter: （い）, （ろ）. */
export const letteredRows = (appendix: LawNode): Row[] =>
  childrenOf(appendix, 'TableStruct').flatMap((struct) =>
    childrenOf(struct, 'Table').flatMap((table) => tableRows(struct, table, tableLines(table), '(イ)')),
  );

export const findRows = (rows: readonly Row[], num: string): Row[] => rows.filter((row) => spanHolds(row.num, num));

export const findSubrows = (row: Row, title: string): Row[] =>
  row.subrows().filter((subrow) => subitemKey(subrow.title) === subitemKey(title));

/** Whether a line inside a cell opens with this title, as the イ and ロ of most tables do. */
export const hasLineTitled = (node: LawNode, title: string, style?: string): boolean =>
  descendantsOf(node, 'TableColumn')
    .flatMap(({ children }) => children.filter(isElement))
    .flatMap((line) => [line, ...descendantsOf(line, 'Sentence'), ...subitemsOf(line)])
    .map((line) => titleIn(textOf(line)))
    .some((own) => subitemKey(own) === subitemKey(title) && (!style || styleOf(own) === style));

/** e-Gov marks the last of the items before a table (印紙税法's 通則６) as the table's title, which it is not. */
function withoutStrayTitle(block: LawNode, at: number, blocks: readonly LawNode[]): LawNode {
  const title = childOf(block, 'TableStructTitle');
  const own = titleIn(textOf(title));
  const before = own && at > 0 ? itemLine(blocks[at - 1] as LawNode).title : '';
  const goesOn = before && styleOf(before) === styleOf(own);
  return goesOn ? { ...block, children: block.children.filter((child) => child !== title) } : block;
}

function itemLine(node: LawNode): AppendixLine {
  const isLevel = /^(?:Paragraph|Item|Subitem\d+)$/.test(node.tag);
  const text = isLevel ? `${labelOf(node)}　${childText(node, `${node.tag}Sentence`)}` : '';
  return { text, title: titleIn(text), node };
}

function tableLines(table: LawNode): AppendixLine[] {
  const rows = table.children.filter(isElement);
  return tableGrid(table).map((cells, at) => {
    const node = rows[at] as LawNode;
    const texts = cells.map((cell) => textOf(cell.node));
    return { text: texts.join('　'), title: cells[0]?.column === 0 ? titleIn(texts[0] ?? '') : '', node };
  });
}

/** Cuts lines where one is numbered in `style`, by default that of the first numbered line. */
function cut(
  lines: readonly AppendixLine[],
  style = styleOf(lines.find(({ title }) => title)?.title ?? ''),
): AppendixLine[][] {
  const groups: AppendixLine[][] = [];
  for (const line of lines) {
    if (line.title && styleOf(line.title) === style) groups.push([line]);
    else groups.at(-1)?.push(line);
  }
  return groups;
}

function describe({ title, text }: AppendixLine): Pick<Row, 'title' | 'num' | 'isDeleted'> {
  return { title, num: rowNum(title), isDeleted: text.replace(title, '').trim() === '削除' };
}

function itemRows(lines: readonly AppendixLine[], style?: string): Row[] {
  return cut(lines, style).map((group) => {
    const [first, ...rest] = group as [AppendixLine, ...AppendixLine[]];
    return {
      ...describe(first),
      node: () => ({ ...first.node, children: [...first.node.children, ...rest.map(({ node }) => node)] }),
      subrows: () => itemRows([...subitemsOf(first.node).map(itemLine), ...rest]),
    };
  });
}

function tableRows(struct: LawNode, table: LawNode, lines: readonly AppendixLine[], style: string): Row[] {
  const start = lines.findIndex(({ title }) => title && styleOf(title) === style);
  const remarks = lines.findIndex(({ text }, at) => at > start && /^\s*備\s*考/.test(text));
  const end = remarks < 0 ? lines.length : remarks;

  function rowsUnder(above: readonly AppendixLine[], body: readonly AppendixLine[], ownStyle?: string): Row[] {
    return cut(body, ownStyle).map((group) => {
      const [first, ...rest] = group as [AppendixLine, ...AppendixLine[]];
      const node = lazy((): LawNode => {
        const kept = [...above, ...group, ...lines.slice(end)].map((line) => lines.indexOf(line));
        return {
          ...struct,
          children: struct.children.map((child) =>
            child === table ? tableOfRows(table, withDittoed(table, kept)) : child,
          ),
        };
      });
      return { ...describe(first), node, subrows: () => rowsUnder([...above, first], rest) };
    });
  }
  return start < 0 ? [] : rowsUnder(lines.slice(0, start), lines.slice(start, end), style);
}
