import { memoize } from '../../cache.ts';
import { compact } from '../fold.ts';
import { numArgument, parseNum } from '../numbering.ts';
import { NUMERAL, parseAnyNumeral } from '../numerals.ts';
import { type Statute, type Unit, unitsOf } from '../statute.ts';
import type { Address } from './address.ts';

const MAX_NAME = 60;
const ROW_NAME = new RegExp(`^(別表.*?)(?:(第?${NUMERAL}号(?:の${NUMERAL})*)|\\((${NUMERAL}(?:の${NUMERAL})*)\\))$`);
const APPENDIX = `別表(?:第?${NUMERAL}(?:の${NUMERAL})*)?`;
const BRANCH_ROW = new RegExp(`^別表第?${NUMERAL}(?:の${NUMERAL})+(?=の?項$)`);
const LETTERED_ROW = new RegExp(`^(${APPENDIX})の?(\\([ぁ-ん]\\))の?項$`);
const UNNUMBERED_PART = new RegExp(`^(${APPENDIX})(?:第${NUMERAL}類|の?(?:備考|通則)|.+[項欄]$)`);
const NUMERALS = new RegExp(NUMERAL, 'g');

export const appendicesOf = (statute: Statute, provision: number): Unit[] =>
  unitsOf(statute, provision, (num) => !num).filter(({ kind }) => kind === 'appendix');

// An ordinance can have hundreds of forms, and cites each of them.
const keysOf = memoize(({ title, caption }: Unit) => ({
  title: appendixKey(title),
  withCaption: appendixKey(title + caption),
  short: appendixKey(shortName(title)),
}));

/** The appendices that bear a printed name, however its numbers are spelt. `#3` is the third, named or not. */
export function findAppendices(appendices: readonly Unit[], name: string): Unit[] {
  const ordinal = /^#(\d+)$/.exec(compact(name))?.[1];
  if (ordinal) return appendices.filter((_, index) => index + 1 === Number(ordinal));
  const key = appendixKey(name);
  const rules: ((unit: Unit) => boolean)[] = [
    (unit) => keysOf(unit).title === key || keysOf(unit).withCaption === key,
    (unit) => keysOf(unit).short === key,
    (unit) => key.endsWith(')') && keysOf(unit).title.startsWith(key),
    (unit) => key === '別表' && /^別表|^$/.test(keysOf(unit).title),
  ];
  for (const rule of rules) {
    const found = appendices.filter(rule);
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * The ways to read a name as an appendix and its row, the longest appendix first. 別表第四号 and 別表第一（二） are
 * appendices in some laws and rows in others, and 別表第一の六の二の項 is row 二 of 別表第一の六 or row 六の二 of 別表第一.
 */
export function rowReadings(name: string, address: Address): Address[] {
  const text = compact(name);
  const below = [...(address.item ? [numArgument(address.item)] : []), ...(address.subitems ?? [])];
  const [, lettered, letter] = LETTERED_ROW.exec(text) ?? [];
  if (letter) return [{ ...address, appendix: lettered, item: undefined, subitems: [letter, ...below] }];

  const row = (appendix: string | undefined, number: string): Address[] => {
    const item = parseNum(number, '号', parseAnyNumeral);
    return item ? [{ ...address, appendix, item, subitems: below.length > 0 ? below : undefined }] : [];
  };
  const parts = BRANCH_ROW.exec(text)?.[0].split('の');
  if (parts)
    return parts.flatMap((_, at) => row(parts.slice(0, at + 1).join('の'), parts.slice(at + 1).join('の'))).reverse();
  const [, appendix, numbered, bracketed] = ROW_NAME.exec(text) ?? [];
  return address.item ? [] : row(appendix, numbered ?? bracketed ?? '');
}

/** 別表第一 for 別表第一第四類 or 別表第一備考, which name a part of it that is no numbered row. */
export const appendixOfPart = (name: string): string | undefined => UNNUMBERED_PART.exec(compact(name))?.[1];

/** For each appendix, the shortest name under which `findAppendices` finds it alone. */
export function appendixNames(appendices: readonly Unit[]): string[] {
  const bearers = new Map<string, number>();
  for (const unit of appendices) {
    for (const key of new Set([shortName(unit.title), unit.title, unit.title + unit.caption].map(appendixKey))) {
      bearers.set(key, (bearers.get(key) ?? 0) + 1);
    }
  }
  return appendices.map(
    (unit, index) =>
      [shortName(unit.title), unit.title].find(
        (name) => name && name.length <= MAX_NAME && bearers.get(appendixKey(name)) === 1,
      ) ?? `#${index + 1}`,
  );
}

/** 別表第一　課税物件表（第二条関係） → 別表第一 */
export const shortName = (title: string): string => /^[^\s（(]*/.exec(title.replace(/^別\s+/, '別'))?.[0] ?? '';

/** Equal for 別表第一の二, （別表１の２） and a 附則's 附則別表第一の二. */
export const appendixKey = (name: string): string =>
  compact(name)
    .replace(/^附則|^\((.*)\)$/, '$1')
    .replace(NUMERALS, (numeral) => `${parseAnyNumeral(numeral) ?? numeral}.`)
    .replace(/[第号]/g, '')
    .replaceAll('ノ', 'の');
