import { messages } from '../../../generated/specs/cli_compare.ts';
import { CELL_BREAK, lineage } from '../../law/diff/blocks.ts';
import type { TableLine, TableRow, TextRun } from './table-rows.ts';

export interface Sheet {
  title: string;
  lawNum: string;
  /** Which revision each column shows. */
  before: string;
  after: string;
  notices: string[];
  rows: TableRow[];
  /** Stands in for the rows when there are none. */
  noChanges: string;
  credit: string;
}

const STYLE = `
@page { size: A4; margin: 16mm 14mm; @bottom-center { content: counter(page); font-size: 9pt } }
body { margin: 2em auto; max-width: 62em; padding: 0 1em; color: #000; background: #fff; line-height: 1.65;
  font-family: "Yu Mincho", "Hiragino Mincho ProN", "Noto Serif CJK JP", "IPAexMincho", serif }
@media print { body { margin: 0; padding: 0 1px; max-width: none; font-size: 10pt } }
h1 { font-size: 1.3em; font-weight: normal; text-align: center }
header p, footer, th small, .notice { font-size: .85em }
header p { display: flex; justify-content: space-between; gap: 2em; margin: .3em 0 }
header span:last-child { white-space: nowrap }
table { width: 100%; table-layout: fixed; border-collapse: collapse; border-bottom: 1px solid }
th { border: 1px solid; padding: .3em; font-weight: normal }
th small { display: block; overflow-wrap: anywhere }
td { border-inline: 1px solid; padding: 0 .6em; vertical-align: top; overflow-wrap: anywhere }
tr.opens td { padding-top: .9em }
tr.caption { break-after: avoid }
tbody tr:last-child td { padding-bottom: .9em }
td p { margin: 0 0 0 calc(var(--depth) * 1em); padding-left: 1em; text-indent: -1em; text-align: justify }
td p.row { display: flex; padding: 0; text-indent: 0; border: 1px solid; margin-top: -1px }
.row span { flex: 1; min-width: 0; padding: 0 .3em }
.row span + span { border-left: 1px solid }
ins, del { text-decoration: underline; text-underline-offset: .2em; text-decoration-skip-ink: none }
footer { margin-top: 1em; white-space: pre-line; overflow-wrap: anywhere }`;

/** A 新旧対照表 that loads nothing and runs nothing. */
export function renderSheet({ title, lawNum, before, after, notices, rows, noChanges, credit }: Sheet): string {
  const heading = escapeHtml(messages.sheetTitle({ title }));
  const column = (name: string, revision: string): string =>
    `<th scope="col">${name}<small>${escapeHtml(revision)}</small></th>`;
  const body = rows.map((row, index) => renderRow(row, rows[index - 1]));
  return `<!doctype html>
<html lang="ja">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title>
<style>${STYLE}
</style>
</head>
<body>
<header>
<h1>${heading}</h1>
${notices.map((notice) => `<div class="notice">※ ${escapeHtml(notice)}</div>\n`).join('')}<p><span>${escapeHtml(messages.lawLine({ title, num: lawNum }))}</span><span>${messages.legend()}</span></p>
</header>
<table>
<thead><tr>${column(messages.afterColumn(), after)}${column(messages.beforeColumn(), before)}</tr></thead>
<tbody>
${body.join('\n') || `<tr class="opens"><td colspan="2">${noChanges}</td></tr>`}
</tbody>
</table>
<footer>${escapeHtml(credit)}</footer>
</body>
</html>
`;
}

function renderRow(row: TableRow, previous: TableRow | undefined): string {
  const unitsOf = ({ before, after }: TableRow) =>
    [after[0], before[0]].map((line) => line && lineage(line.block).slice(0, 3).at(-1));
  const continues = previous && unitsOf(previous).some((unit) => unitsOf(row).includes(unit));
  const isCaption = row.after.every(({ block }) => block.kind === 'caption' || block.kind === 'heading');
  const classes = [continues ? '' : 'opens', isCaption ? 'caption' : ''].join(' ').trim();
  const cell = (lines: TableLine[], tag: string): string =>
    `<td>${lines.map((line) => renderLine(line, tag)).join('')}</td>`;
  return `<tr${classes && ` class="${classes}"`}>${cell(row.after, 'ins')}${cell(row.before, 'del')}</tr>`;
}

function renderLine({ block, style, number, runs }: TableLine, tag: string): string {
  const mark = ({ text, underlined }: TextRun): string =>
    underlined && text ? `<${tag}>${escapeHtml(text)}</${tag}>` : escapeHtml(text);
  const open = `<p style="--depth:${depthOf(block)}"`;
  if (block.kind === 'row' && style === 'text') {
    const cells = runs.map((run) =>
      run.text
        .split(CELL_BREAK)
        .map((text) => mark({ ...run, text }))
        .join('</span><span>'),
    );
    return `${open} class="row"><span>${cells.join('')}</span></p>`;
  }
  const text = runs.map(mark).join('');
  const shown = block.kind === 'figure' && style === 'text' ? messages.figure({ file: text }) : text;
  return `${open}>${number ? `${mark(number)}　` : ''}${shown}</p>`;
}

/** Indentation in characters, as statutes are printed. */
function depthOf(block: TableLine['block']): number {
  if (block.kind === 'provision') return 3;
  if (block.kind === 'heading') return 2 + (block.headings?.length ?? 0);
  const levels = lineage(block).filter(({ kind }) => kind === 'item' || kind === 'subitem').length;
  return levels + (block.kind === 'caption' ? 1 : 0);
}

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
