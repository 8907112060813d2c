// What a phrase with no law's name takes from the citations before it.
import type { Address } from '../../law/address/address.ts';
import { compareNums } from '../../law/numbering.ts';
import { matchesAt } from '../grammar/characters.ts';
import { isDivisionLevel, type Phrase, RANK, type Step } from '../grammar/phrase.ts';
import type { Referent } from './names.ts';
import type { OwnArticles } from './own-articles.ts';
import type { Excuse } from './types.ts';

export interface Pointed {
  law: Referent;
  address: Address;
  excuse?: Excuse | undefined;
}

// 会社3社 and 民法 2020 are no citations.
const COUNTED = /[^\P{sc=Han}及又並若参等違所]|[ァ-ヺA-Za-z]|[ 　]?つ/uy;
const LOOSE_JOIN = /^(?:[とや/／－‐−―-]|等[、，,]|[ 　][、，,]?|[、，,]　)[ 　]?$/;
const HIGHEST_ARTICLE = 1100;
const EVERYDAY_WORDS = /^(?:会社|法令|法規|法則)$/;

export const isUnnamed = (law: Referent): boolean => law === 'no_law' || law === 'own';

/** People join a list with words that statutes do not. Only one that goes on to a later place is taken for a list. */
export function goesOn(text: string, last: Phrase | undefined, { start, steps: [step] }: Phrase): boolean {
  if (!last || !step || start - last.after > 3 || !LOOSE_JOIN.test(text.slice(last.after, start))) return false;
  const twin = last.steps.find(({ level }) => level === step.level);
  return step.level === 'appendix' || (twin !== undefined && compareNums(step.num, twin.num) > 0);
}

export const isConjoined = (text: string, { previous, start }: Phrase): boolean =>
  !!previous && /[^、，,・ 　]/.test(text.slice(previous.after, start));

/** Only shorthand can be a mere number, since it has no 条 to show for itself. */
export function isNoCitation(text: string, { law, steps, start, end }: Phrase, named: Referent | undefined): boolean {
  const written = text.slice(law?.end ?? start, end);
  if (steps[0]?.level !== 'article' || steps.length > 1 || written.includes('条')) return false;
  const isSpacedWord = /^[ 　]/.test(written) && EVERYDAY_WORDS.test(law?.name ?? '');
  const isTooHigh =
    Number.parseInt(steps[0].num, 10) > HIGHEST_ARTICLE &&
    (/^[ 　]/.test(written) || /^(?:19|20)\d\d$/.test(steps[0].num));
  const isOtherTerm = typeof named === 'object' && !!law && !/[法律令則規]$/.test(law.name) && !named.isPlainlyStatute;
  return typeof named === 'string' || isOtherTerm || isSpacedWord || isTooHigh || matchesAt(COUNTED, text, end);
}

/** What a phrase with no law's name counts from. Undefined for 前項 and the like, which point inside the document. */
export function baseOf(
  { suppl }: Phrase,
  { level, num, relative }: Step,
  leader: Pointed | undefined,
  latest: Pointed | undefined,
  own: OwnArticles,
): Pointed | undefined {
  if (relative)
    return relative === 'same' && latest && !isUnnamed(latest.law) && latest.address[keyOf(level)] ? latest : undefined;
  const isRow = leader?.address.appendix && leader.address.item && level !== 'paragraph';
  if (RANK[level] > RANK.article) return leader?.address.article || isRow ? leader : undefined;
  // A list of one law's articles ascends, so a lower number that the document has itself is its own.
  const turnsBack =
    level === 'article' && !suppl && own.has(num) && compareNums(num, leader?.address.article ?? '0') < 0;
  if (leader && !turnsBack) return leader;
  return level === 'article' ? { law: 'no_law', address: {} } : undefined;
}

/** What a citation must have for 同… to refer to it. An article's only paragraph often goes unwritten. */
const keyOf = (level: Step['level']): keyof Address =>
  isDivisionLevel(level) ? 'divisions' : level === 'subitem' ? 'subitems' : level === 'paragraph' ? 'article' : level;
