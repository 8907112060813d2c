// Finds the days that a sentence names, and works each one out.
import { addDays, ERA_NAME, eraOf, validDay, westernYear } from '../../law/dates.ts';
import { parseAnyNumeral } from '../../law/numerals.ts';
import { matchAt } from '../grammar/characters.ts';
import {
  calendarDay,
  type Day,
  earlierOf,
  exactly,
  fieldsOf,
  lastDayOf,
  laterOf,
  mapDay,
  shiftDay,
  UNKNOWN_DAY,
} from './periods.ts';

/** A day, or a run of days such as a month, a 年度 or 六月間, with the offsets of its words. */
export interface Time {
  first: Day;
  last: Day;
  /** `calendar`: a month, year or 年度. `period`: a stated length of time, or a name for one. */
  span: 'day' | 'calendar' | 'period';
  start: number;
  end: number;
}

export type TimeValue = Pick<Time, 'first' | 'last' | 'span'>;

/** What the words of one 附則 refer to. */
export interface DayContext {
  promulgated(): Day;
  /** The day on which something commences. `before` is the text up to 施行, which ends with its name. */
  commencementOf(before: string): Day;
  /** The day that an item of the commencement clause sets. */
  dayOfItem(item: string): Day;
  /** Such as 五年施行日 and 適用期限, longest first. */
  names(): readonly string[];
  named(name: string): TimeValue | undefined;
}

export const N = '[元〇一二三四五六七八九十百]{1,5}';
const DATE = new RegExp(`(?:(?:(${ERA_NAME})(${N})|同)年(?:(度)|(${N})月(?:(${N})日)?)?|同月(${N})日)分?`, 'y');
const PRINTED_DAY = new RegExp(`(?:施行の?日|に定める日)（(${ERA_NAME}${N}年${N}月${N}日)(?:。([^（）]*))?）`, 'g');
const LAW_NUMBER = new RegExp(`（(${ERA_NAME}${N}年法律第${N}号)(?:。[^（）]*)?）`, 'g');
const ITEM_DAY = new RegExp(`(?:附則第一[条項]|前[条項])(?:第一項)?第(${N})号((?:の${N})*)に(?:定める|掲げる)日`, 'y');
const PROMULGATION = /公布[のノ]日/y;
const COMMENCEMENT = /施行(?:[のノ]?日|期日|(?=[のノ]際|[前後]|以[前後]|の時))/y;
const LEFT_TO_ORDER =
  '(?:において|で|に)?、?(?:各規定につき、?)?(?:政令|[^、。]{0,8}[省府]令|[^、。]{0,8}規則)で定める日';
const LENGTH = new RegExp(
  `(から、?起算して|より起算して|から起算し、?|以後|以降|から|後)、?(?=${N})(?:(${N})年)?(?:(${N})[箇かカヶケ]?月)?(?:(${N})(日|週間?))?` +
    `(?:(を経過した日|を経た日)|(を経過する日|を経過する(?=まで))|(?:を[超こ越]えない(?:範囲|期間)内?|以内)(${LEFT_TO_ORDER})|(間|以内|の間|を限り))`,
  'y',
);
const ORDER_BY = new RegExp(`(までの間|まで|前の|以前の)(?:${LEFT_TO_ORDER}|において[^。]{0,120}?が定める日)`, 'y');
const NEIGHBOUR = /の([翌前])日/y;
const CONTAINING = new RegExp(
  `[のが]属する(月|年度|年)(?:の(翌々|翌|前)(?:月|年度|年))?(?:の(?:(初日)|(末日)|(${N})月(${N})日))?分?`,
  'y',
);
/** Finding a 附則's names means reading all of it, which most rules do not need. */
const MAY_NAME = /[一-鿿](?<![一二三四五六七八九十同翌前初末])日|期限|(?:特例|指定|経過|移行|猶予|適用|対象)期間/;
const OPENS = /[明大昭平令同公施附前]/;
const STEPS: Record<string, number> = { 翌々: 2, 翌: 1, 前: -1 };

const count = (numeral: string | undefined): number => parseAnyNumeral(numeral ?? '') ?? 0;
export const oneDay = (day: Day): TimeValue => ({ first: day, last: day, span: 'day' });

/** `Num` form of 七の二. */
export const numOf = (base: string, branches = ''): string =>
  [base, ...branches.split('の').slice(1)].map(count).join('_');

/** Brings out of their brackets what fixes a day: a printed date replaces the words, a law's number stays as 〔…〕. */
export const keepDayBrackets = (text: string): string =>
  text
    .replace(PRINTED_DAY, (_, date: string, rest?: string) => (rest ? `${date}（${rest}）` : date))
    .replace(LAW_NUMBER, '〔$1〕');

/** `text` is one level of brackets, after `keepDayBrackets`. */
export function timesIn(text: string, context: DayContext): Time[] {
  const times: Time[] = [];
  const names = MAY_NAME.test(text) ? context.names().filter((name) => text.includes(name)) : [];
  for (let at = 0; at < text.length; ) {
    const base = namedAt(text, at, names, context) ?? baseAt(text, at, context, times.at(-1));
    if (!base) {
      at = text[at] === '〔' ? Math.max(text.indexOf('〕', at), at + 1) : at + 1;
      continue;
    }
    let time = base;
    for (let next: Time | undefined = base; next; next = extended(text, time, context)) time = next;
    time = combined(text, times, time);
    times.push(time);
    at = time.end;
  }
  return times;
}

function namedAt(text: string, start: number, names: readonly string[], context: DayContext): Time | undefined {
  const name = names.find((one) => text.startsWith(one, start));
  const value = name && context.named(name);
  return name && value ? { ...value, start, end: start + name.length } : undefined;
}

function baseAt(text: string, start: number, context: DayContext, previous: Time | undefined): Time | undefined {
  const spanning = (words: string, value: TimeValue): Time => ({ ...value, start, end: start + words.length });
  if (!OPENS.test(text.charAt(start))) return undefined;

  if (text.startsWith('同日', start)) {
    // A day in between, such as 認定を受けた日, differs from case to case and is the one meant.
    const isNearest = previous && !/[のたる初末]日/.test(text.slice(previous.end, start));
    return isNearest ? spanning('同日', oneDay(previous.last)) : undefined;
  }
  const date = matchAt(DATE, text, start);
  if (date) {
    const value = dateOf(date, previous);
    // 平成十七年改正法 and 平成十七年法律第…号 name laws.
    const namesLaw = /年$/.test(date[0]) && !/^(?:[にのかま中以及又、]|$)/.test(text.charAt(start + date[0].length));
    return value && !namesLaw ? spanning(date[0], value) : undefined;
  }
  const item = matchAt(ITEM_DAY, text, start);
  if (item) return spanning(item[0], oneDay(context.dayOfItem(numOf(item[1] ?? '', item[2]))));
  const before = text.slice(0, start);
  const promulgation = matchAt(PROMULGATION, text, start);
  if (promulgation) {
    const isOwn = !/[法律令〕]の$/.test(before) || /この(?:法律|政令|省令|府令)の$/.test(before);
    return spanning(promulgation[0], oneDay(isOwn ? context.promulgated() : UNKNOWN_DAY));
  }
  const commencement = matchAt(COMMENCEMENT, text, start);
  if (!commencement) return undefined;
  // In 法人の施行日以後に, の belongs to a later word.
  const isBare = commencement[0] === '施行日' && /[^法律令則定〕]の$/.test(before);
  return spanning(commencement[0], oneDay(context.commencementOf(isBare ? '' : before)));
}

function dateOf(match: RegExpExecArray, previous: Time | undefined): TimeValue | undefined {
  const [, era, eraYear, fiscal, month, day, dayOfSameMonth] = match;
  const same = previous?.span === 'calendar' ? previous.first : previous?.last;
  const [sameYear, sameMonth] = same?.earliest && same.earliest === same.latest ? fieldsOf(same.earliest) : [];
  const year = era ? westernYear(eraOf(era), count(eraYear)) : sameYear;
  if (!year) return undefined;
  if (day || dayOfSameMonth) {
    const date = validDay(year, day ? count(month) : sameMonth, count(day ?? dayOfSameMonth));
    return date ? oneDay(exactly(date)) : undefined;
  }
  const [firstMonth, months] = month ? [count(month), 1] : [fiscal ? 4 : 1, 12];
  return {
    first: exactly(calendarDay(year, firstMonth, 1)),
    last: exactly(calendarDay(year, firstMonth + months, 0)),
    span: 'calendar',
  };
}

/** The time with the next words that count on from it, if there are any. */
function extended(text: string, time: Time, { promulgated }: DayContext): Time | undefined {
  const { first, last, span, start, end } = time;
  const through = (words: string, value: TimeValue): Time => ({ ...value, start, end: end + words.length });
  if (span === 'calendar') {
    const edge = matchAt(/の(?:(初)|末)日|末日?/y, text, end);
    return edge ? through(edge[0], oneDay(edge[1] ? first : last)) : undefined;
  }
  if (span !== 'day') return undefined;

  const neighbour = matchAt(NEIGHBOUR, text, end);
  if (neighbour) return through(neighbour[0], oneDay(shiftDay(first, STEPS[neighbour[1] ?? ''] ?? 0)));
  const containing = matchAt(CONTAINING, text, end);
  if (containing) return through(containing[0], containingSpan(first, containing));
  const order = matchAt(ORDER_BY, text, end);
  if (order) {
    const { latest } = shiftDay(first, order[1] === '前の' ? -1 : 0);
    return through(order[0], oneDay({ earliest: promulgated().earliest, latest }));
  }

  const length = matchAt(LENGTH, text, end);
  if (!length) return undefined;
  const [words, from, years, months, days, measure, after, onLast, byOrder] = length;
  const period = { months: 12 * count(years) + count(months), days: count(days) * (measure === '日' ? 1 : 7) };
  // 民法 140: the first day is left out unless it counts from midnight, as a commencement does and a promulgation does not.
  const skipsFirst =
    (from === '後' && text[end - 1] === '日') || (from === 'から' && /公布の日$/.test(text.slice(0, end)));
  const lastDay = mapDay(first, (day) => lastDayOf(addDays(day, Number(skipsFirst)), period));
  if (after) return through(words, oneDay(shiftDay(lastDay, 1)));
  if (onLast) return through(words, oneDay(lastDay));
  if (byOrder) return through(words, oneDay({ earliest: first.earliest, latest: lastDay.latest }));
  return through(words, { first, last: lastDay, span: 'period' });
}

/** の属する月の翌月の初日, の属する年の翌年の一月一日, の属する年度 */
function containingSpan(day: Day, [, unit, step, opening, closing, month, date]: RegExpExecArray): TimeValue {
  const months = unit === '月' ? 1 : 12;
  const firstOf = (known: string, offset: number): string => {
    const [year, itsMonth] = fieldsOf(known);
    const firstMonth = unit === '月' ? itsMonth : unit === '年' ? 1 : itsMonth < 4 ? -8 : 4;
    return calendarDay(year, firstMonth + months * ((STEPS[step ?? ''] ?? 0) + offset), 1);
  };
  const first = mapDay(day, (known) => firstOf(known, 0));
  const last = mapDay(day, (known) => addDays(firstOf(known, 1), -1));
  if (month)
    return oneDay(
      mapDay(first, (known) => {
        const [year, firstMonth] = fieldsOf(known);
        return calendarDay(year + Number(count(month) < firstMonth), count(month), count(date));
      }),
    );
  return opening || closing ? oneDay(opening ? first : last) : { first, last, span: 'calendar' };
}

/** A又はBのいずれか遅い日 is one day, which takes A's place in `times`. */
function combined(text: string, times: Time[], time: Time): Time {
  const choice = matchAt(/の(?:うち)?いずれか(?:(遅)|早)い日/y, text, time.end);
  if (!choice) return time;
  const previous = times.at(-1);
  const other = previous && /^、?(?:又は|と)/.test(text.slice(previous.end)) ? times.pop() : undefined;
  const day = (choice[1] ? laterOf : earlierOf)([other?.last ?? UNKNOWN_DAY, time.last]);
  return { ...oneDay(day), start: (other ?? time).start, end: time.end + choice[0].length };
}
