// The rows of a 新旧対照表, as ministries lay one out.
import { messages } from '../../../generated/specs/cli_compare.ts';
import type { Block } from '../../law/diff/blocks.ts';
import { blockOf, type Change, isChanged } from '../../law/diff/compare.ts';
import { wholeWords } from '../../law/diff/whole-words.ts';
import { isKept } from '../../law/diff/words.ts';

export interface TextRun {
  text: string;
  underlined: boolean;
}

export interface TableLine {
  block: Block;
  /** `note` stands in for text: （略）, （新設）, （削る）. */
  style: 'text' | 'note';
  number?: TextRun;
  runs: TextRun[];
}

type Side = 'before' | 'after';
export interface TableRow extends Record<Side, TableLine[]> {
  /** On the first row of a change, for the contents to link to. */
  anchor?: string | undefined;
}

/** Rows for changed units, each 附則 opened by its own heading. */
export function tableRows(changes: readonly Change[], anchorOf?: (index: number) => string): TableRow[] {
  let open: string | undefined = 'main';
  return changes.flatMap((change, index) => {
    const provision = blockOf(change).parent;
    const opens = provision?.provision && provision.num !== open;
    if (opens) open = provision.num;
    const rows = [...(opens ? [bothSides(() => [wholeLine(provision, false)])] : []), ...rowsOf(change)];
    if (rows[0] && anchorOf) rows[0].anchor = anchorOf(index);
    return rows;
  });
}

function rowsOf(change: Change): TableRow[] {
  const { type, before, after, children } = change;
  if (!before || !after || type === 'added' || type === 'deleted') {
    const absent = (side: Side): TableLine =>
      note(blockOf(change), side === 'after' ? messages.struck() : messages.created());
    return [bothSides((side) => (change[side] ? wholeBlock(change[side]) : [absent(side)]))];
  }
  const sides = { before, after };
  const renumbered = before.label !== after.label;
  if (type === 'moved' && !children.length && after.num && after.kind !== 'heading') {
    return [
      bothSides((side) => [
        ...captionsOf(sides[side]).map((caption) => wholeLine(caption, false)),
        omitted(change, side),
      ]),
    ];
  }

  const words = wholeWords(change.words);
  const own = bothSides((side) => {
    const line = wholeLine(sides[side], type === 'moved' && !after.num);
    const runs = words.map((segment) => ({ text: segment[side], underlined: !isKept(segment) }));
    const number = line.number && { text: line.number.text, underlined: renumbered };
    return [{ ...line, number, runs: runs.length > 0 ? runs : line.runs }];
  });
  const isCaption = (child: Change): boolean => blockOf(child).kind === 'caption';
  const captions = children.filter(isCaption).flatMap(rowsOf);
  const below = rowsBelow(children.filter((child) => !isCaption(child)));
  if (after.kind === 'appendix') return [own, ...captions, ...below];
  if (after.kind === 'article') return [...captions, ...withArticleNumber(below, sides, renumbered)];
  return [...captions, ...(after.text || after.label ? [own] : []), ...below];
}

/** Neighbours that read as they did share one （略）. */
function rowsBelow(children: readonly Change[]): TableRow[] {
  const rows: TableRow[] = [];
  let first: Change | undefined;
  children.forEach((child, index) => {
    if (isChanged(child)) {
      for (const row of rowsOf(child)) rows.push(row);
      return;
    }
    first ??= child;
    const next = children[index + 1];
    const block = blockOf(child);
    if (next && !isChanged(next) && blockOf(next).kind === block.kind && !opensArticle(block)) return;
    const start = first;
    rows.push(bothSides((side) => [omitted(start, side, child)]));
    first = undefined;
  });
  return rows;
}

function omitted(first: Change, side: Side, last = first): TableLine {
  const block = first[side] ?? blockOf(first);
  const joiner = last.to - first.to === 1 ? messages.pairMark() : messages.spanMark();
  const text = last === first ? printedNumber(block) : `${block.label}${joiner}${blockOf(last).label}`;
  const number = block.label && text ? { text, underlined: first.type === 'moved' } : undefined;
  return { ...note(block, messages.omitted()), number };
}

/** An article's number is printed at the head of its first paragraph. */
function withArticleNumber(rows: TableRow[], article: Record<Side, Block>, underlined: boolean): TableRow[] {
  for (const side of ['before', 'after'] as const) {
    const line = rows
      .flatMap((row) => row[side])
      .find(({ block }) => block.parent === article[side] && block.kind === 'paragraph');
    if (line) line.number = { text: article[side].label, underlined };
  }
  return rows;
}

function wholeBlock(block: Block): TableLine[] {
  const captions = captionsOf(block).map((caption) => wholeLine(caption, true));
  const below = block.children.filter(({ kind }) => kind !== 'caption').flatMap(wholeBlock);
  const own = wholeLine(block, true);
  if (block.kind === 'appendix') return [own, ...captions, ...below];
  return [...captions, ...(block.kind !== 'article' && (own.number || own.runs[0]?.text) ? [own] : []), ...below];
}

function wholeLine(block: Block, underlined: boolean): TableLine {
  const { provision } = block;
  const text = provision ? supplHeading(provision.amendLawNum) : block.text;
  const number = printedNumber(block);
  return {
    block,
    style: 'text',
    number: number ? { text: number, underlined } : undefined,
    runs: [{ text, underlined }],
  };
}

function printedNumber(block: Block): string {
  if (opensArticle(block)) return block.parent?.label ?? '';
  const isOnly = block.kind === 'paragraph' && block.parent?.children.length === 1;
  return isOnly ? '' : block.label;
}

const opensArticle = ({ kind, num, parent }: Block): boolean =>
  kind === 'paragraph' && num === '1' && parent?.kind === 'article';

const supplHeading = (amendLawNum: string | undefined): string =>
  amendLawNum ? messages.supplOf({ law: amendLawNum }) : messages.suppl();

const captionsOf = (block: Block): Block[] => block.children.filter(({ kind }) => kind === 'caption');

const note = (block: Block, text: string): TableLine => ({ block, style: 'note', runs: [{ text, underlined: false }] });

const bothSides = (lines: (side: Side) => TableLine[]): TableRow => ({
  before: lines('before'),
  after: lines('after'),
});
