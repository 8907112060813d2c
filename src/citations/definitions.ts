import { type Passage, type Position, passagesOf } from '../law/passages.ts';
import type { Statute, Unit } from '../law/statute.ts';
import { termsOfUnit } from './grammar/terms.ts';
import { holdsAt, scopeOf } from './scopes.ts';
import type { Definition } from './types.ts';

const BORROWS_TERMS = /用語(?:の意義)?は、?.{0,300}?(?:例による|と同一の意義|定めるところによる)/;

/** The terms that one unit defines, in text order. */
export function definitionsIn(statute: Statute, unit: Unit): Definition[] {
  const passages = passagesOf(statute.node(unit));
  return termsOfUnit(passages).flatMap(
    ({ term, style, start, end, scopeWords, quoted, passage, index }): Definition[] => {
      if (quoted) return [];
      const { paragraph, item, subitems } = passage;
      const scope = scopeOf(statute, unit, passage, scopeWords);
      const text = passage.text.slice(start, end) + (style === 'bracket' ? '' : listUnder(passages, index));
      return [{ term, style, unit, passage: index, paragraph, item, subitems, text, scope }];
    },
  );
}

export const governs = ({ scope, unit: home }: Definition, unit: Unit, at: Partial<Position> = {}): boolean =>
  holdsAt(scope, home, unit, at);

/** Smaller for a definition that holds in fewer places, and so prevails over a wider one of the same term. */
export function breadthOf({ scope }: Definition): number {
  if (scope.reach !== 'places') return scope.reach === 'law' ? 4 : 3;
  if (scope.places.some(({ divisions }) => divisions)) return 2;
  return scope.places.every(({ paragraph }) => paragraph) ? 0 : 1;
}

/** The opening article, if any, in which an order says that it uses its Act's terms. */
export function borrowingClause(statute: Statute): Unit | undefined {
  return statute.units
    .slice(0, 6)
    .find((unit) => passagesOf(statute.node(unit)).some(({ text }) => BORROWS_TERMS.test(text) && !/各号/.test(text)));
}

/** 次に掲げるものをいう says nothing without the lines under it. */
function listUnder(passages: readonly Passage[], index: number): string {
  const depthOf = ({ item, subitems }: Passage): number => (item ? 1 + subitems.length : 0);
  const head = passages[index];
  if (!head || !/次[のに]|左[のに]/.test(head.text)) return '';
  let text = '';
  for (let at = index + 1, line = passages[at]; line && depthOf(line) > depthOf(head); line = passages[++at])
    text += `\n${line.label}　${line.text}`;
  return text;
}
