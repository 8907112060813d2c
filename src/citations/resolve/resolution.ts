import type { Address } from '../../law/address/address.ts';
import { isDivisionLevel, type Level, RANK, type Step } from '../grammar/phrase.ts';
import type { LawPointer, Target, UnresolvedReason } from '../types.ts';

/** What a phrase says. With a `reason`, `target` is only as much as could be read. */
export interface Resolution {
  target: Target;
  reason: UnresolvedReason | undefined;
}

export const SELF: LawPointer = { kind: 'self' };
const UNKNOWN: LawPointer = { kind: 'other', title: undefined, num: undefined };

/** A law, or a 附則, as a whole. Every target is made here, so that all have one shape. */
export function wholeOf(law: LawPointer, version?: Target['version'], suppl?: Target['suppl']): Target {
  return {
    law,
    version,
    suppl,
    divisions: undefined,
    appendix: undefined,
    article: undefined,
    paragraph: undefined,
    item: undefined,
    subitems: undefined,
    through: undefined,
    except: undefined,
    part: undefined,
  };
}

export const settled = (target: Target): Resolution => ({ target, reason: undefined });

export const failed = (reason: UnresolvedReason): Resolution => ({ target: wholeOf(UNKNOWN), reason });

/** A new target with the levels of `from` above `level`. */
export function above(from: Target, level: Level): Target {
  const target = wholeOf(from.law, from.version, from.suppl);
  const rank = RANK[level];
  if (rank < RANK.article) {
    const divisions = from.divisions?.filter(({ tag }) => RANK[tag] < rank);
    target.divisions = divisions?.length ? divisions : undefined;
  }
  if (rank > RANK.article) {
    target.article = from.article;
    target.appendix = from.appendix;
  }
  if (rank > RANK.paragraph) target.paragraph = from.paragraph;
  if (rank > RANK.item) {
    target.item = from.item;
    target.subitems = from.subitems;
  }
  return target;
}

/** A new target with the levels of `from` down to `level`. */
export function downTo(from: Target, level: Level): Target {
  const target = above(from, level);
  if (isDivisionLevel(level)) target.divisions = from.divisions?.filter(({ tag }) => RANK[tag] <= RANK[level]);
  else if (level === 'appendix') target.appendix = from.appendix;
  else if (level === 'article') target.article = from.article;
  else if (level === 'paragraph') target.paragraph = from.paragraph;
  else if (level === 'item') target.item = from.item;
  return target;
}

export function copyOf(from: Target): Target {
  const target = above(from, 'subitem');
  target.divisions = from.divisions;
  target.through = from.through;
  target.part = from.part;
  return target;
}

/** Adds a numbered step to a target that its caller owns. */
export function descend(target: Target, { level, num }: Step): void {
  if (isDivisionLevel(level)) target.divisions = [...(target.divisions ?? []), { tag: level, num }];
  else if (level === 'appendix') target.appendix = num;
  else if (level === 'paragraph') target.paragraph = Number(num);
  else if (level === 'item') target.item = num;
  else if (level === 'subitem') {
    // A title replaces the one of its own kind, and whatever stood under that: イ（１）及び（２）, イ（１）及びロ.
    const titles = target.subitems ?? [];
    const sibling = titles.findIndex((title) => kindOf(title) === kindOf(num));
    target.subitems = [...(sibling < 0 ? titles : titles.slice(0, sibling)), num];
  } else {
    target.article = num;
    target.divisions = undefined;
  }
}

export function addressOf({ article, paragraph, item, subitems, appendix, divisions }: Address): Address {
  return { article, paragraph, item, subitems, appendix, divisions };
}

const kindOf = (title: string): string =>
  title
    .normalize('NFKC')
    .replace(/\d+/, '1')
    .replace(/[a-z]+/, 'i')
    .replace(/[ァ-ヺ]/, 'イ')
    .replace(/[一-鿿]+/, '一');
