// How long an overriding rule matters, read from its own words.
import { ERAS, eraOf } from '../../law/dates.ts';
import { parseAnyNumeral } from '../../law/numerals.ts';
import type { Validity } from './types.ts';

export interface Origin {
  /** The year of the law that laid the rule down. */
  year: number;
  /** Only an amending law's 附則 is transitional throughout. */
  part: 'main' | 'original' | 'amending';
  amendLawNum: string | undefined;
}

const N = '[元〇一二三四五六七八九十]{1,3}';
const DATE = new RegExp(`(?:(明治|大正|昭和|平成|令和)(${N})|同)年(?:(${N})月(?:(${N})日)?|(度|分))?(?=(.{0,8}))`, 'g');
const STANDING = /当分[のノ][間内]/;
const OPENS = /^(?:以[後降前]|から|[後前])/;
const ENDS_SHARP = /^(?:まで(?!の間に[^限お]|に|の各)|限り)/;
const DURATION = new RegExp(
  `(?:施行の?日?|適用日|公布の日)(?:から|以後|後)(?:起算して)?(${N})(年|[箇か]?月|日)(?:間|以内|を経過|を超えない)`,
);
const NAMED_DAY = new RegExp(`(${N})年(?:施行|適用)日`);
const NAMED_END = new RegExp(`${NAMED_DAY.source}(?:の前日)?まで`);
const COMMENCEMENT = /施行(?:の?日|の際|[前後]|ノ際)|適用日|従前の例|従前ノ例/;
const ONE_OFF =
  /(?:施行の?日|適用日)(?:の前日)?(?:の属する|を含む)|前においても|最初[のに]|施行の際(?!.*(?:従前の例|適用しない))/;
const RECURRING = /事業年度|課税期間|年分|年度|[続与]税|消費税|月分/;
const LASTING = /(?:設定|締結)され|現に存する/;

/** Years for which a rule is taken to matter when it names no last day. */
const YEARS = { oneOff: 3, recurring: 10, cutover: 15, lasting: 50, toCommence: 2, toSettle: 1 };

/**
 * `text` is the rule without its brackets and quotations.
 * One that states no validity lasts as long as the first of `dependedOn` that does.
 */
export function readValidity(text: string, origin: Origin, dependedOn: () => string[]): Validity {
  const stated = statedValidity(text, origin);
  if (stated) return stated;
  if (origin.part === 'amending' && text.includes('までの間'))
    return { kind: 'period', until: endOf(origin.year + YEARS.cutover) };
  const inherited =
    origin.part === 'main'
      ? undefined
      : dependedOn()
          .map((rule) => statedValidity(rule, origin))
          .find(Boolean);
  if (inherited) return inherited;
  if (origin.part !== 'amending') return { kind: 'standing', until: undefined };
  return { kind: 'cutover', until: endOf(origin.year + yearsToFade(text)) };
}

function statedValidity(text: string, { year, part }: Origin): Validity | undefined {
  if (STANDING.test(text)) return { kind: 'standing', until: undefined };
  const latest = latestDate(text);
  if (latest?.until) return { kind: 'period', until: latest.until };
  if (part === 'main') return undefined;

  const namedEnd = namedYear(NAMED_END.exec(text)?.[0] ?? '', year);
  if (namedEnd) return { kind: 'period', until: endOf(namedEnd + YEARS.toSettle) };
  const named = namedYear(text, year);
  const start = Math.max(named ?? year, Number(latest?.day.slice(0, 4) ?? 0));
  const [, count, measure] = DURATION.exec(text) ?? [];
  if (count) {
    const years = measure === '年' ? (parseAnyNumeral(count) ?? 0) : 1;
    return { kind: 'period', until: endOf(start + years + (named ? YEARS.toSettle : YEARS.toCommence)) };
  }
  if (!COMMENCEMENT.test(text) && !(latest && part === 'amending')) return undefined;
  return { kind: 'cutover', until: endOf(start + yearsToFade(text)) };
}

export const hasExpired = (validity: Validity | undefined, day: string): boolean => (validity?.until ?? day) < day;

function yearsToFade(text: string): number {
  if (ONE_OFF.test(text)) return YEARS.oneOff;
  if (RECURRING.test(text)) return YEARS.recurring;
  return LASTING.test(text) ? YEARS.lasting : YEARS.cutover;
}

const endOf = (year: number): string => `${String(year).padStart(4, '0')}-12-31`;

/** The latest date in a rule, and the last day on which the rule matters if it ends with that date. */
function latestDate(text: string): { day: string; until: string | undefined } | undefined {
  let latest: ReturnType<typeof latestDate>;
  let year = 0;
  for (const [, era, eraYear = '', month, day, span, after = ''] of text.matchAll(DATE)) {
    if (era) year = (eraOf(era)?.firstYear ?? 0) + (parseAnyNumeral(eraYear) ?? 0) - 1;
    // 平成十七年改正法 and 平成十七年法律第…号 name laws.
    if (!year || (!month && !span && !/^(?:に|中|まで|から|以)/.test(after))) continue;
    const monthAndDay = `-${twoDigits(month, span === '度' ? 3 : 12)}-${twoDigits(day, 31)}`;
    const lastYear = span === '度' ? year + 1 : year;
    if (latest && latest.day > lastYear + monthAndDay) continue;
    const ends = day ? /^(?:まで|限り|の属する)/.test(after) : !OPENS.test(after);
    // What happens within a period is declared, paid or disputed after it.
    const settled = day && ENDS_SHARP.test(after) ? lastYear : lastYear + YEARS.toSettle;
    latest = { day: lastYear + monthAndDay, until: ends ? settled + monthAndDay : undefined };
  }
  return latest;
}

const twoDigits = (numeral: string | undefined, otherwise: number): string =>
  String(parseAnyNumeral(numeral ?? '') ?? otherwise).padStart(2, '0');

/** 五年施行日 in a law of 2016 is a day of 2023: the first fifth year of an era that is not before the law. */
function namedYear(text: string, year: number): number | undefined {
  const eraYear = parseAnyNumeral(NAMED_DAY.exec(text)?.[1] ?? '');
  if (!eraYear) return undefined;
  return ERAS.map(({ firstYear }) => firstYear + eraYear - 1).find((named) => named >= year && named < year + 15);
}
