// Every way in which two spellings are made equal. Which to use:
//
// | For                                   | Use            | Keeps offsets | Also folds                           |
// |---------------------------------------|----------------|---------------|--------------------------------------|
// | Reading digits, flags and paths       | `foldWidth`    | yes           |                                      |
// | Text that is indexed or searched      | `foldText`     | yes           | case                                 |
// | Typed words whose spaces matter       | `foldTyped`    | no            | half-width kana, invisible marks     |
// | A number, date, term or heading       | `compact`      | no            | all compatibility forms, spaces      |
// | A law's name                          | `nameKey`      | no            | as `compact`, commas, Arabic digits  |
// | A quotation or caption                | `quotationKey` | no            | as `nameKey`, punctuation, small っ  |
//
// `toFullWidth` and `egovSpelling` go the other way, for e-Gov, which folds nothing.
import { parseAnyNumeral, toKanji, toKanjiDigits } from './numerals.ts';

const WIDE = /[！-～　‐‑–—―−〜]/g;
const NARROW: Record<string, string> = { '　': ' ', '〜': '~' };
const FULL_WIDTH_OFFSET = 0xfee0;
const INVISIBLE = /[\u200b-\u200d\u2060\ufeff]/g;

/** Full-width ASCII, dashes and U+3000 to their ASCII forms. */
export const foldWidth = (text: string): string =>
  text.replace(WIDE, (char) =>
    char >= '！' ? String.fromCharCode(char.charCodeAt(0) - FULL_WIDTH_OFFSET) : (NARROW[char] ?? '-'),
  );

export const toFullWidth = (text: string): string =>
  text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + FULL_WIDTH_OFFSET));

export const foldText = (text: string): string =>
  text.replace(/[^ぁ-ヺ一-鿿]/g, (char) => String.fromCharCode(foldUnit(char.charCodeAt(0))));

// Indexing folds every character of every law, so each code unit is worked out once.
const foldedUnits = new Uint16Array(0x10000);

/** `foldText` for one UTF-16 code unit. */
export function foldUnit(code: number): number {
  const known = foldedUnits[code];
  if (known) return known;
  const char = foldWidth(String.fromCharCode(code).normalize('NFC')).toLowerCase();
  foldedUnits[code] = char.length === 1 ? char.charCodeAt(0) : code;
  return foldedUnits[code];
}

/** Undoes what keyboards and clipboards do, and leaves ② and ㈱ as statutes print them. */
export const foldTyped = (typed: string): string =>
  foldWidth(
    typed
      .replace(INVISIBLE, '')
      .replace(/[｡-ﾟ]+/g, (kana) => kana.normalize('NFKC'))
      .normalize('NFC'),
  );

export const compact = (text: string): string =>
  foldWidth(text.normalize('NFKC')).replace(INVISIBLE, '').replace(/\s+/g, '');

export function nameKey(name: string): string {
  const key = compact(name).replaceAll(',', '、');
  const personnel = key.includes('人事院規則') ? key.replace(PERSONNEL_RULE_NUMBER, spellPersonnelRuleNumber) : key;
  return personnel.replace(/\d+/g, spellNumber);
}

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

export const quotationKey = (text: string): string =>
  nameKey(text.replace(/[,，](?=[0-9０-９]{3})/g, ''))
    .replace(/[、。.・()「」『』《》【】]/g, '')
    .replaceAll('っ', 'つ');

/** A name as e-Gov's titles spell it. */
export const egovSpelling = (name: string): string =>
  nameKey(name)
    .replaceAll('-', '―')
    .replace(/[A-Z\d()]/g, toFullWidth);
