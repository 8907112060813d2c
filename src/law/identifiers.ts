import { ERAS, type Era, eraOf, westernYear } from './dates.ts';
import { compact, nameKey } from './fold.ts';
import { NUMERAL, parseAnyNumeral, toKanji } from './numerals.ts';

export const isLawId = (text: string): boolean => /^[1-5]\d{2}[0-9A-Z]{12}$/.test(text);

/** The Western year of the law's number, which its id opens with. */
export const yearOfLawId = (id: string): number =>
  (ERAS[Number(id[0]) - 1]?.firstYear ?? 0) + Number(id.slice(1, 3)) - 1;

/** The same from the number itself, even where the rest of it is irregular; 0 if it opens with no year. */
export function yearOfLawNum(lawNum: string): number {
  const year = parseAnyNumeral(lawNum.slice(2, lawNum.indexOf('年')));
  const era = eraOf(lawNum.slice(0, 2));
  return era && year ? westernYear(era, year) : 0;
}

export interface RevisionId {
  lawId: string;
  enforcementDate: string;
  /** Undefined for the text as enacted. */
  amendingLawId: string | undefined;
}

/** Splits `<law id>_<YYYYMMDD>_<amending law id>`. */
export function parseRevisionId(text: string): RevisionId | undefined {
  const [, lawId, year, month, day, amending] =
    /^([0-9A-Z]{15})_(\d{4})(\d{2})(\d{2})_([0-9A-Z]{15})$/.exec(text) ?? [];
  if (!lawId || !amending) return undefined;
  return {
    lawId,
    enforcementDate: `${year}-${month}-${day}`,
    amendingLawId: /^0+$/.test(amending) ? undefined : amending,
  };
}

export interface LawNumber {
  era: Era;
  year: number;
  /** 法律, 政令, 大蔵省令… */
  kind: string;
  number: number;
}

const LAW_NUMBER = new RegExp(
  `^(明治?|大正?|昭和?|平成?|令和?|[MTSHR])(元|${NUMERAL})[年.]?(?:${NUMERAL}[月.]${NUMERAL}日?)?(\\D+?)第?(${NUMERAL})号?$`,
  'i',
);
/** An ordinance of every ministry at once has a number of some 90 characters. */
const MAX_LAW_NUMBER = 200;
const SHORT_KINDS: Record<string, string> = { 法: '法律', 政: '政令', 勅: '勅令' };

/** Reads 平成二十八年法律第十五号, 平成二八年三月三一日法律第一五号, 平成28年法律15号, 平28法15 or 2016年法律第15号 alike. */
export function parseLawNumber(text: string): LawNumber | undefined {
  const written = compact(text)
    .replace('号外', '')
    .replace(/^(\d{4})(?=年)/, inEra);
  if (written.length > MAX_LAW_NUMBER) return undefined;
  const [, eraName = '', yearText = '', kind = '', numberText = ''] = LAW_NUMBER.exec(written) ?? [];
  const era = eraOf(eraName);
  const year = parseAnyNumeral(yearText);
  const number = parseAnyNumeral(numberText);
  if (!era || !year || !number || year > 99 || number > 9999 || !/(?:[法律令則告達政勅]|決定)$/.test(kind))
    return undefined;
  return { era, year, kind: SHORT_KINDS[kind] ?? kind.replace(/[、,]/g, '・'), number };
}

/** 2016 → 平成28. A year in which the era changed has two series of numbers, so it stays as it is. */
function inEra(western: string): string {
  const era = ERAS.findLast(({ firstYear }) => firstYear <= Number(western));
  return era && era.firstYear < Number(western) ? `${era.name}${Number(western) - era.firstYear + 1}` : western;
}

/** The spelling of e-Gov's `law_num`. */
export const formatLawNumber = ({ era, year, kind, number }: LawNumber): string =>
  `${era.name}${year === 1 ? '元' : toKanji(year)}年${kind}第${toKanji(number)}号`;

/** Equal for any two spellings of one law number. */
export function lawNumberKey(text: string): string {
  const parsed = parseLawNumber(text);
  return parsed ? formatLawNumber(parsed) : nameKey(text);
}

/** Whether a law number, in any spelling, is that of the law with this id. */
export function isNumberOf(lawNum: string, lawId: string): boolean {
  const law = parseLawNumber(lawNum);
  // An id opens with its era and year, and ends with three digits of its number. An ordinance's has its ministries before those.
  return (
    law !== undefined &&
    law.era === ERAS[Number(lawId[0]) - 1] &&
    law.year === Number(lawId.slice(1, 3)) &&
    law.number % 1000 === Number(lawId.slice(-3))
  );
}

/** Whether a revision was made by the amending law of this number. */
export const isAmendedBy = (revisionId: string, lawNum: string): boolean =>
  isNumberOf(lawNum, parseRevisionId(revisionId)?.amendingLawId ?? '');
