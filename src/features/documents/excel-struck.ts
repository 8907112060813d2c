// The library that reads the cells' values knows nothing of their fonts.
import { posix } from 'node:path';
import { Parser } from 'htmlparser2';
import { messages } from '../../../generated/specs/documents.ts';
import { isOn, type Parts } from './office-parts.ts';
import { columnName, type Sheet } from './sheets.ts';
import { child, children, parseXml } from './word/package.ts';

interface Run {
  text: string;
  /** Undefined where the run has its cell's font. */
  isStruck: boolean | undefined;
}

/** Changes the sheets' rows in place. */
export function dropStruckCells(sheets: readonly Sheet[], parts: Parts): void {
  if (![...parts.values()].some((xml) => xml.includes('strike'))) return;
  const root = (name: string) => parseXml(parts.get(name) ?? '<absent/>');
  const styles = root('xl/styles.xml');
  const fonts = children(child(styles, 'fonts')).map((font) => child(font, 'strike'));
  const strikes = children(child(styles, 'cellXfs')).map((format) => {
    const strike = fonts[Number(format.getAttribute('fontId'))];
    return strike !== undefined && isOn(strike.getAttribute('val'));
  });
  const shared: Run[][] = [];
  eachText(parts.get('xl/sharedStrings.xml'), (runs) => shared.push(runs));
  const targets = new Map(
    children(root('xl/_rels/workbook.xml.rels')).map((to) => [to.getAttribute('Id'), to.getAttribute('Target')]),
  );

  for (const entry of children(child(root('xl/workbook.xml'), 'sheets'))) {
    const id = [...entry.attributes].find(({ localName }) => localName === 'id')?.value;
    const live = new Map<string | undefined, string>();
    eachText(parts.get(posix.resolve('/xl', targets.get(id ?? '') ?? '').slice(1)), (own, { r, s = 0, t }) => {
      const runs = t === 's' ? (shared[Number(own[0]?.text)] ?? []) : own;
      const kept = runs.filter(({ isStruck }) => !(isStruck ?? strikes[Number(s)]));
      if (kept.length < runs.length) live.set(r, kept.map(({ text }) => text).join(''));
    });
    const rows = live.size > 0 ? sheets.find(({ name }) => name === entry.getAttribute('name'))?.rows : undefined;
    for (const [index, row] of rows?.entries() ?? []) {
      const cells = row.map((cell, column) => live.get(`${columnName(column)}${index + 1}`)?.trim() ?? cell);
      // An empty cell in a row that stays would mean "as above".
      const struck = cells.some(Boolean) ? messages.struckCell() : '';
      for (const [column, cell] of cells.entries()) row[column] &&= cell || struck;
    }
  }
}

/** Each shared string or cell. These parts can be too large to hold as a tree. */
function eachText(xml: Buffer | undefined, take: (runs: Run[], cell: Record<string, string>) => void): void {
  const open: string[] = [];
  let runs: Run[] = [];
  let cell: Record<string, string> = {};
  let isStruck: boolean | undefined;
  new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.replace(/.*:/, '');
        open.push(name);
        if (name === 'si' || name === 'c') [runs, cell] = [[], attributes];
        if (name === 'rPr') isStruck = false;
        if (name === 'strike') isStruck = isOn(attributes.val);
      },
      ontext(text) {
        // rPh holds the readings that were typed.
        if (/^[tv]$/.test(open.at(-1) ?? '') && open.at(-2) !== 'rPh') runs.push({ text, isStruck });
      },
      onclosetag() {
        const name = open.pop();
        if (name === 'r') isStruck = undefined;
        if (name === 'si' || name === 'c') take(runs, cell);
      },
    },
    { xmlMode: true },
  ).end(xml?.toString() ?? '');
}
