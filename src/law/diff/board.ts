import { type Block, isVacant } from './blocks.ts';
import { Likeness } from './likeness.ts';

/** A block and its index among its siblings. */
export interface Seat {
  index: number;
  block: Block;
  partner: Seat | undefined;
  /** Whether it is known to say the same as its partner. */
  identical: boolean;
  /** Its partner is a guess, or it has none and something comes close. */
  doubtful: boolean;
}

/** Two lists of blocks while they are being paired. */
export interface Board {
  olds: Seat[];
  news: Seat[];
  likeness: Likeness;
}

export function boardOf(olds: readonly Block[], news: readonly Block[]): Board {
  const seat = (block: Block, index: number): Seat => ({
    index,
    block,
    partner: undefined,
    identical: false,
    doubtful: false,
  });
  return { olds: olds.map(seat), news: news.map(seat), likeness: new Likeness() };
}

export function join(old: Seat, next: Seat, quality: 'identical' | 'alike' | 'doubtful'): void {
  old.partner = next;
  next.partner = old;
  old.identical = quality === 'identical';
  old.doubtful = quality === 'doubtful';
}

export const unpaired = (seats: readonly Seat[]): Seat[] => seats.filter((seat) => !seat.partner);

/** Blocks pair only within a family: articles with articles, chapters with chapters, the 附則 of one amending law. */
export function familyOf({ kind, num, headings }: Block): string {
  if (kind === 'provision') return `${kind}/${num}`;
  return kind === 'heading' ? (headings?.at(-1)?.tag ?? kind) : kind;
}

/** One 削除 reads like any other, so it says nothing of where it came from. */
export function comparable(before: Block, after: Block): boolean {
  if (before.kind !== after.kind || familyOf(before) !== familyOf(after)) return false;
  return isVacant(before) ? isVacant(after) && before.num === after.num : !isVacant(after);
}

/** The unpaired seats whose key belongs to no other unpaired seat on either side. */
export function soleHolders({ olds, news }: Board, keyOf: (block: Block) => string | undefined): [Seat, Seat][] {
  const index = (seats: readonly Seat[]): Map<string, Seat | undefined> => {
    const holders = new Map<string, Seat | undefined>();
    for (const seat of seats) {
      const key = keyOf(seat.block);
      if (key !== undefined) holders.set(key, holders.has(key) ? undefined : seat);
    }
    return holders;
  };
  const left = unpaired(olds);
  const right = unpaired(news);
  if (left.length === 0 || right.length === 0) return [];
  const others = index(right);
  const pairs: [Seat, Seat][] = [];
  for (const [key, old] of index(left)) {
    const next = others.get(key);
    if (old && next) pairs.push([old, next]);
  }
  return pairs;
}
