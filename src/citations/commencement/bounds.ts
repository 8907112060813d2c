// What the days in one sentence do: open a rule, close it, or divide old cases from new.
import type { Time } from './day-words.ts';
import { eventIn } from './event.ts';
import { type Day, earlierOf, laterOf, shiftDay, UNKNOWN_DAY } from './periods.ts';

export interface Bounds {
  /**
   * - `standing`: it has no end (当分の間)
   * - `period`: it has a last day, which may not be known
   * - `cutover`: it divides cases into those before a day and those after, and so never ends
   * - `one_off`: it concerns the first occasion after a day
   */
  kind: 'standing' | 'period' | 'cutover' | 'one_off';
  from: Day | undefined;
  until: Day | undefined;
  event: string | undefined;
}

const STANDING = /当分[のノ][間内]/;
const TO = /^(?:から|より|ヨリ)、?[^、。]{0,60}$/;
const CLOSES = /^(?:まで(?!、?(?:引き続|継続))|迄|限り|をもって|[のが]属する[^、。の]{1,8}まで)/;
/** …から始まる年度 only names a year. */
const OPENS = /^(?:以[後降]|から(?!始まる)|より|後)/;
const OLDER = /^(?:以?前|[のノ]際|の時|において現に|に現に)/;
const WITHIN = /^(?:にお(?:ける|いて)|に限り|にあ[つっ]ては|に係る|について|中|[にの](?!規定)|及び|又は|、)/;
/** Dates that pick out people, for whom the rule then holds for life. */
const COHORT = /^[^、。]{0,40}?(?:生まれた|生れた|出生した者|であ[つっ]た期間|被保険者期間|組合員期間)/;
const PREPARES = /^前(?:において|で|であ[つっ]て)も/;
const ONE_OFF = /^(?:[のが]属する|を含む|(?:以後|後)、?(?:最初|初めて))/;
const OLD_RULE = /従前[のノ]例|について適用し/;

/** 初診日が…前にある: what is tested is named before the day. */
const TESTED_DAY = /([一-鿿]{1,8}(?:の日|日|期限))が、?$/;

/**
 * Undefined when the sentence sets no time. `settled` is given for a 附則: the last day on which, as far as is known,
 * part of its law commenced.
 */
export function boundsOf(text: string, times: readonly Time[], settled: string | undefined): Bounds | undefined {
  const isTransitional = settled !== undefined;
  const periods: Bounds[] = [];
  const cutovers: Bounds[] = [];
  const opened: Bounds[] = [];
  const topicEnd = Math.max(text.lastIndexOf('は、'), text.lastIndexOf('は「'));

  for (let at = 0; at < times.length; at++) {
    const time = times[at] as Time;
    const next = times[at + 1];
    const after = text.slice(time.end);
    const gap = next ? text.slice(time.end, next.start) : '。';
    const rest = text.slice(next?.end);
    const tested = TESTED_DAY.exec(text.slice(0, time.start))?.[1];
    const words = text.slice(0, time.end);
    const period = (from: Day | undefined, until: Day, following: string): void => {
      if (COHORT.test(following))
        cutovers.push({ kind: 'cutover', from: undefined, until: undefined, event: undefined });
      else periods.push({ kind: 'period', from, until, event: tested ?? eventIn(following) });
    };
    const cutover = (from: Day, kind: Bounds['kind'] = 'cutover'): Bounds =>
      COHORT.test(after)
        ? { kind, from: undefined, until: undefined, event: undefined }
        : { kind, from, until: undefined, event: tested ?? eventIn(after) };

    if (next && (TO.test(gap) || /^以[後降]、?$/.test(gap)) && CLOSES.test(rest)) {
      period(time.first, next.last, rest);
      at++;
    } else if (next && /^以後、?$/.test(gap) && /^以?前/.test(rest)) {
      period(time.first, rest.startsWith('以') ? next.last : shiftDay(next.first, -1), rest);
      at++;
    } else if (time.span === 'period') period(time.first, time.last, after);
    else if (PREPARES.test(after)) period(undefined, shiftDay(time.first, -1), '');
    else if (CLOSES.test(after)) {
      // 前日までに受けた許可 picks out old cases, as 前に does.
      const picksOld = !/^までの間(?:は|、|に(?:おける|おいて|限り))|^まで[は、]|^限り/.test(after);
      if (picksOld && (OLD_RULE.test(text) || words.endsWith('前日'))) cutovers.push(cutover(shiftDay(time.last, 1)));
      else period(undefined, time.last, after);
    } else if (/^から[^、。]{0,60}までの間/.test(after)) period(time.first, UNKNOWN_DAY, '');
    else if (ONE_OFF.test(after) && !OLD_RULE.test(text)) cutovers.push(cutover(time.first, 'one_off'));
    // 施行日後 leaves that day out; この法律の施行後 does not.
    else if (after.startsWith('後') && words.endsWith('日')) opened.push(cutover(shiftDay(time.last, 1)));
    // How things stood on the eve sorts the cases of the day itself.
    else if (isTransitional && words.endsWith('前日') && /^に(?!規定|おける)/.test(after))
      cutovers.push(cutover(shiftDay(time.last, 1)));
    else if (OPENS.test(after) || /^[のが]属する[^、。]{1,8}(?:以後|から)/.test(after))
      opened.push(cutover(time.first));
    else if (/^以?前/.test(after) && isDeadline(text, time, settled))
      period(undefined, after.startsWith('以') ? time.last : shiftDay(time.first, -1), after);
    else if (OLDER.test(after)) cutovers.push(cutover(after.startsWith('以') ? shiftDay(time.last, 1) : time.first));
    else if (time.span === 'calendar' && WITHIN.test(after) && (time.end < topicEnd || /^に限り|^において/.test(after)))
      period(time.first, time.last, after);
    else if (isTransitional && /^に(?!規定|おける)/.test(after)) cutovers.push(cutover(time.first));
  }

  const until = laterOf(periods.map((period) => period.until ?? UNKNOWN_DAY));
  const outlasting = opened.find(({ from }) => !until.latest || (from?.earliest ?? '') > until.latest);
  if (STANDING.test(text))
    return { ...opened[0], kind: 'standing', from: opened[0]?.from, until: undefined, event: opened[0]?.event };
  const dividesCases = opened.length > 0 && text.includes('について適用し');
  if (periods[0] && !dividesCases && !(outlasting && until.latest)) {
    const starts = periods.map(({ from }) => from ?? opened[0]?.from);
    const from = starts.every((start) => start !== undefined) ? earlierOf(starts) : undefined;
    return { ...periods[0], from, until };
  }
  // A table of periods whose last row is open.
  if (periods[0]?.from && !dividesCases && !OLD_RULE.test(text))
    return { ...periods[0], kind: 'standing', until: undefined };
  if (isTransitional && /までの間(?:は|、|に限り)/.test(text))
    return { kind: 'period', from: undefined, until: UNKNOWN_DAY, event: undefined };
  const first = opened[0] ?? cutovers[0];
  if (!first || isTransitional) return first;
  // A main provision that mentions older cases is no less permanent for that.
  return opened[0] && { ...opened[0], kind: 'standing' };
}

/** A date long after the law commenced is no dividing day: it is when a relief runs out. */
const isDeadline = (text: string, { start, first }: Time, settled: string | undefined): boolean =>
  !!settled && /^(?:平成|令和)/.test(text.slice(start)) && (first.earliest ?? '') > settled && !OLD_RULE.test(text);
