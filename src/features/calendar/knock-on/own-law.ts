// What the comparison of a law shows about a citation of its own provisions.
import { memoize } from '../../../cache.ts';
import { type Block, type BlockKind, isVacant, lineage } from '../../../law/diff/blocks.ts';
import type { Change } from '../../../law/diff/compare.ts';
import { parseNumeral } from '../../../law/numerals.ts';
import { type Cited, type CitedList, depthOf, type Level, type Step } from './lists.ts';

const KINDS: Partial<Record<Level, BlockKind>> = { 条: 'article', 項: 'paragraph', 号: 'item', letter: 'subitem' };
/** Words after which a bare number may be another law's. */
const OTHER_LAW = /(?:[法律令則約]|）)(?:附則)?(?:第|別表|$)|「[^」]*$/;

const changeByBlock = memoize((changes: readonly Change[]) => {
  const below = (change: Change): Change[] => [change, ...change.children.flatMap(below)];
  return new Map(changes.flatMap(below).flatMap((change) => (change.before ? [[change.before, change] as const] : [])));
});

/** Whether a list is surely of the main provision that its line stands in. */
export function citesOwnLaw({ lead, written, members }: CitedList, line: Block): boolean {
  if (line.kind === 'row' || lineage(line)[1]?.num !== 'main' || /同|附則/.test(written)) return false;
  // 第三項 may go on from an article cited earlier, and an item's numbers from the law that its lead names.
  const standsAlone = /^(?:第[^項号]+条|[前次])/.test(members[0]?.first.written ?? '') || !/[条項]/.test(lead);
  const leads = lineage(line).filter((above) => above !== line && !above.unit);
  return standsAlone && ![lead, ...leads.map(({ text }) => text)].some((text) => OTHER_LAW.test(text));
}

/** The blocks that a list takes in, were it of the line's own law. Undefined if that law lacks one. */
export function blocksCited({ members }: CitedList, line: Block): Block[] | undefined {
  const blocks: Block[] = [];
  for (const { first, last } of members) {
    const [start, ...rest] = blocksAt(first, blocks.at(-1) ?? line, line);
    const end = last && start ? blocksAt(last, start, line).at(-1) : (rest.at(-1) ?? start);
    if (!start || !end) return undefined;
    const run = start.parent === end.parent && start.kind === end.kind ? siblingsOf(start) : [start, end];
    blocks.push(...run.slice(run.indexOf(start), run.indexOf(end) + 1).filter((block) => !isVacant(block)));
  }
  return blocks;
}

/** Whether the amendment makes the old blocks into the new, in any order. Undefined where a pairing is a guess. */
export function become(old: Block[], now: Block[], changes: readonly Change[], line: Block): boolean | undefined {
  const byBlock = changeByBlock(changes);
  const next = (block: Block): Block | undefined => {
    const change = byBlock.get(block);
    if (change) return change.elsewhere ?? (change.type === 'deleted' ? undefined : change.after);
    if (!block.parent || block.kind === 'provision') return provisionLike(block, line);
    return next(block.parent)?.children.find(({ kind, num }) => kind === block.kind && num === block.num);
  };
  // An article of one paragraph is cited as that paragraph once it has two.
  const formsOf = (block: Block): Block[] => {
    const paragraphs = childrenOf(block, 'paragraph');
    return paragraphs.length === 1 ? [block, ...paragraphs] : [block];
  };
  const cited = new Set<Block | undefined>(now.flatMap(formsOf));
  if (old.length === now.length && old.every((block) => formsOf(block).some((form) => cited.has(next(form)))))
    return true;
  return old.some((block) => lineage(block).some((one) => byBlock.get(one)?.doubtful)) ? undefined : false;
}

const provisionLike = ({ num }: Pick<Block, 'num'>, line: Block): Block | undefined =>
  lineage(line)[0]?.children.find((one) => one.kind === 'provision' && one.num === num);

const childrenOf = (block: Block | undefined, kind: BlockKind): Block[] =>
  block?.children.filter((child) => child.kind === kind) ?? [];

const siblingsOf = (block: Block): Block[] => childrenOf(block.parent, block.kind);

/** Several for 前二項. What a citation leaves out is taken from `previous`. */
function blocksAt({ written, steps }: Cited, previous: Block, line: Block): Block[] {
  const [head, ...rest] = steps;
  const kind = head && KINDS[head.level];
  if (!head || !kind || written.startsWith('同')) return [];
  let found: Block[];
  if (head.numbers.length === 0) found = neighbours(head, kind, line);
  else if (kind !== 'article') found = childAt(holderOf(head, previous), head);
  else found = childAt(written.startsWith('附則') ? lineage(line)[1] : provisionLike({ num: 'main' }, line), head);
  return rest.reduce((above, step) => childAt(above[0], step), found);
}

function holderOf(step: Step, previous: Block): Block | undefined {
  const above = Object.entries(KINDS).filter(([level]) => depthOf(level as Level) < depthOf(step.level));
  return lineage(previous).findLast((block) => above.some(([, kind]) => kind === block.kind));
}

function neighbours({ written }: Step, kind: BlockKind, line: Block): Block[] {
  const own = lineage(line).find((block) => block.kind === kind);
  if (!own) return [];
  const siblings = siblingsOf(own);
  const at = siblings.indexOf(own);
  if (written.startsWith('次')) return siblings.slice(at + 1, at + 2);
  return siblings.slice(Math.max(0, at - (parseNumeral(written.slice(1, -1)) || 1)), at);
}

function childAt(parent: Block | undefined, { level, numbers, written }: Step): Block[] {
  const kind = KINDS[level];
  if (!kind) return [];
  const holder = kind === 'item' && parent?.kind === 'article' ? childrenOf(parent, 'paragraph')[0] : parent;
  return childrenOf(holder, kind).filter(({ num, label }) =>
    kind === 'subitem' ? label === written : num === numbers.join('_'),
  );
}
