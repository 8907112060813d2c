import { spanOf } from '../numbering.ts';
import type { Steps } from '../steps.ts';
import { type Block, type BlockKind, captionOf, contentOf, isVacant, sameContent } from './blocks.ts';
import { type Board, boardOf, comparable, familyOf, join, type Seat, soleHolders, unpaired } from './board.ts';
import { pairInGaps } from './gaps.ts';
import { doubtNearMisses, pairAnywhere } from './search.ts';

// A parent has one of each of these, whatever it says.
const SINGLE = new Set<BlockKind>(['title', 'provision', 'enactment', 'preamble', 'paragraphs', 'caption']);
// Characters.
const OPENING = 24;

/** Pairs siblings of two revisions, from the surest evidence to the weakest. Each pass sees what is still unpaired. */
export function* pairSiblings(olds: readonly Block[], news: readonly Block[]): Steps<Board> {
  const board = boardOf(olds, news);
  for (const [old, next] of soleHolders(board, singleKey)) join(old, next, 'alike');
  for (const [old, next] of soleHolders(board, numberKey)) {
    if (sameContent(old.block, next.block)) join(old, next, 'identical');
    yield;
  }
  if (isSettled(board)) return board;

  for (const { block } of unpaired([...board.olds, ...board.news])) {
    contentOf(block);
    yield;
  }
  for (const [old, next] of soleHolders(board, contentKey)) join(old, next, 'identical');
  pairIdenticalNeighbours(board);
  pairEditedInPlace(board);
  if (isSettled(board)) return board;

  yield* pairAnywhere(board, { least: 0.6, margin: 0.12 });
  yield* pairInGaps(board, { least: 0.55 });
  yield* pairAnywhere(board, { least: 0.55, margin: 0 });
  yield* pairInGaps(board, { least: 0.3, byPlace: true });
  pairVacancies(board);
  yield* doubtNearMisses(board);
  return board;
}

const isSettled = ({ olds, news }: Board): boolean =>
  olds.every((seat) => seat.partner) || news.every((seat) => seat.partner);

const singleKey = (block: Block): string | undefined => (SINGLE.has(block.kind) ? familyOf(block) : undefined);

const numberKey = (block: Block): string | undefined => (block.num ? `${familyOf(block)}/${block.num}` : undefined);

const contentKey = (block: Block): string | undefined =>
  isVacant(block) ? undefined : `${familyOf(block)}/${contentOf(block)}`;

/** Text that occurs several times, as rows of a table do, goes with the neighbour that is already paired. */
function pairIdenticalNeighbours({ olds, news }: Board): void {
  for (const step of [1, -1]) {
    let expected: Seat | undefined = news.at(step > 0 ? 0 : -1);
    for (const old of step > 0 ? olds : olds.toReversed()) {
      if (expected && !old.partner && !expected.partner && comparable(old.block, expected.block)) {
        if (contentOf(old.block) === contentOf(expected.block)) join(old, expected, 'identical');
      }
      expected = old.partner && news[old.partner.index + step];
    }
  }
}

/** The usual amendment, settled without measuring: the same number with a caption, or opening, that no other has. */
function pairEditedInPlace(board: Board): void {
  for (const [old, next] of soleHolders(board, openingKey)) {
    if (old.block.num && old.block.num === next.block.num) join(old, next, 'alike');
  }
}

function openingKey(block: Block): string | undefined {
  const opening = captionOf(block) || (block.text.length >= OPENING ? block.text.slice(0, OPENING) : '');
  return opening && !isVacant(block) ? `${familyOf(block)}/${opening}` : undefined;
}

/** What became 削除 under its number, or took over a number that read 削除. */
function pairVacancies(board: Board): void {
  const firstNumber = (block: Block): string | undefined =>
    block.num ? `${familyOf(block)}/${spanOf(block.num)[0]}` : undefined;
  for (const [old, next] of soleHolders(board, firstNumber)) {
    if (isVacant(old.block) || isVacant(next.block)) join(old, next, 'alike');
  }
}
