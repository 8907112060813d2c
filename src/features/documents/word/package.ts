// The XML of a Word file. Names are matched without their prefix, which serves both strict and transitional files.
import { posix } from 'node:path';
import { DOMParser, type Element, onErrorStopParsing } from '@xmldom/xmldom';
import type { Parts } from '../office-parts.ts';

export interface Part {
  name: string;
  root: Element;
}

export interface WordPackage {
  main: Part;
  /** The name of the part that lists what the main one refers to. */
  relationships: string;
  /** The parts of one kind that the main one refers to: `styles`, `footnotes`, `header`. */
  related(kind: string): Part[];
}

export const parseXml = (xml: Buffer | string): Element =>
  new DOMParser({ onError: onErrorStopParsing }).parseFromString(xml.toString().replace(/^\ufeff/, ''), 'text/xml')
    .documentElement as Element;

export function children(parent: Element | undefined, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling)
    if (node.nodeType === node.ELEMENT_NODE && (!name || node.localName === name)) found.push(node as Element);
  return found;
}

export const child = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((element, name) => children(element, name)[0], parent);

export const attribute = (element: Element | undefined, name: string): string | undefined =>
  element?.getAttributeNS(element.namespaceURI, name) ?? undefined;

/** The `w:val` of a descendant. */
export const setting = (parent: Element | undefined, ...path: string[]): string | undefined =>
  attribute(child(parent, ...path), 'val');

/** Undefined if the parts are not those of a Word file. */
export function openWord(parts: Parts): WordPackage | undefined {
  function targets(list: string, folder: string, kind: string): Part[] {
    const xml = parts.get(list);
    return children(xml && parseXml(xml))
      .filter((entry) => entry.getAttribute('Type')?.endsWith(`/${kind}`))
      .map((entry) => {
        const name = posix.resolve('/', folder, entry.getAttribute('Target') ?? '').slice(1);
        const part = parts.get(name);
        if (!part) throw new Error(`${name} is missing`);
        return { name, root: parseXml(part) };
      });
  }
  const [main] = targets('_rels/.rels', '', 'officeDocument');
  if (main?.root.localName !== 'document') return undefined;
  const { dir, base } = posix.parse(main.name);
  const relationships = posix.join(dir, '_rels', `${base}.rels`);
  return { main, relationships, related: (kind) => targets(relationships, dir, kind) };
}
