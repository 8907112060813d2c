import { Parser } from 'htmlparser2';
import { type Document, DocumentBuilder } from './document.ts';

const UNSHOWN = /^(?:script|style|template|title|rt|rp)$/;
const STRUCK = /^(?:del|s|strike)$/;
const STRUCK_STYLE = /text-decoration[^;]*line-through/i;
const HEADING = /^h[1-6]$/;
const CELL = /^t[dh]$/;
const BLOCK =
  /^(?:p|div|br|hr|li|ul|ol|dl|dt|dd|h[1-6]|table|caption|tr|pre|blockquote|section|article|aside|header|footer|nav|main|address|figure|figcaption|details|summary|form|fieldset|center|option)$/;

export function readHtml(html: string): Document {
  const builder = new DocumentBuilder();
  const depth = { pre: 0, cell: 0 };
  /** For each open element, whether its words are left out. */
  const leftOut: boolean[] = [];
  let cellsInRow = 0;
  /** For each column, how many more rows a cell above covers. Those rows have it empty, as in Word and Excel. */
  let covered: number[] = [];
  // Written only once words follow, so that empty elements leave nothing.
  let pending = '';

  function openCell(rowspan = '1'): void {
    for (; ; cellsInRow++) {
      if (cellsInRow > 0) builder.add('\t');
      if (!covered[cellsInRow]) break;
    }
    covered[cellsInRow++] = Math.max(0, Number.parseInt(rowspan, 10) || 0);
  }

  function edge(name: string, step: 1 | -1, rowspan?: string): void {
    if (name === 'table') covered = [];
    if (name === 'tr' && step === 1) covered = covered.map((rows) => Math.max(0, rows - 1));
    if (name === 'pre') depth.pre += step;
    if (CELL.test(name)) {
      depth.cell += step;
      if (step === 1) openCell(rowspan);
      pending = '';
    } else if (name === 'tr' || (BLOCK.test(name) && depth.cell === 0)) {
      if (!builder.atLineStart) builder.add('\n');
      if (name === 'tr') cellsInRow = 0;
      if (HEADING.test(name) || pending !== '# ') pending = HEADING.test(name) && step === 1 ? '# ' : '';
    } else if (BLOCK.test(name)) pending = ' ';
  }

  new Parser({
    onopentag(name, { rowspan, style = '' }) {
      leftOut.push(leftOut.at(-1) || UNSHOWN.test(name) || STRUCK.test(name) || STRUCK_STYLE.test(style));
      edge(name, 1, rowspan);
    },
    onclosetag(name) {
      leftOut.pop();
      edge(name, -1);
    },
    ontext(text) {
      if (leftOut.at(-1)) return;
      if (depth.pre > 0) return builder.add(text);
      for (const [index, word] of text.split(/[ \t\r\n\f\u00a0]+/).entries()) {
        if (index > 0) pending ||= ' ';
        if (!word) continue;
        builder.add((pending === ' ' && builder.atLineStart ? '' : pending) + word);
        pending = '';
      }
    },
  }).end(html);
  return builder.build('html');
}
