// What an address without a law's name takes from the phrase before it, or from the one whose brackets it stands in.
import { ORIGINAL } from '../../law/address/address.ts';
import { compareNums } from '../../law/numbering.ts';
import { matchesAt } from '../grammar/characters.ts';
import { isDivisionLevel, type Phrase, RANK, type Step } from '../grammar/phrase.ts';
import { covers } from '../places.ts';
import { type Frame, isSameLaw } from './frame.ts';
import { type Resolution, wholeOf } from './resolution.ts';
import { isAmendingArticle } from './wording.ts';

export interface PhraseResolution extends Resolution {
  /** Counted from where it stands (前条, 第二項), so it hands no law on to the next in a list. */
  local: boolean;
  /** It points at a row or a form, which has no address. */
  silent: boolean;
  frame: Frame;
  /** For 第九条において準用する民法第五条 and what follows it in a list: 第九条. */
  applier: Resolution | undefined;
}

const APPLIES = /において(?:読み替えて)?準用する(?!場合)/y;
const AMENDING_TITLE = /改正|整備|整理|廃止|施行(?!令|規則)/;

/** The place that a phrase counts from, given its `leader`; undefined when it starts afresh in the frame's law. */
export function inherited(
  text: string,
  phrase: Phrase,
  leader: PhraseResolution | undefined,
  frame: Frame,
): Resolution | undefined {
  const [first] = phrase.steps;
  if (phrase.suppl || !first) return inheritedSuppl(leader, frame);
  if (RANK[first.level] > RANK.article)
    return leader && continues(leader, first, !phrase.previous) ? leader : frame.here;
  if (leader && !frame.quoted && !phrase.endsRange && isAmendingArticle(text, phrase) && !mayAmend(leader))
    return frame.main;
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

/** Whether a list can go on to an article that amends: only one of an amending law's articles, or of a 附則's. */
function mayAmend({ target: { law, version, suppl } }: Resolution): boolean {
  if (version || (law.kind === 'self' && !suppl)) return false;
  return !!(suppl || law.kind !== 'other' || !law.title || AMENDING_TITLE.test(law.title));
}

/**
 * The other law, if any, of a bare article whose words a 読み替え replaces: the law that has it among the provisions
 * applied, or else that of the clause before, if the numbers ascend and nothing of the citing law is applied.
 */
export function lawReadAs(
  article: string,
  applied: readonly Resolution[],
  before: Resolution | undefined,
): Resolution | undefined {
  const isOwn = ({ target }: Resolution): boolean => target.law.kind === 'self';
  const holders = applied.filter(({ target }) => !target.suppl && covers(target, { article }));
  const [holder] = holders;
  if (holder) return holders.every((one) => !isOwn(one) && isSameLaw(one.target, holder.target)) ? holder : undefined;
  if (!before?.target.article || before.target.law.kind !== 'other' || before.target.suppl) return undefined;
  return !applied.some(isOwn) && compareNums(article, before.target.article) >= 0 ? before : undefined;
}

/** 民法第五条及び附則第二条 is 民法's 附則, unless it is written in a 附則, which then means itself. */
function inheritedSuppl(leader: PhraseResolution | undefined, frame: Frame): Resolution {
  if (!leader || leader.local) return frame.suppl;
  const { law, version, suppl } = leader.target;
  if (suppl || leader.reason === 'amendment') return leader;
  if (law.kind !== 'other' || frame.here.target.suppl) return frame.suppl;
  return { target: wholeOf(law, version, ORIGINAL), reason: leader.reason };
}

/** In 第五条第一項及び第二項 the second is article 5's; in 第五条及び第二項 it is the citing article's. */
function continues({ target }: Resolution, { level }: Step, isHost: boolean): boolean {
  if (isHost) return !!(target.article ?? target.paragraph ?? target.appendix);
  const { paragraph, item, subitems } = target.through ?? target;
  if (level === 'paragraph') return paragraph !== undefined;
  return level === 'item' ? item !== undefined : subitems !== undefined;
}

/** Lists ascend, so a lower number has left the law of the one before it. So has a second article that applies it. */
function leavesLaw(text: string, phrase: Phrase, { level, num }: Step, { target, applier }: PhraseResolution): boolean {
  if (level !== 'article' || phrase.endsRange || !target.article || target.law.kind !== 'other' || target.suppl)
    return false;
  const descends = compareNums(num, target.article) < 0;
  return applier
    ? descends || matchesAt(APPLIES, text, phrase.after)
    : descends && text.endsWith('並びに', phrase.start);
}
