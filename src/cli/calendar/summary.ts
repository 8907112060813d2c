// The summary: one line for each day and law, naming the change that matters most.
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import type { Touched } from '../../../generated/specs/get_upcoming_changes.ts';
import { firstOfEach, groupBy } from '../../collections.ts';
import { CLASSES } from '../../features/calendar/classes.ts';
import { shorten, shortList } from '../../runtime/reply-size.ts';
import type { CalendarEvent, Report } from './report.ts';
import {
  CLASS_NAMES,
  clauseName,
  dayOf,
  describeRule,
  kindMark,
  placeOf,
  sinceMark,
  withoutBrackets,
} from './wording.ts';

export interface SummaryLine {
  /** The first of `events`, which share its day and law. */
  event: CalendarEvent;
  events: CalendarEvent[];
  what: string;
  classes: string[];
  weight: 'weighty' | 'temporary' | 'otherwise';
  /** A new duty on the public, or a step in a rate or amount. */
  isKey: boolean;
  owners: string;
  clauses: string;
  since: string;
}

const CAPTION_CHARS = 40;
/** A second change is named only if the line stays within this. */
const LINE_CHARS = 34;
const MAX_CLASSES = 2;
const MAX_RULES = 2;
const MAX_CLAUSES = 3;
const RATE_OR_SUM = /分の|割|パーセント|円/;
const AUTHORITY = /^[^、]{0,20}(?:大臣|長官|知事|市町村長?|都道府県|委員会|機構|裁判所|署長|国|政府|協会)は、/;

/** Headings and an amending law's own 附則 follow from the changes to articles. */
export const isReal = (change: Touched): boolean => change.class !== 'knock_on' && !change.part;

const isNewDuty = ({ change, class: name, evidence = '', to }: Touched): boolean =>
  change === 'added' && name === 'duty' && !AUTHORITY.test(evidence) && !to?.startsWith('附則');

/** A new duty on the public comes first, then whatever the user asked about. */
function importance(change: Touched): number {
  const byClass = { duty: 6, figure: 5, penalty: 4, definition: 3, substance: 1, knock_on: 0 }[change.class];
  const isOnAuthority = AUTHORITY.test(change.evidence ?? '');
  const isNew = change.change === 'added';
  const isInSuppl = (change.to ?? change.from)?.startsWith('附則');
  return (
    byClass +
    (isNew ? 2 : 0) +
    (change.watched ? 3 : 0) -
    (isOnAuthority ? 4 : 0) -
    (isInSuppl ? 2 : 0) -
    (change.caption ? 0 : 3)
  );
}

function nameOf(change: Touched): string {
  const place = placeOf(change.to ?? change.from, change) ?? '';
  const caption = withoutBrackets(change.caption);
  // An appendix's caption may only name the articles that it serves.
  const words = place.startsWith('別') ? `${place} ${caption.replace(/（?第.*関係）?$/, '')}` : caption;
  const name = shorten(words || `${place} ${change.evidence ?? ''}`, CAPTION_CHARS);
  const mark = change.change === 'added' ? messages.added() : change.change === 'deleted' ? messages.deleted() : '';
  return `${mark} ${name}`.trim();
}

function whatChanges(events: readonly CalendarEvent[], real: readonly Touched[]): string {
  const rules = events
    .flatMap(({ rule }) => rule ?? [])
    .sort((a, b) => Number(!!b.followed_by) - Number(!!a.followed_by));
  if (rules.length > 0) {
    const told = [...new Set(rules.map(describeRule))];
    const more = told.length > MAX_RULES ? ` ${messages.othersShort({ count: told.length - MAX_RULES })}` : '';
    return told.slice(0, MAX_RULES).join('／') + more;
  }
  const names = [...new Set(real.map(nameOf))];
  const shown = names.slice(0, names.slice(0, 2).join('').length <= LINE_CHARS ? 2 : 1);
  const rest = real.length - shown.length;
  const unknown = events.flatMap(({ amendment }) =>
    amendment && !amendment.changes
      ? kindMark(amendment) || messages.notCompared({ error: amendment.error?.code ?? amendment.caution ?? '' })
      : [],
  );
  return [...new Set(unknown), shown.join('／'), rest > 0 ? messages.others({ count: rest }) : ''].join(' ').trim();
}

function lineOf(events: CalendarEvent[]): SummaryLine {
  const event = events[0] as CalendarEvent;
  const all = firstOfEach(
    events.flatMap(({ changes }) => changes).sort((a, b) => importance(b) - importance(a)),
    ({ from, to, class: name }) => `${to ?? from} ${name === 'knock_on'}`,
  );
  const real = all.filter(isReal);
  const present = CLASSES.filter((name) => real.some((change) => change.class === name));
  const classes = present.filter((name, at) => at === 0 || name !== 'substance').slice(0, MAX_CLASSES);
  const clauses = [...new Set(events.flatMap((one) => one.clauses.map(clauseName)))];
  // Our own clause has to follow even a mere renumbering.
  const moved = clauses.length > 0 ? all.find(({ watched }) => watched) : undefined;
  const what =
    whatChanges(events, real) ||
    (moved
      ? [...new Set([moved.from, moved.to])]
          .map((place) => placeOf(place, moved))
          .filter(Boolean)
          .join(' → ')
      : '');
  return {
    event,
    events,
    what,
    classes: event.rule
      ? [messages.ruleClass()]
      : (classes.length === 0 && moved ? [moved.class] : classes).map((name) => CLASS_NAMES[name]()),
    weight: event.rule
      ? 'temporary'
      : classes.includes('duty') || classes.includes('penalty')
        ? 'weighty'
        : 'otherwise',
    isKey: real.some(isNewDuty) || events.some(({ rule }) => RATE_OR_SUM.test(rule?.followed_by?.figures.join() ?? '')),
    owners: [...new Set(events.flatMap(({ owners }) => owners))].join('、'),
    clauses: shortList(clauses, MAX_CLAUSES),
    since: [...new Set(events.map(sinceMark))].filter(Boolean).join('、'),
  };
}

/** `minor` names in one sentence the laws whose amendments change nothing of substance. */
export function summaryOf({ events }: Pick<Report, 'events'>): { lines: SummaryLine[]; minor: string } {
  const groups = groupBy(events, (event) => [dayOf(event), event.lawId, !!event.rule].join(' '));
  const order = ['weighty', 'temporary', 'otherwise'];
  const all = [...groups.values()]
    .map(lineOf)
    .sort((a, b) => a.event.date.localeCompare(b.event.date) || order.indexOf(a.weight) - order.indexOf(b.weight));
  const minor = all.filter(({ what }) => !what).flatMap((line) => line.events);
  const laws = [...new Set(minor.map(({ name }) => name))].join('、');
  return { lines: all.filter(({ what }) => what), minor: laws && messages.minor({ count: minor.length, laws }) };
}
