// A line cut into its lists of cited numbers and the words between them.
import { ERA_NAME } from '../../../law/dates.ts';
import { parseNumeral } from '../../../law/numerals.ts';

const DIGIT = '[〇一二三四五六七八九十百千]';
const N = `${DIGIT}+`;
const LETTERS = 'イロハニホヘトチリヌルヲワカヨタレソツネナラム';
const LEVEL = '[編章節款目条項号]';
const BRANCHES = `(?:[のノ]${N}(?!${DIGIT}|[分年月日人部般定倍割]|の項))*`;
const LETTER = `(?<![ァ-ヺー])[${LETTERS}](?![ァ-ヺー])`;
const STEP = `(?:第${N}${LEVEL}${BRANCHES}|[前次同]${LEVEL}|前${N}[条項号]|(?:別表|様式)第${N}号?${BRANCHES}|同表|の?${N}(?:の${N})*の項|${LETTER})`;
const BRACKETED = '（[０-９0-9]+）';
/** Any other kanji makes the number part of a term: 第二号被保険者, 同条件. */
const ENDS = `(?!(?![中及又並若本前後各但柱上下関等])\\p{sc=Han}|[のノ]${N}(?!${DIGIT}|[分年月日人部般定倍割]))`;
const CITED = `(?:同[法令])?(?:附則)?${STEP}(?:${STEP}|${BRACKETED})*${ENDS}`;
const MEMBER = `(${CITED})(?:から(${CITED})まで)?`;
const JOINER = '、|及び|並びに|又は|若しくは';

export const LAW_NUMBER = `${ERA_NAME}(?:元|${N})年[^（）、。]{1,20}?第${N}号`;
const LIST = new RegExp(`(?<number>${LAW_NUMBER})|${MEMBER}(?:(?:${JOINER})${MEMBER})*`, 'gu');
const MEMBERS = new RegExp(MEMBER, 'gu');
const STEPS = new RegExp(`${STEP}|${BRACKETED}`, 'gu');
/** 以下この条及び次条において「甲」という: where a term is used. */
export const REACH = new RegExp(
  `(?<=[（。])(?:以下、?)?(?:(?:この${LEVEL}|${STEP}|${BRACKETED}|附則|別表|各号|ただし書|から|まで|及び|並びに|、)+(?:において|を除き、以下))?(?:同じ。|(?=(?:単に)?「))`,
  'gu',
);

/** From the widest down. A letter is イ, ロ…, and a bracket （１）, （２）… */
const LEVELS = ['編', '章', '節', '款', '目', '表', '条', '欄', '項', '号', 'letter', 'bracket'] as const;
export type Level = (typeof LEVELS)[number];

export interface Step {
  level: Level;
  /** With its branches: 第三条の二 is [3, 2]. Empty for 前, 次 and 同. */
  numbers: number[];
  written: string;
}

export interface Cited {
  written: string;
  steps: Step[];
}

/** One citation, or one whole range. */
export interface Member {
  first: Cited;
  last: Cited | undefined;
}

export interface CitedList {
  written: string;
  /** The words of the line before it. */
  lead: string;
  members: Member[];
}

export const depthOf = (level: Level): number => LEVELS.indexOf(level);

/** `words` has a mark for each list. */
export function listsIn(text: string): { words: string; lists: CitedList[] } {
  const lists: CitedList[] = [];
  let [words, end] = ['', 0];
  for (const { 0: written, index, groups } of text.matchAll(LIST)) {
    if (groups?.number) continue;
    const members = [...written.matchAll(MEMBERS)].map(([, first = '', last]) => ({
      first: citedOf(first),
      last: last === undefined ? undefined : citedOf(last),
    }));
    lists.push({ written, lead: text.slice(0, index), members });
    words += `${text.slice(end, index)}§`;
    end = index + written.length;
  }
  return { words: words + text.slice(end), lists };
}

const citedOf = (written: string): Cited => ({ written, steps: (written.match(STEPS) ?? []).map(stepOf) });

function stepOf(written: string): Step {
  if (LETTERS.includes(written)) return { level: 'letter', numbers: [LETTERS.indexOf(written) + 1], written };
  if (written.startsWith('（'))
    return { level: 'bracket', numbers: [Number(written.normalize('NFKC').slice(1, -1))], written };
  const level = /表|様式/.test(written) ? '表' : written.endsWith('の項') ? '欄' : written.match(LEVEL)?.[0];
  const numerals = written.startsWith('前') ? [] : (written.match(new RegExp(N, 'g')) ?? []);
  return { level: level as Level, numbers: numerals.map((one) => parseNumeral(one) ?? 0), written };
}
