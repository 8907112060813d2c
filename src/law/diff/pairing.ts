import { spanOf } from '../numbering.ts';
import type { Steps } from '../steps.ts';
import { type Block, type BlockKind, captionOf, contentOf, isVacant, sameContent } from './blocks.ts';
import { pairInGaps } from './gaps.ts';
import {
  comparable,
  join,
  type Matching,
  type MatchSlot,
  pairingGroup,
  startMatching,
  uniqueKeyPairs,
  unpaired,
} from './matching.ts';
import { markNearMisses, pairAnywhere } from './search.ts';
import { keepMergedInPlace } from './vacancies.ts';

// A parent has one of each of these, whatever it says.
const SINGLE = new Set<BlockKind>(['title', 'provision', 'enactment', 'preamble', 'paragraphs', 'caption']);
// Characters.
const OPENING = 24;

/** Pairs siblings of two revisions, from the surest evidence to the weakest. Each pass sees what is still unpaired. */
export function* pairSiblings(olds: readonly Block[], news: readonly Block[]): Steps<Matching> {
  const matching = startMatching(olds, news);
  for (const [old, next] of uniqueKeyPairs(matching, singleKey)) join(old, next, 'alike');
  for (const [old, next] of uniqueKeyPairs(matching, numberKey)) {
    if (sameContent(old.block, next.block)) join(old, next, 'identical');
    yield;
  }
  if (isSettled(matching)) return matching;

  for (const { block } of unpaired([...matching.olds, ...matching.news])) {
    contentOf(block);
    yield;
  }
  for (const [old, next] of uniqueKeyPairs(matching, contentKey)) join(old, next, 'identical');
  pairIdenticalNeighbours(matching);
  pairEditedInPlace(matching);
  if (isSettled(matching)) return matching;

  yield* pairAnywhere(matching, { least: 0.6, margin: 0.12 });
  yield* pairInGaps(matching, { least: 0.55 });
  yield* pairAnywhere(matching, { least: 0.55, margin: 0 });
  yield* pairInGaps(matching, { least: 0.3, byPlace: true });
  keepMergedInPlace(matching);
  pairVacancies(matching);
  yield* markNearMisses(matching);
  return matching;
}

const isSettled = ({ olds, news }: Matching): boolean =>
  olds.every((slot) => slot.partner) || news.every((slot) => slot.partner);

const singleKey = (block: Block): string | undefined => (SINGLE.has(block.kind) ? pairingGroup(block) : undefined);

const numberKey = (block: Block): string | undefined => (block.num ? `${pairingGroup(block)}/${block.num}` : undefined);

const contentKey = (block: Block): string | undefined =>
  isVacant(block) ? undefined : `${pairingGroup(block)}/${contentOf(block)}`;

/** Text that occurs several times, as rows of a table do, goes with the neighbour that is already paired. */
function pairIdenticalNeighbours({ olds, news }: Matching): void {
  for (const step of [1, -1]) {
    let expected: MatchSlot | undefined = news.at(step > 0 ? 0 : -1);
    for (const old of step > 0 ? olds : olds.toReversed()) {
      if (expected && !old.partner && !expected.partner && comparable(old.block, expected.block)) {
        if (contentOf(old.block) === contentOf(expected.block)) join(old, expected, 'identical');
      }
      expected = old.partner && news[old.partner.index + step];
    }
  }
}

/** The usual amendment, settled without measuring: the same number with a caption, or opening, that no other has. */
function pairEditedInPlace(matching: Matching): void {
  for (const [old, next] of uniqueKeyPairs(matching, openingKey)) {
    if (old.block.num && old.block.num === next.block.num) join(old, next, 'alike');
  }
}

function openingKey(block: Block): string | undefined {
  const opening = captionOf(block) || (block.text.length >= OPENING ? block.text.slice(0, OPENING) : '');
  return opening && !isVacant(block) ? `${pairingGroup(block)}/${opening}` : undefined;
}

/** What became 削除 under its number, or took over a number that read 削除. */
function pairVacancies(matching: Matching): void {
  const firstNumber = (block: Block): string | undefined =>
    block.num ? `${pairingGroup(block)}/${spanOf(block.num)[0]}` : undefined;
  for (const [old, next] of uniqueKeyPairs(matching, firstNumber)) {
    if (isVacant(old.block) || isVacant(next.block)) join(old, next, 'alike');
  }
}
