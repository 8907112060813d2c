// What an address without a law's name takes from the phrase before it, or from the one whose brackets it stands in.
import { compareNums } from '../../law/numbering.ts';
import { matchesAt } from '../grammar/characters.ts';
import { isDivisionLevel, type Phrase, RANK, type Step } from '../grammar/phrase.ts';
import type { Frame } from './frame.ts';
import { type Reading, wholeOf } from './reading.ts';

export interface PhraseReading extends Reading {
  /** Counted from where it stands (前条, 第二項), so it hands no law on to the next in a list. */
  local: boolean;
  /** It points at a row or a form, which has no address. */
  silent: boolean;
  frame: Frame;
  /** For 第九条において準用する民法第五条 and what follows it in a list: 第九条. */
  applier: Reading | undefined;
}

const APPLIES = /において(?:読み替えて)?準用する(?!場合)/y;

/** The place that a phrase counts from, given its `leader`; undefined when it starts afresh in the frame's law. */
export function inherited(
  text: string,
  phrase: Phrase,
  leader: PhraseReading | undefined,
  frame: Frame,
): Reading | undefined {
  const [first] = phrase.steps;
  if (phrase.suppl || !first) return inheritedSuppl(leader, frame);
  if (RANK[first.level] > RANK.article)
    return leader && continues(leader, first, !phrase.previous) ? leader : frame.here;
  if (phrase.previous && leader && !leader.local && leavesLaw(text, phrase, first, leader))
    return leader.applier ?? (frame.main.target.law.kind === 'self' ? frame.main : leader);
  const isDivision = isDivisionLevel(first.level);
  const isOwnMain = leader?.target.law.kind === 'self' && !leader.target.suppl && !frame.here.target.suppl;
  if (leader && (isDivision && isOwnMain ? leader.target.divisions : !leader.local)) return leader;
  // A bare 第三節 lies in the chapter where it is written.
  const isNearby =
    (leader && phrase.endsRange) || (isDivision && first.level !== 'Part' && frame.here.target.divisions);
  return isNearby ? frame.here : undefined;
}

/** 民法第五条及び附則第二条 is 民法's 附則, unless it is written in a 附則, which then means itself. */
function inheritedSuppl(leader: PhraseReading | undefined, frame: Frame): Reading {
  if (!leader || leader.local) return frame.suppl;
  const { law, version, suppl } = leader.target;
  if (suppl || leader.reason === 'amendment') return leader;
  if (law.kind !== 'other' || frame.here.target.suppl) return frame.suppl;
  return { target: wholeOf(law, version, true), reason: leader.reason };
}

/** In 第五条第一項及び第二項 the second is article 5's; in 第五条及び第二項 it is the citing article's. */
function continues({ target }: Reading, { level }: Step, isHost: boolean): boolean {
  if (isHost) return !!(target.article ?? target.paragraph ?? target.appendix);
  const { paragraph, item, subitems } = target.through ?? target;
  if (level === 'paragraph') return paragraph !== undefined;
  return level === 'item' ? item !== undefined : subitems !== undefined;
}

/** Lists ascend, so a lower number has left the law of the one before it. So has a second article that applies it. */
function leavesLaw(text: string, phrase: Phrase, { level, num }: Step, { target, applier }: PhraseReading): boolean {
  if (level !== 'article' || phrase.endsRange || !target.article || target.law.kind !== 'other' || target.suppl)
    return false;
  const descends = compareNums(num, target.article) < 0;
  return applier
    ? descends || matchesAt(APPLIES, text, phrase.after)
    : descends && text.endsWith('並びに', phrase.start);
}
