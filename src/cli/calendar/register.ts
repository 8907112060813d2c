import { parse } from 'csv-parse/sync';
import { compact } from '../../law/fold.ts';

// Column headings that name a law, the least ambiguous first.
const HEADINGS = [
  /^(?:法令id|law_?id)$/,
  /^(?:(?:対象|関連|適用)?法[令律規]の?(?:名称?)?|題名|laws?|law_?(?:name|title))$/,
  /^(?:法令番号|law_?num)$/,
  /^(?:略称|名称|name|title)$/,
];
const BULLET = /^(?:[-*・•]|[0-9０-９]+[.)．）])\s*/;

/**
 * The laws of a list as people save one: a name a line, or a table. Under a heading such as 法令名 only that column is
 * read, and what stands above the heading is a title. With no heading every cell but a bare number is a name.
 */
export function lawsInList(text: string): string[] {
  const rows: string[][] = parse(text, {
    delimiter: [',', '\t', ';'],
    comment: '#',
    comment_no_infix: true,
    relax_column_count: true,
    relax_quotes: true,
  });
  const columnsOf = (row: string[]): number[] =>
    HEADINGS.map((heading) => row.findIndex((cell) => heading.test(compact(cell).toLowerCase()))).filter(
      (at) => at >= 0,
    );
  const heading = rows.findIndex((row) => columnsOf(row).length > 0);
  const columns = columnsOf(rows[heading] ?? []);
  const cells = rows
    .slice(heading + 1)
    .filter((row) => heading < 0 || columnsOf(row).length === 0)
    .flatMap((row) => (heading < 0 ? row : (columns.map((at) => row[at]).find((cell) => cell?.trim()) ?? [])));
  const names = cells.map((cell) => cell.trim().replace(BULLET, ''));
  return [...new Set(names.filter((name) => !/^\d*$/.test(compact(name))))];
}
