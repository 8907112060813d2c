// The words by which a writer says that a citation is of an earlier text.
import { matchAt, matchesAt } from '../grammar/characters.ts';
import type { Phrase } from '../grammar/phrase.ts';

const NOTE =
  /[ 　]?[（(](?:[^（）()\n]{0,60}?(?:改正|廃止|削除)前|当時|旧)(?:の(?:もの|規定|条文)(?:をいう)?)?(?=[。、，）)])[^（）()\n]{0,60}/y;
// 第24条（現行第28条）
const TODAYS_NUMBER = /[（(]現(?:行|在)?[のは・ ]?(?:[法令]|規則|同法)?の?第?[0-9０-９]{1,4}条/y;
const AFTER_FORMER = /(?<=旧|(?:改正前|当時)(?:[のは]|では|においては)?[、，]?)/y;
const AFTER_AMENDED = /(?<=(?:による|年度?|上記|同)改正後の)/y;
const MAX_LIST = 10;

/** Whether a bracket after it says so, and whether that holds for the rest of the document (以下同じ). */
export function formerNote(text: string, phrase: Phrase): 'here' | 'onward' | undefined {
  if (matchesAt(TODAYS_NUMBER, text, phrase.end)) return 'here';
  let member: Phrase | undefined = phrase;
  for (let count = 0; member && count < MAX_LIST; member = member.next, count++) {
    const note = matchAt(NOTE, text, member.end)?.[0];
    if (note && (member === phrase || note.includes('いずれも'))) return isOnward(note) ? 'onward' : 'here';
  }
  return undefined;
}

export const isOnward = (note: string): boolean => /以下[、，]?同/.test(note);

/** 旧第5条, 改正前は91条3項; or 平成27年改正法による改正後の法第24条, which may have been amended again. */
export const followsFormer = (text: string, { start }: Phrase, isNamed: boolean): boolean =>
  matchesAt(AFTER_AMENDED, text, start) || (!isNamed && matchesAt(AFTER_FORMER, text, start));
