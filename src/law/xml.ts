/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { MAX_NESTING, MalformedLaw } from './limits.ts';
import { interned, type LawNode, NO_ATTRIBUTES } from './tree.ts';

// The largest real law has some 300,000. Each takes memory, however short it is.
const MAX_ELEMENTS = 3_000_000;
// ASCII only: a lone U+3000 is text that e-Gov keeps.
function isIndentation(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) > 0x20) return false;
  return true;
}

// The schema has some 150 tags.
const MAX_SHARED_TAGS = 1000;
const tags = new Map<string, string>();

function shared(tag: string): string {
  const known = tags.get(tag);
  if (known !== undefined || tags.size >= MAX_SHARED_TAGS) return known ?? tag;
  const first = interned(tag);
  tags.set(first, first);
  return first;
}

// The open elements, and their children so far in one list. An element gets its own array only when it closes,
// because V8 gives an array that grows by `push` room for 17 items, and most elements have one child.
const open: { node: LawNode; firstChild: number }[] = [];
const children: (LawNode | string)[] = [];
let elements = 0;

// One parser serves all laws. A new one for each is a quarter slower, since V8 compiles its callbacks again.
let parser = newParser();

function newParser(): Parser {
  return new Parser()
    .on('openTag', (tag, attributes, decode) => {
      if (open.length >= MAX_NESTING) throw new MalformedLaw('nesting', `> ${MAX_NESTING}`);
      if (++elements > MAX_ELEMENTS) throw new MalformedLaw('structure', `> ${MAX_ELEMENTS} elements`);
      const written = attributes();
      let attr: LawNode['attr'] = NO_ATTRIBUTES;
      for (const name in written) {
        attr = written;
        if (attr[name]?.includes('&')) attr[name] = decode(attr[name]);
      }
      const node: LawNode = { tag: shared(tag), attr, children };
      open.push({ node, firstChild: children.push(node) });
    })
    .on('closeTag', () => {
      const closed = open.pop();
      if (closed) closed.node.children = children.splice(closed.firstChild);
    })
    .on('text', (text, decode) => {
      if (open.length > 0 && !isIndentation(text)) children.push(decode(text));
    })
    .on('cdata', (text) => children.push(text))
    .on('attention', (declaration) => {
      throw new MalformedLaw('doctype', declaration.slice(0, 40));
    })
    .on('error', refuse)
    .on('warn', refuse);
}

/** Parses law XML, whole or in pieces, into the tree that e-Gov's own JSON gives for it. */
export function parseXml(xml: string | Iterable<string>): LawNode {
  try {
    let isFirst = true;
    for (const piece of typeof xml === 'string' ? [xml] : xml) {
      parser.write(isFirst ? piece.trimStart() : piece);
      isFirst = false;
    }
    parser.end();
    const [root, second] = children;
    if (typeof root !== 'object' || second || open.length > 0) throw new MalformedLaw('syntax', 'root element');
    return root;
  } catch (error) {
    parser = newParser();
    throw error;
  } finally {
    open.length = 0;
    children.length = 0;
    elements = 0;
  }
}

function refuse(error: Error): never {
  throw new MalformedLaw('syntax', error.message);
}
