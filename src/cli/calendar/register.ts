// A list or register of laws, as people save one.
import { CsvError, parse } from 'csv-parse/sync';
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import { decodeText } from '../../features/documents/decode.ts';
import { readFile } from '../../features/documents/read.ts';
import type { Sheet } from '../../features/documents/sheets.ts';
import { compact } from '../../law/fold.ts';
import { UsageError } from '../command.ts';

export interface RegisterRow {
  /** The user's own cells, by heading. */
  cells: Map<string, string>;
  /** What is looked up. Empty if the row names no law. */
  law: string;
  /** What the user calls it. */
  name: string;
  articles: string;
  owner: string;
}

export interface Register {
  rows: RegisterRow[];
  notes: string[];
}

// Column headings that name a law, the least ambiguous first.
const LAW_HEADINGS = [
  /^(?:法令id|law_?id)$/,
  /^(?:(?:対象|関連|関係|適用)?法(?:[令律規]|規制)等?の?(?:名称?)?|題名|laws?|law_?(?:name|title))$/,
  /^(?:法令番号|law_?num)$/,
  /^(?:略称|名称|name|title)$/,
];
const ARTICLES_HEADING = /^(?:(?:該当|対象|関連|関係|適用|根拠)?条(?:項|文|番号|文番号)?等?|articles?)$/;
const OWNER_HEADING = /^(?:(?:所管|主管|担当|責任|管理)(?:部[署門]?|課|者)名?|所管|主管|担当|部[署門]名?|owner)$/;
const BULLET = /^(?:[-*・•]|[0-9０-９]+[.)．）])\s*/;
const COMMENT = /^#(?!N\/A|[A-Z/0]+[!?]|\d+$|#+$)/;
const DITTO = /^(?:〃|同上|″)$/;
const DELIMITERS = [',', '\t', ';'];

export const rowNaming = (name: string): RegisterRow => ({
  cells: new Map([[messages.nameColumn(), name]]),
  law: name,
  name,
  articles: '',
  owner: '',
});

export async function readRegister(path: string, stdin: NodeJS.ReadableStream): Promise<Register> {
  const read = await readFile({ path }, stdin);
  if ('refused' in read) {
    const wording = read.refused.includes('QUOTE') ? messages.brokenList : messages.unreadableFile;
    throw new UsageError(wording({ path, cause: read.refused }));
  }
  const { format } = read.document;
  if (format !== 'xlsx' && format !== 'csv' && format !== 'text') throw new UsageError(messages.notAList({ path }));
  try {
    const register = registerOf(format === 'xlsx' ? (read.sheets ?? []) : [sheetOf(decodeText(read.bytes) ?? '')]);
    if (!register.rows.some(({ law }) => law)) throw new UsageError(messages.emptyList({ path }));
    return register;
  } catch (error) {
    throw error instanceof CsvError ? new UsageError(messages.brokenList({ path, cause: error.code })) : error;
  }
}

/** The heading's line tells the delimiter, so that a comma in a cell of a tab-separated file parts nothing. */
export function sheetOf(text: string): Sheet {
  const heading = text.split('\n').find((line) => lawColumns(line.replaceAll('"', '').split(/[,\t;]/)).length > 0);
  const cellsBy = (delimiter: string): number => heading?.split(delimiter).length ?? 1;
  const [commonest = ','] = DELIMITERS.toSorted((a, b) => cellsBy(b) - cellsBy(a));
  const delimiter = cellsBy(commonest) > 1 ? commonest : DELIMITERS;
  return { name: '', rows: parse(text, { delimiter, relax_column_count: true, relax_quotes: true }) };
}

const columnOf = (row: readonly string[], heading: RegExp): number =>
  row.findIndex((cell) =>
    heading.test(
      compact(cell)
        .toLowerCase()
        .replace(/\(.*\)$/, ''),
    ),
  );

const lawColumns = (row: readonly string[]): number[] =>
  LAW_HEADINGS.map((heading) => columnOf(row, heading)).filter((at) => at >= 0);

const isHeading = (row: readonly string[]): boolean => lawColumns(row).length > 0;
const isContent = (row: readonly string[]): boolean =>
  row.some((cell) => cell.trim()) && !COMMENT.test(row[0]?.trim() ?? '');
const cleanName = (cell = ''): string => cell.trim().replace(BULLET, '');

export function registerOf(sheets: readonly Sheet[]): Register {
  const headed = sheets.filter(({ rows }) => rows.some(isHeading));
  if (headed.length === 0) {
    const names = sheets.flatMap(({ rows }) => rows.filter(isContent).flat().map(cleanName));
    return { rows: [...new Set(names.filter((name) => !/^\d*$/.test(compact(name))))].map(rowNaming), notes: [] };
  }
  const skipped = sheets.filter((sheet) => !headed.includes(sheet) && sheet.rows.some(isContent));
  return { rows: headed.flatMap(rowsUnderHeading), notes: skipped.map(({ name }) => messages.sheetSkipped({ name })) };
}

/** What stands above the first heading is a title. */
function rowsUnderHeading({ rows }: Sheet): RegisterRow[] {
  const found: RegisterRow[] = [];
  let heading: readonly string[] | undefined;
  for (const row of rows) {
    // A cell of another column may read 名称 too, so a later heading has to stand where a title or the laws do.
    const isAlone = (cells: readonly string[]): boolean => cells.filter((cell) => cell.trim()).length === 1;
    if (
      isHeading(row) &&
      (!heading || isAlone(heading) || lawColumns(row).some((at) => lawColumns(heading ?? []).includes(at)))
    )
      heading = row;
    else if (heading && isContent(row)) found.push(rowOf(heading, row, found.at(-1)));
  }
  return found;
}

function rowOf(heading: readonly string[], row: readonly string[], above: RegisterRow | undefined): RegisterRow {
  const cells = new Map<string, string>();
  for (let at = 0; at < Math.max(heading.length, row.length); at++) {
    const title = heading[at]?.trim() ?? '';
    if (title || row[at]?.trim()) cells.set(title && !cells.has(title) ? title : `${title}(${at + 1})`, row[at] ?? '');
  }
  const cellUnder = (pattern: RegExp): string => row[columnOf(heading, pattern)]?.trim() ?? '';
  const [id = '', ...names] = LAW_HEADINGS.map((pattern) => cleanName(cellUnder(pattern)));
  const name = names.find(Boolean) ?? id;
  const articles = cellUnder(ARTICLES_HEADING);
  const owner = cellUnder(OWNER_HEADING).replace(/\s+/g, ' ');
  // Merged cells are empty below their first row.
  const repeats = above && (DITTO.test(name) || (!name && articles));
  const law = repeats ? { law: above.law, name: above.name } : { law: id || name, name };
  return { cells, ...law, articles, owner: DITTO.test(owner) || (repeats && !owner) ? (above?.owner ?? '') : owner };
}
