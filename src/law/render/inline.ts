import { isElement, type LawNode } from '../tree.ts';

// An underscore inside a word is no emphasis, and file names are full of them.
const MARKUP = /[\\`*<[\]~]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|&(?=#?\w+;)/g;
const WRAPPED_LINE = /[\r\n][\r\n \t]*/g;

/** Makes text stand for itself inside a line of Markdown. */
export const escapeMarkdown = (text: string): string => text.replace(WRAPPED_LINE, '').replace(MARKUP, '\\$&');

/** Keeps the start of a line from reading as a heading, quotation, list or table. */
export const escapeLineStart = (line: string): string =>
  line.replace(/^ *[#>+=|-]/, (start) => `\\${start.trim()}`).replace(/^ *(\d+)([.)])(?= |$)/, '$1\\$2');

/** Renders what may stand in a sentence. A quotation or formula can hold whole blocks, which `block` renders. */
export function renderInline(child: LawNode | string, block: (node: LawNode) => string): string {
  if (!isElement(child)) return escapeMarkdown(child);
  const inner = (): string => {
    let text = '';
    for (const part of child.children) {
      if (text && isElement(part) && part.tag === 'Column') text += '　';
      text += renderInline(part, block);
    }
    return text;
  };
  switch (child.tag) {
    case 'Rt':
      return '';
    case 'Fig':
      return `［図: ${escapeMarkdown(child.attr.src ?? '')}］`;
    case 'Sup':
      return `<sup>${inner()}</sup>`;
    case 'Sub':
      return `<sub>${inner()}</sub>`;
    default:
      return isTextual(child.tag) ? inner() : block(child);
  }
}

const TEXTUAL =
  /^(?:Ruby|Rt|Line|Sup|Sub|Fig|Column|QuoteStruct|ArithFormula|SupplNote|ArticleRange|TableHeaderColumn)$|(?:Sentence|Title|Caption|Num|Label)$/;

/** Whether an element is a run of text, as opposed to a block of lines. */
export const isTextual = (tag: string): boolean => TEXTUAL.test(tag);
