// Finds the name of a law by reading backwards from where it ends.
import { ERA_NAME } from '../../law/dates.ts';
import { lawNumberKey } from '../../law/identifiers.ts';
import type { KnownNames } from '../types.ts';
import { isKanji, isKatakana, isOldStyle, matchAt, matchesAt } from './characters.ts';
import { memoized } from './memo.ts';
import { OTHER_TEXTS, RULE_BOOKS } from './other-texts.ts';
import type { LawMention } from './phrase.ts';
import { NUMBER } from './steps.ts';

const MAX_NAME = 120;
const MAX_RUN = 40;

const NAME_END = new RegExp(
  `(?<=[法令則]|法律(?:第${NUMBER}号)?|${OTHER_TEXTS}|${RULE_BOOKS}|典範|布告|ノ件|規則${NUMBER}(?:―${NUMBER}){1,2})(?<!方法|手法|寸法|[違適不]法|法令|[附付本原罰総雑反]則)`,
  'y',
);
// Kanji that end the previous phrase and run straight into a name: その他民法, 第一条中民法, この法律の施行の際民法.
const LEAD_IN =
  /^(?:.*(?=同(?:法|令|規則)(?:施行.{1,2})?$)|.*(?:ニ於テハ?|ニ付テハ?|スル|ニ依[リル]|ニハ)|.*[条項号定]中|.*(?:当該|場合|当時|以後|以降|以前|以下|当分)|[条項号]?(?:及|並|又)(?!木)|(?:施行|改正)?(?:際現?|他|中|後|間|者|等|日|時|上|各|現|元|旨|為|都度|毎年度?)(?=(?:[新旧]?[法令]|規則|同[法令])$))/;
const LONE_LEAD_IN = /^(?:施行)?(?:際現?|他|中|後|間|者|等|日|時|上|各|現|旨|為)$/;
// A title that is a clause ends with one of these, after one of those.
const CLAUSE_HEAD =
  /法律|政令|[^\s、]{0,5}[省府]令|規則|命令|勅令|(?:特別|臨時|緊急|暫定)?措置[法令]|(?:臨時)?特例法|基準|規程|条約|協定/y;
const CLAUSE_TAIL = /(?<=関する|関スル|改正する|廃止する|を定める|ための|に伴う)/y;
const CLAUSE_START =
  /^.*(?:[。（）()「」　\s]|[はがをにてりきしもでずばか]、|[条項号](?:まで)?(?:及び|並びに|[、中の])|の規定(?:及び|並びに|、)|により|において|については|に規定する|(?:改正|廃止)[前後]の|準用する|又は|若しくは|とされる)/s;

const ERA_YEAR = `${ERA_NAME}(?:元|${NUMBER})年(?:${NUMBER}月${NUMBER}日)?`;
const LAW_NUMBER = `${ERA_YEAR}[一-鿿・、／]{1,80}?第?${NUMBER}号`;
const NUMBER_HERE = new RegExp(LAW_NUMBER, 'y');

export const numberKey = memoized(lawNumberKey);

/** The name that ends at `end`, if the words there can be one. */
export function mentionBefore(
  text: string,
  end: number,
  known: KnownNames | undefined,
  lenient = false,
): LawMention | undefined {
  const knownLength = known?.lengthBefore(text, end) ?? 0;
  if (!knownLength && !matchesAt(NAME_END, text, end)) return undefined;
  const knownStart = end - knownLength;
  if (knownLength && startsWord(text, knownStart, lenient))
    return { name: text.slice(knownStart, end), end, known: true, num: undefined };
  return { name: text.slice(guessStart(text, knownStart, lenient), end), end, known: false, num: undefined };
}

/** The law number that starts at `at`: 平成二十八年法律第十五号. */
export function readLawNumber(text: string, at: number): { num: string; end: number } | undefined {
  const written = matchAt(NUMBER_HERE, text, at)?.[0];
  return written ? { num: numberKey(written), end: at + written.length } : undefined;
}

function startsWord(text: string, at: number, lenient: boolean): boolean {
  const start = runStart(text, at, lenient);
  if (start === at) return true;
  const before = text.slice(start, at);
  return LONE_LEAD_IN.test(before) || LEAD_IN.exec(before)?.[0] === before;
}

function guessStart(text: string, end: number, lenient: boolean): number {
  let start = runStart(text, end, lenient);
  if (end - start > 1) start += LEAD_IN.exec(text.slice(start, end))?.[0].length ?? 0;
  if (text.startsWith('その他', start - 2) || text.startsWith('の際', start - 1)) start++;
  if (!matchesAt(CLAUSE_TAIL, text, start) || !matchesAt(CLAUSE_HEAD, text, start)) return Math.min(start, end);
  const from = Math.max(0, start - MAX_NAME);
  return from + (CLAUSE_START.exec(text.slice(from, start))?.[0].length ?? 0);
}

function runStart(text: string, end: number, lenient: boolean): number {
  let start = end;
  for (; start > 0 && end - start < MAX_RUN; start--) {
    const code = text.charCodeAt(start - 1);
    if (!isKanji(code) && code !== 0x2015 && !(isKatakana(code) && (lenient || !isOldStyle(text, start)))) break;
  }
  return start;
}
