// A Word file's text as it prints with every tracked change accepted, and without struck words.
import type { Element } from '@xmldom/xmldom';
import { messages } from '../../../../generated/specs/documents.ts';
import { type Document, DocumentBuilder } from '../document.ts';
import { isOn } from '../office-parts.ts';
import { paragraphLabels } from './numbering.ts';
import { attribute, child, children, setting, type WordPackage } from './package.ts';

/** Where a stretch of the text stands in the body. */
export interface Source {
  start: number;
  end: number;
  /** Its `w:t`; for a note or a text box, the element in the body that refers to it. None for a header or footer. */
  element: Element | undefined;
}

// Deleted words, properties (which hold their former values), ruby readings, and a second copy of each drawing.
const SKIPPED = /^(?:del|moveFrom|rt|Fallback|\w+Pr)$/;
const CHARACTERS: Record<string, string> = { tab: ' ', ptab: ' ', noBreakHyphen: '-' };

const isDeleted = (properties: Element | undefined): boolean =>
  Boolean(child(properties, 'del') ?? child(properties, 'moveFrom'));

const isStruck = (run: Element): boolean =>
  ['strike', 'dstrike'].some((name) => child(run, 'rPr', name) && isOn(setting(run, 'rPr', name)));

/** The rows of a table or cells of a row, which content controls may wrap. */
const within = (parent: Element, name: string): Element[] =>
  children(parent).flatMap((element) => (element.localName === name ? element : within(element, name)));

export function readWord(word: WordPackage): { document: Document; sources: Source[] } {
  const builder = new DocumentBuilder();
  const labelOf = paragraphLabels(word);
  const sources: Source[] = [];
  const references: Element[] = [];
  const boxes: { box: Element; anchor: Element | undefined }[] = [];
  /** Set outside the body's own flow. */
  let aside: { anchor: Element | undefined } | undefined;
  let lineEnd = '\n';
  let tables = 0;
  let unread: string | undefined;

  function visit(element: Element, inRun?: Element): void {
    const name = element.localName ?? '';
    if (SKIPPED.test(name) || (name === 'r' && isStruck(element))) return;
    if (name === 'p') paragraph(element);
    else if (name === 'tbl') table(element);
    else if (name === 't') {
      const start = builder.text.length;
      builder.add((element.textContent ?? '').replace(/[\t\n]/g, ' '));
      sources.push({ start, end: builder.text.length, element: aside ? aside.anchor : element });
    } else if (name === 'br' || name === 'cr') builder.add(lineEnd);
    else if (Object.hasOwn(CHARACTERS, name)) builder.add(CHARACTERS[name] as string);
    else if (name === 'footnoteReference' || name === 'endnoteReference') references.push(element);
    else if (name === 'txbxContent') boxes.push({ box: element, anchor: aside ? aside.anchor : inRun });
    else if (name === 'altChunk') unread = messages.unreadEmbedded();
    else for (const inner of children(element)) visit(inner, name === 'r' ? inner : inRun);
  }

  function paragraph(element: Element): void {
    // Once its mark is deleted, a paragraph runs on into the next.
    const runsOn = isDeleted(child(element, 'pPr', 'rPr'));
    if (!runsOn) {
      const { isHeading, number } = labelOf(element);
      if (isHeading && builder.atLineStart && lineEnd === '\n') builder.add('# ');
      if (number) builder.add(`${number} `);
    }
    for (const inner of children(element)) visit(inner);
    if (runsOn) return;
    builder.add(lineEnd);
    for (const { box, anchor } of boxes.splice(0)) visitAside(box, anchor);
  }

  function table(element: Element): void {
    const outer = lineEnd;
    const isNamed = outer === '\n' && !aside;
    if (isNamed) tables++;
    const rows = within(element, 'tr').filter((row) => !isDeleted(child(row, 'trPr')));
    for (const [index, row] of rows.entries()) {
      if (isNamed) builder.mark(messages.tableRow({ table: tables, row: index + 1 }));
      const cells = within(row, 'tc');
      // A row of one cell is a frame around prose.
      lineEnd = cells.length > 1 ? ' ' : outer;
      for (const [column, cell] of cells.entries()) {
        if (column > 0) builder.add(outer === '\n' ? '\t' : ' ');
        visit(cell);
      }
      if (!builder.atLineStart) builder.add(outer);
    }
    lineEnd = outer;
    if (isNamed) builder.mark('');
  }

  function visitAside(element: Element, anchor: Element | undefined): void {
    const outer = aside;
    aside = { anchor };
    for (const inner of children(element)) visit(inner);
    aside = outer;
  }

  visit(word.main.root);
  const notes = (['footnote', 'endnote'] as const).flatMap((kind) => {
    const byId = new Map(children(word.related(`${kind}s`)[0]?.root).map((note) => [attribute(note, 'id'), note]));
    return references
      .filter(({ localName }) => localName === `${kind}Reference`)
      .map((anchor, index) => ({
        label: messages[kind]({ number: index + 1 }),
        root: byId.get(attribute(anchor, 'id')),
        anchor,
      }));
  });
  const margins = (['header', 'footer'] as const).flatMap((kind) =>
    word.related(kind).map(({ root }) => ({ label: messages[kind](), root, anchor: undefined })),
  );
  const extras = [...notes, ...margins].filter(({ root }) => root?.textContent?.trim());
  if (extras.length > 0) builder.add(`# ${messages.notes()}\n`);
  for (const { label, root, anchor } of extras) {
    builder.mark(label);
    visitAside(root as Element, anchor);
  }
  return { document: builder.build('docx', unread), sources };
}
