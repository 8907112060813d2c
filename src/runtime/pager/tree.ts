// A tree as a list of parts, so that it can be cut between whole nodes.
import { isElement, type LawNode } from '../../law/tree.ts';
import { jsonBytes, REPLY_BYTES, sliceText } from '../reply-size.ts';

export interface Part {
  /** From the root down. */
  ancestors: LawNode[];
  content: LawNode | string;
  /** How many of `ancestors` the previous part has too. */
  continued: number;
}

// Larger nodes are opened. A page is then at least three quarters full, and a part fits beside any notices.
const PART_BYTES = REPLY_BYTES / 4;
const PART_CHARS = PART_BYTES / 3;

export function splitTree(root: LawNode): Part[] {
  const parts: Part[] = [];
  let continued = 0;
  function add(content: LawNode | string, ancestors: LawNode[]): void {
    if (jsonBytes(content) <= PART_BYTES || (isElement(content) && content.children.length === 0)) {
      parts.push({ ancestors, content, continued });
    } else if (isElement(content)) {
      const inside = [...ancestors, content];
      for (const child of content.children) add(child, inside);
    } else {
      const head = sliceText(content, 0, Math.min(PART_CHARS, content.length >> 1));
      add(head, ancestors);
      add(content.slice(head.length), ancestors);
    }
    continued = ancestors.length;
  }
  add(root, []);
  return parts;
}

/** Consecutive parts as one tree. A text that was split is one string again. */
export function joinParts(parts: Part[]): LawNode {
  const top: LawNode['children'] = [];
  const open: LawNode[] = [];
  for (const { ancestors, content, continued } of parts) {
    open.splice(continued);
    for (const ancestor of ancestors.slice(open.length)) {
      const copy = { ...ancestor, children: [] };
      (open.at(-1)?.children ?? top).push(copy);
      open.push(copy);
    }
    const siblings = open.at(-1)?.children ?? top;
    const continuesText = typeof content === 'string' && typeof siblings.at(-1) === 'string';
    siblings.push(continuesText ? `${siblings.pop()}${content}` : content);
  }
  return top[0] as LawNode;
}
