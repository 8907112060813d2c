import { type Block, isVacant } from './blocks.ts';
import { Similarity } from './similarity.ts';

/** A block and its index among its siblings. */
export interface MatchSlot {
  index: number;
  block: Block;
  partner: MatchSlot | undefined;
  /** Whether it is known to say the same as its partner. */
  identical: boolean;
  /** Its partner is a guess, or it has none and something comes close. */
  doubtful: boolean;
}

/** Two lists of blocks while they are being paired. */
export interface Matching {
  olds: MatchSlot[];
  news: MatchSlot[];
  similarity: Similarity;
}

export function startMatching(olds: readonly Block[], news: readonly Block[]): Matching {
  const slot = (block: Block, index: number): MatchSlot => ({
    index,
    block,
    partner: undefined,
    identical: false,
    doubtful: false,
  });
  return { olds: olds.map(slot), news: news.map(slot), similarity: new Similarity() };
}

export function join(old: MatchSlot, next: MatchSlot, quality: 'identical' | 'alike' | 'doubtful'): void {
  old.partner = next;
  next.partner = old;
  old.identical = quality === 'identical';
  old.doubtful = quality === 'doubtful';
}

export const unpaired = (slots: readonly MatchSlot[]): MatchSlot[] => slots.filter((slot) => !slot.partner);

/** Blocks pair only within a group: articles with articles, chapters with chapters, the 附則 of one amending law. */
export function pairingGroup({ kind, num, headings }: Block): string {
  if (kind === 'provision') return `${kind}/${num}`;
  return kind === 'heading' ? (headings?.at(-1)?.tag ?? kind) : kind;
}

/** One 削除 reads like any other, so it says nothing of where it came from. */
export function comparable(before: Block, after: Block): boolean {
  if (before.kind !== after.kind || pairingGroup(before) !== pairingGroup(after)) return false;
  return isVacant(before) ? isVacant(after) && before.num === after.num : !isVacant(after);
}

/** The unpaired slots whose key belongs to no other unpaired slot on either side. */
export function uniqueKeyPairs(
  { olds, news }: Matching,
  keyOf: (block: Block) => string | undefined,
): [MatchSlot, MatchSlot][] {
  const index = (slots: readonly MatchSlot[]): Map<string, MatchSlot | undefined> => {
    const holders = new Map<string, MatchSlot | undefined>();
    for (const slot of slots) {
      const key = keyOf(slot.block);
      if (key !== undefined) holders.set(key, holders.has(key) ? undefined : slot);
    }
    return holders;
  };
  const left = unpaired(olds);
  const right = unpaired(news);
  if (left.length === 0 || right.length === 0) return [];
  const others = index(right);
  const pairs: [MatchSlot, MatchSlot][] = [];
  for (const [key, old] of index(left)) {
    const next = others.get(key);
    if (old && next) pairs.push([old, next]);
  }
  return pairs;
}
