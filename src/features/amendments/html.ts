import { messages } from '../../../generated/specs/cli_compare.ts';
import { type Content, type Html, html, htmlTable } from '../reports/html.ts';
import type { Sheet, SheetPart } from './sheet.ts';
import { cellsOf, depthOf, isCaptionLine, isCaptionRow, opensUnit, shownRuns } from './table-layout.ts';
import type { TableLine, TableRow, TextRun } from './table-rows.ts';

/**
 * What `comparisonTable` needs, in any page. On screen the heads stop growing at four lines of small type, so that a
 * row's scroll margin clears them in any font and window.
 */
export const TABLE_STYLE: Html = html`
table.comparison { width: 100%; table-layout: fixed; border-collapse: separate; border-spacing: 0; border: solid;
  border-width: 0 1px 1px 0 }
.comparison th { position: sticky; top: 0; background: #fff; border: solid; border-width: 1px 0 1px 1px; padding: .3em;
  font-weight: normal; text-align: center; white-space: normal }
.comparison th small { display: block; font-size: .8em; overflow-wrap: anywhere }
.comparison td { border: solid; border-width: 0 0 0 1px; padding: 0 .6em; vertical-align: top; overflow-wrap: anywhere }
.comparison tr { break-inside: auto; scroll-margin-top: 8em }
.comparison tr.opens td { padding-top: .9em }
.comparison .caption { break-inside: avoid; break-after: avoid }
.comparison tbody tr:last-child td { padding-bottom: .9em }
.comparison p { margin: 0 0 0 calc(var(--depth) * 1em); padding-left: 1em; text-indent: -1em; text-align: justify }
.comparison p.row { display: flex; padding: 0; text-indent: 0; border: 1px solid; margin-top: -1px }
.comparison .row span { flex: 1; min-width: 0; padding: 0 .3em }
.comparison .row span + span { border-left: 1px solid }
.comparison :is(ins, del) { text-decoration: underline; text-underline-offset: .2em; text-decoration-skip-ink: none }
@media screen { .comparison th small { max-height: 6.8em; overflow-y: auto } }
@media print { .comparison th { position: static } }`;

const STYLE = html`
@page { size: A4; margin: 16mm 14mm; @bottom-center { content: counter(page); font-size: 9pt } }
body { margin: 2em auto; max-width: 62em; padding: 0 1em; color: #000; background: #fff; line-height: 1.65;
  font-family: "Yu Mincho", "Hiragino Mincho ProN", "Noto Serif CJK JP", "IPAexMincho", serif }
h1 { font-size: 1.3em; font-weight: normal; text-align: center }
h1 small { display: block; font-size: .68em }
h2, h3 { font-size: 1em; margin: 1.2em 0 .4em; break-after: avoid }
header p, footer, .notice, section li { font-size: .85em }
header p { display: flex; justify-content: space-between; gap: 2em; margin: .3em 0 }
header span:last-child { white-space: nowrap }
ul { margin: 0 0 1.2em; padding: 0; list-style: none }
nav ul { columns: 22em; column-gap: 2em }
li { padding-left: 1em; text-indent: -1em }
nav li { break-inside: avoid }
a { color: #0b4f9e; text-decoration: none }
a:hover { text-decoration: underline }
tr:target { background: #fff8d6 }
.renumbering table { width: 100%; border-collapse: collapse }
.renumbering :is(th, td) { border: 1px solid; padding: .1em .5em }
.renumbering th { position: sticky; top: 0; background: #fff }
footer { margin-top: 1em; white-space: pre-line; overflow-wrap: anywhere }
@media print { body { margin: 0; padding: 0 1px; max-width: none; font-size: 10pt } a { color: inherit } }`;

/** A 新旧対照表 that loads nothing and runs nothing. */
export const renderSheet = ({ heading, amendments, lawLine, legend, notices, parts, credit }: Sheet): string =>
  html`<!doctype html>
<html lang="ja">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title>
<style>${STYLE}${TABLE_STYLE}
</style>
</head>
<body>
<header>
<h1>${heading}${amendments.map((line) => html`<small>${line}</small>`)}</h1>
${notices.map((notice) => html`<div class="notice">※ ${notice}</div>\n`)}<p><span>${lawLine}</span><span>${legend}</span></p>
${parts.length > 1 && html`<nav><ul>${parts.map((part, index) => html`<li><a href="#stage_${index + 1}">${part.heading}</a></li>`)}</ul></nav>`}
</header>
${parts.map(renderPart)}<footer>${credit.join('\n')}</footer>
</body>
</html>
`.markup;

function renderPart(part: SheetPart, index: number): Html {
  const { heading, substitutions, contents, rows, renumbering, noChanges } = part;
  const list = (items: Content[]): Html => html`<ul>\n${items.map((item) => html`<li>${item}</li>\n`)}</ul>`;
  const links = contents.map(({ anchor, text }) => html`<a href="#${anchor}">${text}</a>`);
  return html`<section id="stage_${index + 1}">
${heading && html`<h2>${heading}</h2>`}
${substitutions.length > 0 && html`<h3>${messages.substitutions()}</h3>${list(substitutions)}`}
${links.length > 1 && html`<nav><h3>${messages.contents()}</h3>${list(links)}</nav>`}
${renumbering && html`<p>${part.before} → ${part.after}</p><div class="renumbering">${htmlTable(renumbering[0] ?? [], renumbering.slice(1))}</div>`}
${(rows.length > 0 || !!noChanges) && comparisonTable(rows, part, noChanges)}
</section>
`;
}

/** 改正後 beside 改正前. `heads` say which revision each column shows. */
export function comparisonTable(
  rows: readonly TableRow[],
  heads: { before: string; after: string },
  noChanges?: string,
): Html {
  const column = (name: string, revision: string): Html => html`<th scope="col">${name}<small>${revision}</small></th>`;
  return html`<table class="comparison">
<thead><tr>${column(messages.afterColumn(), heads.after)}${column(messages.beforeColumn(), heads.before)}</tr></thead>
<tbody>
${rows.map((row, index) => renderRow(row, rows[index - 1]))}${noChanges && html`<tr class="opens"><td colspan="2">${noChanges}</td></tr>`}</tbody>
</table>`;
}

function renderRow(row: TableRow, previous: TableRow | undefined): Html {
  const classes = [opensUnit(row, previous) ? 'opens' : '', isCaptionRow(row) ? 'caption' : ''].join(' ').trim();
  const after = row.after.map((line) => renderLine(line, (text) => html`<ins>${text}</ins>`));
  const before = row.before.map((line) => renderLine(line, (text) => html`<del>${text}</del>`));
  return html`<tr${row.anchor && html` id="${row.anchor}"`}${classes && html` class="${classes}"`}><td>${after}</td><td>${before}</td></tr>\n`;
}

function renderLine(line: TableLine, underline: (text: string) => Html): Html {
  const mark = ({ text, underlined }: TextRun): Content => (underlined && text ? underline(text) : text);
  const cells = cellsOf(line);
  const open = html`<p style="--depth:${depthOf(line.block)}"`;
  if (cells) return html`${open} class="row">${cells.map((runs) => html`<span>${runs.map(mark)}</span>`)}</p>`;
  return html`${open}${isCaptionLine(line) && html` class="caption"`}>${shownRuns(line).map(mark)}</p>`;
}
