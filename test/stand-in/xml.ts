import { isElement, type LawNode } from '../../src/law/tree.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string): string => text.replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);

export function toXml({ tag, attr, children }: LawNode): string {
  const attributes = Object.entries(attr).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const inner = children.map((child) => (isElement(child) ? toXml(child) : escaped(child))).join('');
  return `<${tag}${attributes.join('')}${inner ? `>${inner}</${tag}>` : '/>'}`;
}

/** XML that goes into an envelope as it stands. */
export class Markup {
  readonly xml: string;

  constructor(xml: string) {
    this.xml = xml;
  }
}

/** A JSON value as e-Gov's XML gives it: the items of `laws` are each a `law`, and null is an empty element. */
export function envelope(tag: string, value: unknown): string {
  if (value === null || value === undefined) return `<${tag}/>`;
  if (value instanceof Markup) return `<${tag}>${value.xml}</${tag}>`;
  if (typeof value !== 'object') return `<${tag}>${escaped(`${value}`)}</${tag}>`;
  const children = Object.entries(value).map(([name, child]) =>
    envelope(Array.isArray(value) ? tag.slice(0, -1) : name, child),
  );
  return `<${tag}>${children.join('')}</${tag}>`;
}
