/** An element of e-Gov's law XML, in the shape of its "full" JSON. */
export interface LawNode {
  tag: string;
  attr: Record<string, string>;
  children: (LawNode | string)[];
}

export const NO_ATTRIBUTES: LawNode['attr'] = Object.freeze({});

/** A tag as a property name, which V8 interns, so that it compares with literals by identity. */
export const interned = (tag: string): string => Object.keys({ [tag]: 0 })[0] ?? tag;

export const element = (tag: string, ...children: LawNode['children']): LawNode => ({ tag, attr: {}, children });

export const isElement = (child: LawNode | string): child is LawNode => typeof child !== 'string';

export function childOf(node: LawNode, tag: string): LawNode | undefined {
  for (const child of node.children) if (isElement(child) && child.tag === tag) return child;
  return undefined;
}

export function childrenOf(node: LawNode, tag: string): LawNode[] {
  return node.children.filter((child): child is LawNode => isElement(child) && child.tag === tag);
}

/** Every element of one tag below `node`, in document order. */
export function descendantsOf(node: LawNode, tag: string, found: LawNode[] = []): LawNode[] {
  for (const child of node.children) {
    if (!isElement(child)) continue;
    if (child.tag === tag) found.push(child);
    descendantsOf(child, tag, found);
  }
  return found;
}

/** Elements that run on within a line. Any other element is set apart from the text before it. */
export const INLINE_TAGS: ReadonlySet<string> = new Set([
  'Sentence',
  'Ruby',
  'Line',
  'Sup',
  'Sub',
  'QuoteStruct',
  'ArithFormula',
  'Fig',
]);

/** Plain text on one line: ruby readings are left out, and columns and cells stay apart by U+3000. */
export function textOf(node: LawNode | undefined): string {
  if (!node) return '';
  let text = '';
  for (const child of node.children) {
    if (!isElement(child)) text += child;
    else if (child.tag !== 'Rt') {
      const inner = textOf(child);
      text += text && inner && !INLINE_TAGS.has(child.tag) ? `　${inner}` : inner;
    }
  }
  return text;
}

export const childText = (node: LawNode, tag: string): string => textOf(childOf(node, tag));
