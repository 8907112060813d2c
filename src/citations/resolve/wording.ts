// What the words around a phrase say about it.
import { matchesAt } from '../grammar/characters.ts';
import type { Enclosure, Phrase } from '../grammar/phrase.ts';
import type { Citation, Target } from '../types.ts';

const BEFORE_AMENDMENT = /(?<=(?:改正|廃止)前[のノ]|従前[のノ])/y;
const AFTER_AMENDMENT = /(?<=改正後[のノ])/y;
const RESTRICTION =
  /(?:[のノ]規定)?(?:[をヲ](?:除|含)|[にニ]限|(?:中[^。（）]{1,30}?)?に係る部分|に掲げる部分|並びにこれらの規定)/y;
const EXCLUSION = /(?:[のノ]規定)?(?:に係る部分)?[をヲ]除/y;
const AMENDING_WORDS =
  /(?:の(?:見出し|前の見出し|表|付記|[章節款]名))?(?:の改正(?:規定|に係る部分)|の[次前]に[^。]{1,30}?を?加える|に[^。、]{1,12}を加える|とする改正|とし、|を(?:削る|削り|改め)|を(?:同[条項章]|附則)?第[^。、]{1,20}と(?:し|する改正))/y;
const REPLACED = /」(?:とあ|トア|とい?う字句|の字句)/y;
const REPLACEMENT = /(?<=(?:とあるのは|とあるは|とあるのを|トアルハ|トアルヲ)、?(?:それぞれ)?、?)/y;
const SCOPE = /において、?(?:同じ|(?:単に|これらを)?「|次の各号に掲げる用語)/y;
const RENUMBERED = /(?<=[条項号章節款表一二三四五六七八九十ァ-ヺ）]を)/y;
const RENUMBERS = /と(?:し|する)/y;
const AMENDING_ARTICLE = /の規定による(?:改正|廃止)/y;
const READ_AS = /(?:の規定)?中、?「/y;
const MAX_SCOPE_LIST = 30;
const NAMING = /」(?:と(?:いう|は|総称)|ト称)/y;

export function versionBefore(text: string, at: number): Target['version'] {
  if (text[at - 1] !== 'の' && text[at - 1] !== 'ノ') return undefined;
  return matchesAt(BEFORE_AMENDMENT, text, at) ? 'old' : matchesAt(AFTER_AMENDMENT, text, at) ? 'new' : undefined;
}

/** The last phrase of the list that `head` opens. */
export function chainEnd(head: Phrase): Phrase {
  let phrase = head;
  while (phrase.next) phrase = phrase.next;
  return phrase;
}

/** …を除く, …に限る or …に係る部分 follows. */
export const restrictsHost = (text: string, last: Phrase): boolean => matchesAt(RESTRICTION, text, last.after);

/** （次項において「申請者」という。） only says where a definition holds. */
export function statesScope(text: string, phrase: Phrase): boolean {
  let last = phrase;
  for (let steps = 0; last.next && steps < MAX_SCOPE_LIST; steps++) last = last.next;
  return matchesAt(SCOPE, text, last.after);
}

export function excludes(text: string, last: Phrase, bracket: Enclosure): boolean {
  if (matchesAt(EXCLUSION, text, last.after)) return true;
  return (
    text.startsWith('に係る部分', last.after) &&
    text.startsWith('を除く。', bracket.end - 4) &&
    !text.startsWith('に限', last.after + 5)
  );
}

/** 第五条の改正規定 names an instruction in an amending law, by the number that the article had before it. */
export function amendsIt(text: string, phrase: Phrase): boolean {
  return !phrase.previous && matchesAt(AMENDING_WORDS, text, chainEnd(phrase).after);
}

/** In 同項を同条第五項とする, 第五項 is the number after the amendment. */
export const isNewNumber = (text: string, { start, after }: Phrase): boolean =>
  matchesAt(RENUMBERED, text, start) && matchesAt(RENUMBERS, text, after);

/** 第五条の規定による改正後の…: the article is one that amends. */
export const isAmendingArticle = (text: string, { after }: Phrase): boolean => matchesAt(AMENDING_ARTICLE, text, after);

/** 第五条中「…」とあるのは…: the provision whose words a 読み替え replaces. */
export const isReadAs = (text: string, phrase: Phrase): boolean => matchesAt(READ_AS, text, chainEnd(phrase).after);

/** 改正規定（第二項に係る部分に限る。）: the brackets pick out part of an instruction. */
export const describesAmendment = (text: string, { within }: Phrase): boolean =>
  !!within && text.startsWith('改正規定', within.start - 4);

/** `term`: a quote that only names something, as in 以下「第一項の届出」という. */
export function roleOf(text: string, quote: Enclosure): Citation['quoted'] | 'term' {
  if (matchesAt(REPLACED, text, quote.end)) return 'replaced';
  if (matchesAt(REPLACEMENT, text, quote.start)) return 'replacement';
  if (matchesAt(NAMING, text, quote.end)) return 'term';
  if (!quote.host) return undefined;
  return text[quote.end + 1] === 'と' ? 'replacement' : 'replaced';
}
