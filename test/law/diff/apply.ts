import type { Block } from '../../../src/law/diff/blocks.ts';
import { type Change, isChanged } from '../../../src/law/diff/compare.ts';
import { isKept, type Segment } from '../../../src/law/diff/words.ts';

/** The text of a block and of those below it. */
export type Text = Pick<Block, 'kind' | 'num' | 'label' | 'text'> & { readonly children: readonly Text[] };

/**
 * Amends old text as a comparison reports. Of the new revision it reads only numbers and the changed words, so getting
 * the new text back shows that the report leaves nothing out. Throws where a change does not fit the old text.
 */
export function applyChanges(old: Text | undefined, change: Change): Text {
  if (!change.after) throw new Error('A deleted block has no text');
  const { kind, num, label } = change.after;
  const reported = change.children.filter(isChanged);
  const taken = new Set(reported.map(({ from }) => from));
  const children: Text[] = [];
  const untouched = (old?.children ?? []).filter((_, index) => !taken.has(index)).values();
  for (const child of reported) {
    if (!child.after) continue;
    while (children.length < child.to) {
      const next = untouched.next();
      if (next.done) throw new Error(`Nothing stands before ${child.after.label}`);
      children.push(next.value);
    }
    children.push(applyChanges(old?.children[child.from], child));
  }
  return { kind, num, label, text: applyWords(old?.text ?? '', change.words), children: [...children, ...untouched] };
}

function applyWords(old: string, words: readonly Segment[]): string {
  let text = '';
  let at = 0;
  for (const segment of words) {
    if (!old.startsWith(segment.before, at)) throw new Error(`The old text lacks ${segment.before}`);
    text += isKept(segment) ? old.slice(at, at + segment.before.length) : segment.after;
    at += segment.before.length;
  }
  return text + old.slice(at);
}
