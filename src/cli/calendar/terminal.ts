// The report as text.
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import type { Result } from '../../../generated/specs/get_upcoming_changes.ts';
import { type CalendarEvent, eventsOf, type Report } from './report.ts';
import { summaryOf } from './summary.ts';
import {
  accounts,
  CLASS_NAMES,
  dayOf,
  describeChange,
  describeRepeal,
  describeRule,
  factsOf,
  footnotes,
  headlines,
  kindMark,
  placeOf,
  sinceMark,
  warnings,
} from './wording.ts';

const indented = ([first = '', ...rest]: readonly string[]): string[] => [first, ...rest.map((line) => `  ${line}`)];

const text = (sections: readonly (readonly string[])[]): string =>
  `${sections.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;

/** With `brief`, only the counts and what is repealed or was not checked. */
export function describeReport(report: Report, brief: boolean): string {
  const stated = accounts(report).map(indented);
  if (brief) return text([headlines(report), ...warnings(report).map(indented)]);
  const { lines, minor } = summaryOf(report);
  const summary = lines.map(({ event, what, classes, owners, clauses, since }) =>
    [
      dayOf(event),
      event.name,
      classes.length > 0 && `[${classes.join('・')}]`,
      what,
      owners && `〈${owners}〉`,
      clauses && `→ ${clauses}`,
      since && `【${since}】`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  return text([
    headlines(report),
    summary.length > 0 ? [`■ ${messages.summary()}`, ...summary] : [],
    [minor],
    ...stated,
    footnotes(report).map((note) => `※ ${note}`),
    report.events.length > 0 ? [`■ ${messages.details()}`] : [],
    ...report.events.map(describeEvent),
  ]);
}

/** One reply of the tool, for `houki call`. */
export function describeUpcoming(result: Result): string {
  const { at, until, total, unchanged, repealed, failures, notices = [] } = result;
  return text([
    [until ? messages.headingUntil({ at, until, total }) : messages.heading({ at, total })],
    ...eventsOf(result).map(describeEvent),
    unchanged.length > 0 ? [messages.unchanged({ count: unchanged.length, titles: unchanged.join('、') })] : [],
    repealed ? indented([messages.repealed(), ...repealed.map(describeRepeal)]) : [],
    failures.length > 0
      ? indented([messages.failed(), ...failures.map(({ law, error, code }) => `${law}: ${error} (${code})`)])
      : [],
    notices.map(({ message }) => `※ ${message}`),
  ]);
}

function describeEvent(event: CalendarEvent): string[] {
  const { name, amendment, rule, changes } = event;
  const knockOns = changes.filter((change) => change.class === 'knock_on');
  const places = knockOns.map((one) =>
    [...new Set([one.from, one.to])].flatMap((place) => placeOf(place, one) ?? []).join(' → '),
  );
  return indented([
    [`${dayOf(event)} ${name}${amendment ? kindMark(amendment) : ''}`, rule && describeRule(rule), sinceMark(event)]
      .filter(Boolean)
      .join(' '),
    ...factsOf(event),
    ...changes
      .filter((change) => change.class !== 'knock_on')
      .map((change) =>
        [`[${CLASS_NAMES[change.class]()}]`, describeChange(change), change.evidence].filter(Boolean).join(' '),
      ),
    ...(places.length > 0 ? [messages.knockOns({ count: places.length, places: places.join('、') })] : []),
  ]);
}
