import { compact } from './fold.ts';
import { parseAnyNumeral, toKanji, toKanjiDigits } from './numerals.ts';

/** Equal for two spellings of one name: width, spaces, commas and Arabic numerals are folded. Case is kept. */
export function nameKey(name: string): string {
  const key = compact(name).replaceAll(',', '、');
  const personnel = key.includes('人事院規則') ? key.replace(PERSONNEL_RULE_NUMBER, spellPersonnelRuleNumber) : key;
  return personnel.replace(/\d+/g, spellNumber);
}

/**
 * The names by which a title is cited, the title first: without its 抄, and each half of
 * 昭和…法律第…号（name） or 人事院規則九―八（name） that names the law.
 */
export function titleNames(title: string): string[] {
  const whole = title.endsWith('抄') || title.endsWith('（抄）') ? title.replace(/\s?抄$|（抄）$/, '') : title;
  const [, personnelRule, inner] = WRAPPED.exec(whole) ?? [];
  return [...new Set([title, whole, personnelRule ?? title, inner ?? title])];
}

/** The keys under which a law of this title is found. */
export const titleKeys = (title: string): string[] => titleNames(title).map(nameKey);

/** The name that the law's orders put before 施行令. */
export const citedTitle = (title: string): string => titleNames(title).at(-1) ?? title;

/** A name as e-Gov would spell it, for its search, which folds nothing. */
export const egovSpelling = (name: string): string =>
  nameKey(name).replace(/[A-Z\d()-]/g, (char) =>
    char === '-' ? '―' : String.fromCharCode(char.charCodeAt(0) + 0xfee0),
  );

const WRAPPED = /^(?:(人事院規則[^（]+)|(?:明治|大正|昭和|平成|令和)[^（]+号)（(.+)）$/;
const PERSONNEL_RULE_NUMBER = /(?<=人事院規則)[\d〇一二三四五六七八九十百]+(?:[-ー][\d〇一二三四五六七八九十百]+)+/g;

/** These are spelt digit by digit: 10-4 is 一〇―四. */
const spellPersonnelRuleNumber = (number: string): string =>
  number
    .split(/[-ー]/)
    .map((part) => {
      const value = parseAnyNumeral(part);
      return value === undefined ? part : toKanjiDigits(value);
    })
    .join('-');

const spellNumber = (digits: string): string => (/^[1-9]\d{0,3}$/.test(digits) ? toKanji(Number(digits)) : digits);
