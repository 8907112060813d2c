// Counting time as 民法 140–143 do, on days that may be known only within bounds.
import { addDays } from '../../law/dates.ts';

/** A day that lies between two bounds, both inclusive. A bound that nothing sets is undefined. */
export interface Day {
  earliest: string | undefined;
  latest: string | undefined;
}

export interface Period {
  months: number;
  days: number;
}

export const UNKNOWN_DAY: Day = { earliest: undefined, latest: undefined };

export const exactly = (day: string | undefined): Day => ({ earliest: day, latest: day });

/** The day itself, if it is known. */
export const exactDay = (day: Day | undefined): string | undefined =>
  day?.earliest === day?.latest ? day?.earliest : undefined;

export const mapDay = ({ earliest, latest }: Day, move: (day: string) => string): Day => ({
  earliest: earliest && move(earliest),
  latest: latest && move(latest),
});

export const shiftDay = (day: Day, days: number): Day => mapDay(day, (known) => addDays(known, days));

export const mayBe = ({ earliest, latest }: Day, day: string): boolean =>
  (earliest ?? day) <= day && day <= (latest ?? day);

const known = (bounds: (string | undefined)[]): string[] => bounds.filter((bound) => bound !== undefined).sort();

/** いずれか遅い日 */
export const laterOf = (days: readonly Day[]): Day => ({
  earliest: known(days.map(({ earliest }) => earliest)).at(-1),
  latest: days.every(({ latest }) => latest) ? known(days.map(({ latest }) => latest)).at(-1) : undefined,
});

/** いずれか早い日 */
export const earlierOf = (days: readonly Day[]): Day => ({
  earliest: days.every(({ earliest }) => earliest) ? known(days.map(({ earliest }) => earliest))[0] : undefined,
  latest: known(days.map(({ latest }) => latest))[0],
});

/** A month or day out of range runs over: day 0 is the last of the month before. */
export const calendarDay = (year: number, month: number, day: number): string =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

export const fieldsOf = (day: string): [year: number, month: number, day: number] =>
  day.split('-').map(Number) as [number, number, number];

/** 民法 143②: the day before the one that corresponds to the first, or the month's last if it has none. */
export function lastDayOf(first: string, { months, days }: Period): string {
  const [year, month, day] = fieldsOf(first);
  const [, , length] = fieldsOf(calendarDay(year, month + months + 1, 0));
  return calendarDay(year, month + months, Math.min(day - 1, length) + days);
}
