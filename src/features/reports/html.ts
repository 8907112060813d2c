// A report as one file that needs no network, runs no script, and prints.
import { xmlSafe } from './text.ts';

/** Markup that is safe as it stands. Only `html` makes it. */
class Html {
  readonly markup: string;
  constructor(markup: string) {
    this.markup = markup;
  }
}

export type { Html };
export type Content = Html | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  return xmlSafe(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A template whose values are escaped, unless they came from this tag. */
export const html = (markup: TemplateStringsArray, ...values: Content[]): Html =>
  new Html(markup.map((part, index) => part + render(values[index])).join(''));

/** `widths` are percentages. */
export const htmlTable = (
  headings: readonly string[],
  rows: readonly (readonly Content[])[],
  widths: readonly number[] = [],
): Html =>
  html`<table>
${widths.map((width) => html`<col style="width: ${width}%">`)}
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>
${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table>`;

const STYLE = html`
body { font: 15px/1.7 "Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP", sans-serif; color: #1f2328; background: #fff;
  max-width: 72rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem }
h2 { font-size: 1.15rem; margin-top: 2.5rem; break-after: avoid }
table { border-collapse: collapse; width: 100%; margin: 1rem 0 }
th, td { border: 1px solid #d0d7de; padding: .35rem .6rem; text-align: left; vertical-align: top; white-space: pre-line }
th { background: #f3f5f7; white-space: nowrap }
tr { break-inside: avoid }
summary { cursor: pointer; margin: .5rem 0 }
mark { background: #fff1a8 }
ins { background: #d7f5dd }
del { background: #ffe0dd }
.bad, .doubt, .good { font-weight: bold }
.bad { color: #b3261e }
.doubt { color: #855b00 }
.good { color: #17692f }
.muted { color: #59636e; font-size: .9em }
.nowrap { white-space: nowrap }
@media print { body { margin: 0; font-size: 10pt } }
`;

export const htmlPage = (title: string, body: Content, head?: Html): string =>
  html`<!doctype html>
<html lang="ja">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>${head}
</head>
<body>
<h1>${title}</h1>
${body}
</body>
</html>
`.markup;
