// A copy of a Word file with comments added. Its words, formatting, tracked changes and own comments stay.
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type Element, XMLSerializer, type Document as XmlDocument } from '@xmldom/xmldom';
import { ZipFile } from 'yazl';
import { type Parts, readParts } from '../documents/office-parts.ts';
import { attribute, children, openWord, type Part, parseXml, type WordPackage } from '../documents/word/package.ts';
import { readWord, type Source } from '../documents/word/text.ts';
import { xmlSafe } from './text.ts';

export interface Comment {
  /** Offsets in the document's text. */
  start: number;
  end: number;
  lines: string[];
}

const AUTHOR = 'houki';
const COMMENTS_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';

export async function withComments(bytes: Buffer, comments: readonly Comment[]): Promise<Buffer> {
  const parts = await readParts(bytes, true);
  const word = openWord(parts) as WordPackage;
  const { sources } = readWord(word);
  const list = word.related('comments')[0] ?? addCommentsPart(parts, word);
  const firstId = children(list.root).reduce((id, old) => Math.max(id, Number(attribute(old, 'id')) + 1 || 0), 0);

  const inBody = (name: string, attributes = {}, ...content: Element[]) =>
    make(word.main.root, name, attributes, content);
  const markers = comments.flatMap(({ start, end, lines }, index) => {
    const id = String(firstId + index);
    const paragraphs = lines.map((line) =>
      make(list.root, 'p', {}, [make(list.root, 'r', {}, [textIn(list.root, line)])]),
    );
    list.root.appendChild(make(list.root, 'comment', { id, author: AUTHOR }, paragraphs));
    const covered = sources.filter((source) => source.element && source.end > start && source.start < end);
    const [first, last] = [covered[0], covered.at(-1)];
    const opening = inBody('commentRangeStart', { id });
    const closing = [inBody('commentRangeEnd', { id }), inBody('r', {}, inBody('commentReference', { id }))];
    if (first && last)
      return [
        { source: first, offset: Math.max(start, first.start), nodes: [opening], opens: true },
        { source: last, offset: Math.min(end, last.end), nodes: closing, opens: false },
      ];
    // An automatic number has no words of its own, and a header takes no comment.
    const source = sources.find((next) => next.element && next.start >= start) ?? sources.find((any) => any.element);
    return source ? [{ source, offset: source.start, nodes: [opening, ...closing], opens: true }] : [];
  });
  // From the end, so that splitting a run leaves the offsets before it true.
  markers.sort((a, b) => b.offset - a.offset || Number(b.opens) - Number(a.opens));
  for (const { source, offset, nodes, opens } of markers) insert(source, offset, nodes, opens);

  for (const { name, root } of [word.main, list]) parts.set(name, serialize(root));
  const zip = new ZipFile();
  for (const [name, content] of parts) zip.addBuffer(content, name);
  zip.end();
  return buffer(zip.outputStream);
}

function insert({ element, start }: Source, offset: number, nodes: Element[], opens: boolean): void {
  const target = element as Element;
  const run = target.parentNode as Element;
  const isText = target.localName === 't';
  if (isText) {
    const text = target.textContent ?? '';
    const rest = run.cloneNode(false);
    for (const properties of children(run, 'rPr')) rest.appendChild(properties.cloneNode(true));
    rest.appendChild(textIn(run, text.slice(offset - start)));
    while (target.nextSibling) rest.appendChild(target.nextSibling);
    target.textContent = text.slice(0, offset - start);
    target.setAttribute('xml:space', 'preserve');
    run.parentNode?.insertBefore(rest, run.nextSibling);
  }
  const next = opens && !isText ? run : run.nextSibling;
  for (const node of nodes) run.parentNode?.insertBefore(node, next);
}

/** An element in the namespace of `sibling`. */
function make(sibling: Element, name: string, attributes: Record<string, string>, content: Element[] = []): Element {
  const { namespaceURI, ownerDocument } = sibling;
  const element = (ownerDocument as XmlDocument).createElementNS(namespaceURI, `w:${name}`);
  for (const [key, value] of Object.entries(attributes)) element.setAttributeNS(namespaceURI, `w:${key}`, value);
  for (const inner of content) element.appendChild(inner);
  return element;
}

function textIn(sibling: Element, text: string): Element {
  const element = make(sibling, 't', {});
  element.setAttribute('xml:space', 'preserve');
  element.textContent = xmlSafe(text);
  return element;
}

const serialize = (root: Element): Buffer =>
  Buffer.from(
    `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${new XMLSerializer().serializeToString(root)}`,
  );

function addCommentsPart(parts: Parts, { main, relationships }: WordPackage): Part {
  function register(list: string, tag: string, attributes: Record<string, string>): void {
    const root = parseXml(
      parts.get(list) ?? '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>',
    );
    const entry = (root.ownerDocument as XmlDocument).createElementNS(root.namespaceURI, tag);
    for (const [key, value] of Object.entries(attributes)) entry.setAttribute(key, value);
    root.appendChild(entry);
    parts.set(list, serialize(root));
  }
  const namespace = main.root.namespaceURI ?? '';
  const isStrict = namespace.includes('purl.oclc.org');
  const kinds = isStrict
    ? 'http://purl.oclc.org/ooxml/officeDocument/relationships'
    : 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const name = posix.join(posix.dirname(main.name), 'comments.xml');
  register(relationships, 'Relationship', { Id: 'houkiComments', Type: `${kinds}/comments`, Target: 'comments.xml' });
  register('[Content_Types].xml', 'Override', { PartName: `/${name}`, ContentType: COMMENTS_TYPE });
  return { name, root: parseXml(`<w:comments xmlns:w="${namespace}"/>`) };
}
