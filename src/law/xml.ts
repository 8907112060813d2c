/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { MAX_NESTING, MalformedLaw } from './limits.ts';
import type { LawNode } from './tree.ts';

// The largest real law has some 300,000. Each takes memory, however short it is.
const MAX_ELEMENTS = 3_000_000;
// ASCII only: a lone U+3000 is text that e-Gov keeps.
const INDENTATION = /^[ \t\r\n]*$/;

/** Parses law XML into the tree that e-Gov's own JSON gives for it. */
export function parseXml(xml: string): LawNode {
  const document: LawNode = { tag: '', attr: {}, children: [] };
  const ancestors: LawNode[] = [];
  let current = document;
  let elements = 0;

  new Parser()
    .on('openTag', (tag, attributes, decode) => {
      if (ancestors.length >= MAX_NESTING) throw new MalformedLaw('nesting', `> ${MAX_NESTING}`);
      if (++elements > MAX_ELEMENTS) throw new MalformedLaw('structure', `> ${MAX_ELEMENTS} elements`);
      const attr = attributes() || {};
      for (const name in attr) if (attr[name]?.includes('&')) attr[name] = decode(attr[name]);
      const node: LawNode = { tag, attr, children: [] };
      current.children.push(node);
      ancestors.push(current);
      current = node;
    })
    .on('closeTag', () => {
      current = ancestors.pop() ?? document;
    })
    .on('text', (text, decode) => {
      if (current !== document && !INDENTATION.test(text)) current.children.push(decode(text));
    })
    .on('cdata', (text) => current.children.push(text))
    .on('attention', (declaration) => {
      throw new MalformedLaw('doctype', declaration.slice(0, 40));
    })
    .on('error', refuse)
    .on('warn', refuse)
    .parse(xml.trimStart());

  const [root, second] = document.children;
  if (typeof root !== 'object' || second || current !== document) throw new MalformedLaw('syntax', 'root element');
  return root;
}

function refuse(error: Error): never {
  throw new MalformedLaw('syntax', error.message);
}
