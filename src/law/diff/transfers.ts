import type { Steps } from '../steps.ts';
import type { Block } from './blocks.ts';
import type { Change } from './compare.ts';
import { startMatching } from './matching.ts';
import { pairAnywhere } from './search.ts';

// Shorter lines recur all over a law.
const MIN_CHARS = 25;

/** Finds the paragraphs and items that left one article for another, as definitions do when a law is reorganised. */
export function* noteTransfers(provision: Change): Steps<void> {
  const gone = new Map<Block, Change>();
  const come = new Map<Block, Change>();
  const collect = (change: Change): void => {
    const { before, after, doubtful } = change;
    if (isTraceable(before) && (!after || doubtful)) gone.set(before, change);
    if (isTraceable(after) && !before) come.set(after, change);
    change.children.forEach(collect);
  };
  collect(provision);

  const matching = startMatching([...gone.keys()], [...come.keys()]);
  yield* pairAnywhere(matching, { least: 0.55, margin: 0.1 });
  for (const { block, partner } of matching.olds) {
    const deleted = gone.get(block);
    const added = partner && come.get(partner.block);
    if (!deleted || !added) continue;
    deleted.elsewhere = added.after;
    added.elsewhere = block;
  }
}

const isTraceable = (block: Block | undefined): block is Block =>
  (block?.kind === 'paragraph' || block?.kind === 'item') && block.text.length >= MIN_CHARS;
