// The tables in data/, which an editor of a 六法 would add. The build copies them next to the bundle.
import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL(import.meta.url.endsWith('.ts') ? '../data/' : './data/', import.meta.url);

export type EditorialRow<Column extends string> = Record<Column, string> & {
  /** The name of its file, without `.tsv`. */
  file: string;
};

/** Every row of data/`folder`/*.tsv, in order of file name. It reads on every call: wrap it in `lazy`. */
export function readEditorialData<Column extends string>(
  folder: string,
  columns: readonly Column[],
): EditorialRow<Column>[] {
  return readEditorialTexts(folder).flatMap(({ name, text }) => parseTable(name, text, columns));
}

/** The files unparsed, for a caller that wants few of their rows. */
export function readEditorialTexts(folder: string): { name: string; text: string }[] {
  const directory = new URL(`${folder}/`, ROOT);
  return readdirSync(directory)
    .filter((name) => name.endsWith('.tsv'))
    .sort()
    .map((name) => ({ name, text: readFileSync(new URL(name, directory), 'utf8') }));
}

/** The same for data/`name`.tsv. */
export const readEditorialFile = <Column extends string>(
  name: string,
  columns: readonly Column[],
): EditorialRow<Column>[] => parseTable(`${name}.tsv`, readFileSync(new URL(`${name}.tsv`, ROOT), 'utf8'), columns);

/** Tab-separated without quoting. `#` starts a comment line, the first other line is the header, and a row may end early. */
export function parseTable<Column extends string>(
  name: string,
  text: string,
  columns: readonly Column[],
): EditorialRow<Column>[] {
  const lines = text.split('\n').filter((line) => !/^\s*(?:#|$)/.test(line));
  const header = (lines.shift() ?? '').split('\t').map((cell) => cell.trim());
  const missing = columns.find((column) => !header.includes(column));
  if (missing) throw new Error(`${name} has no column "${missing}"`);
  const positions = columns.map((column) => header.indexOf(column));
  const file = name.replace(/\.tsv$/, '');
  return lines.map((line) => {
    const cells = line.trimEnd().split('\t');
    if (cells.length > header.length) throw new Error(`${name} has too many cells in row "${cells[0]}"`);
    const row: Record<string, string> = { file };
    for (let at = 0; at < columns.length; at++) row[columns[at] ?? ''] = cells[positions[at] ?? 0]?.trim() ?? '';
    return row as EditorialRow<Column>;
  });
}

/** The words of a cell, which spaces separate. */
export const wordsIn = (cell: string): string[] => (cell ? cell.split(' ') : []);
