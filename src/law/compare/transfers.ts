import type { Block } from './blocks.ts';
import { boardOf } from './board.ts';
import type { Change } from './compare.ts';
import { pairAnywhere } from './search.ts';
import type { Steps } from './steps.ts';

// Shorter lines recur all over a law.
const SHORTEST = 25;

/** Finds the paragraphs and items that left one article for another, as definitions do when a law is reorganised. */
export function* noteTransfers(provision: Change): Steps<void> {
  const gone = new Map<Block, Change>();
  const come = new Map<Block, Change>();
  const collect = (change: Change): void => {
    const block = change.after ?? change.before;
    if ((block?.kind === 'paragraph' || block?.kind === 'item') && block.text.length >= SHORTEST) {
      if (!change.after || change.doubtful) gone.set(block, change);
      if (!change.before) come.set(block, change);
    }
    change.children.forEach(collect);
  };
  collect(provision);

  const board = boardOf([...gone.keys()], [...come.keys()]);
  yield* pairAnywhere(board, { least: 0.55, margin: 0.1 });
  for (const { block, partner } of board.olds) {
    const deleted = gone.get(block);
    const added = partner && come.get(partner.block);
    if (!deleted || !added) continue;
    deleted.elsewhere = added.after;
    added.elsewhere = block;
  }
}
