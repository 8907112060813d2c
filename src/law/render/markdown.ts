import { numArgument } from '../numbering.ts';
import { isLevelTag } from '../passages.ts';
import { childOf, isElement, type LawNode } from '../tree.ts';
import { escapeLineStart, isTextual, renderInline } from './inline.ts';
import { renderTable } from './table.ts';

interface Style {
  /** Put before each line that hangs below a bullet. */
  indent: string;
  /** Quoted or tabulated text keeps its printed numbers, since they are no address in this law. */
  printed: boolean;
  /** Inside a table cell, where there are no lines. */
  flat: boolean;
}

// The caller prints these in its heading.
const HEADING_PART =
  /^(?:Article(?:Title|Caption)|(?:SupplProvision)?Appdx\w+Title|ArithFormulaNum|RelatedArticleNum|(?:Part|Chapter|Section|Subsection|Division)Title)$/;

/** The body of a unit, paragraph, item or sub-item as Markdown, without its title and caption. */
export function renderBody(node: LawNode): string {
  const lines: string[] = [];
  const style = { indent: '', printed: false, flat: false };
  const children = node.children.filter((child) => !isElement(child) || !HEADING_PART.test(child.tag));
  writeBlock({ ...node, children }, style, lines);
  return joinLines(lines);
}

const joinLines = (lines: string[]): string =>
  lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n{1,2}$/g, '');

function writeBlock(node: LawNode, style: Style, lines: string[]): void {
  if (node.tag === 'Paragraph' && !style.printed) writeParagraph(node, style, lines);
  else if (isLevelTag(node.tag) || node.tag === 'Class') writeNumbered(node, style, lines);
  else if (node.tag === 'Table') writeTable(node, style, lines);
  else if (node.tag === 'NewProvision') lines.push(...quoted(node.children, style), '');
  else if (node.tag === 'TableStruct') {
    lines.push('');
    writeChildren(node.children, style, lines);
    lines.push('');
  } else if (node.tag.startsWith('Sublist'))
    writeChildren(node.children, { ...style, indent: `${style.indent}  ` }, lines);
  else writeChildren(node.children, style, lines);
}

function writeChildren(children: LawNode['children'], style: Style, lines: string[]): void {
  for (const child of children) {
    if (isElement(child) && !isTextual(child.tag)) writeBlock(child, style, lines);
    else {
      const line = text(child, style);
      if (line) lines.push(style.flat ? line : style.indent + escapeLineStart(line));
    }
  }
}

function writeParagraph(paragraph: LawNode, style: Style, lines: string[]): void {
  lines.push('');
  if (Number(paragraph.attr.Num) > 1) lines.push(`**第${Number(paragraph.attr.Num)}項**`);
  const number = childOf(paragraph, 'ParagraphNum');
  writeChildren(
    paragraph.children.filter((child) => child !== number),
    style,
    lines,
  );
}

/** An item, sub-item, class or quoted paragraph: its number and sentences share a line. */
function writeNumbered(level: LawNode, style: Style, lines: string[]): void {
  const title = childOf(level, level.tag === 'Paragraph' ? 'ParagraphNum' : `${level.tag}Title`);
  const caption = childOf(level, 'ParagraphCaption');
  const sentence = childOf(level, `${level.tag}Sentence`);
  const isBullet = level.tag.startsWith('Subitem') && !style.flat;
  const below = isBullet ? { ...style, indent: `${style.indent}  ` } : style;
  const unprinted = level.tag === 'Item' && !style.printed ? numArgument(level.attr.Num ?? '') : '';
  const line = [(title && text(title, style)) || unprinted, sentence && text(sentence, below)]
    .filter(Boolean)
    .join(' ');

  if (caption) writeChildren([caption], style, lines);
  lines.push(style.flat ? line : `${style.indent}${isBullet ? '- ' : ''}${escapeLineStart(line)}`);
  writeChildren(
    level.children.filter((child) => child !== title && child !== sentence && child !== caption),
    below,
    lines,
  );
}

function writeTable(table: LawNode, style: Style, lines: string[]): void {
  if (style.flat) {
    const rows = table.children.filter(isElement).map((row) => row.children.filter(isElement).map(cellText));
    for (const cells of rows) lines.push(`［${cells.join('｜')}］`);
    return;
  }
  lines.push('');
  for (const row of renderTable(table, cellText)) lines.push(style.indent + row);
  lines.push('');
}

function cellText(cell: LawNode): string {
  const style = { indent: '', printed: true, flat: true };
  if (isTextual(cell.tag)) return text(cell, style);
  const parts: string[] = [];
  writeChildren(cell.children, style, parts);
  return parts.filter(Boolean).join(' ');
}

function quoted(children: LawNode['children'], style: Style): string[] {
  const lines: string[] = [];
  writeChildren(children, { ...style, indent: '', printed: true }, lines);
  if (style.flat) return lines.filter(Boolean);
  return joinLines(lines)
    .split('\n')
    .map((line) => `${style.indent}>${line && ' '}${line}`);
}

function text(child: LawNode | string, style: Style): string {
  return renderInline(child, (block) => {
    if (style.flat) return quoted([block], style).join(' ');
    const lines: string[] = [];
    if (block.tag === 'Table') writeTable(block, style, lines);
    else lines.push(...quoted([block], style), '');
    return `\n${lines.join('\n')}\n`;
  });
}
