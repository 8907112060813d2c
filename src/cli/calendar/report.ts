// What every form of the report reads: the register's rows with their results, and the dated events.
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import type {
  Amendment,
  CoveredLaw,
  RepealedLaw,
  Result,
  RuleChange,
  Touched,
  Watched,
} from '../../../generated/specs/get_upcoming_changes.ts';
import { firstOfEach } from '../../collections.ts';
import { citedTitle } from '../../law/titles.ts';
import type { RegisterRow } from './register.ts';

/** A citation in one of the user's documents. */
export interface Clause {
  file: string;
  position: string;
  citation: string;
  lawId: string;
  article: string;
}

export interface CalendarEvent {
  date: string;
  lawId: string;
  /** As the user calls the law. */
  name: string;
  /** Exactly one of the two. */
  amendment?: Amendment;
  rule?: RuleChange;
  /** Those of the amendment that concern the user. */
  changes: Touched[];
  owners: string[];
  clauses: Clause[];
  /** Against an earlier report: `new`, or the day that it had. */
  since?: string;
}

export interface CheckedRow extends RegisterRow {
  result: 'changed' | 'unchanged' | 'repealed' | 'unchecked';
  laws: CoveredLaw[];
  repealed: RepealedLaw[];
  events: CalendarEvent[];
  /** Why it is unchecked, wholly or in part. */
  problems: string[];
}

export interface Report {
  at: string;
  until: string | null;
  events: CalendarEvent[];
  rows: CheckedRow[];
  notes: string[];
  hasDocuments: boolean;
  since?: { at: string; withdrawn: { date: string; title: string; what: string }[] };
}

/** A row, with the names that it was taken for and their positions in the tool's `laws`. */
export interface AskedRow extends RegisterRow {
  asked: { index: number; name: string }[];
}

const keyOf = ({ amendment, rule }: CalendarEvent): string =>
  amendment ? amendment.revision_id + amendment.kind : [rule?.law_id, rule?.place, rule?.edge, rule?.date].join(' ');

const changeKey = ({ from, to }: Touched): string => `${from}>${to}`;

export function eventsOf({ amendments, rules = [] }: Result): CalendarEvent[] {
  const event = (date: string, { law_id, title }: Amendment | RuleChange) => ({
    date,
    lawId: law_id,
    name: citedTitle(title),
    owners: [],
    clauses: [],
  });
  return inOrder([
    ...amendments.map((amendment) => ({
      ...event(amendment.enforcement_date, amendment),
      amendment,
      changes: amendment.changes ?? [],
    })),
    ...rules.map((rule) => ({ ...event(rule.date, rule), rule, changes: [] })),
  ]);
}

const inOrder = (events: CalendarEvent[]): CalendarEvent[] => events.sort((a, b) => a.date.localeCompare(b.date));

/** Whether an event bears on an article. One whose changes are unknown, as a repeal's, bears on its whole law. */
function bearsOn(
  { lawId, amendment, rule, changes }: CalendarEvent,
  law: string,
  articles: readonly string[],
): boolean {
  if (amendment && !amendment.changes) return lawId === law;
  const watched: Watched[] = rule?.watched ?? changes.flatMap((change) => change.watched ?? []);
  return watched.some(({ law_id, article }) => law_id === law && articles.includes(article));
}

export const isNarrowed = ({ articles, unread_articles }: CoveredLaw): boolean =>
  !!articles?.length && !unread_articles;

export function reportOf(result: Result, asked: readonly AskedRow[]): Report {
  const { at, until, laws: covered = [], failures, rules_unchecked = [], notices = [] } = result;
  const events = eventsOf(result);
  const notes: string[] = [];
  const named = new Set<CalendarEvent>();
  const rows = asked.map(({ asked: names, ...row }): CheckedRow => {
    const isOwn = ({ index }: { index: number }): boolean => names.some((one) => one.index === index);
    const laws = covered.filter(isOwn);
    const concerns = (event: CalendarEvent, law: CoveredLaw): boolean =>
      isNarrowed(law)
        ? bearsOn(event, law.law_id, law.articles ?? [])
        : law.role !== 'override' && law.law_id === event.lawId;
    const own = events.filter((event) => laws.some((law) => concerns(event, law)));
    const isTakenApart = names.some(({ name }) => name !== row.law);
    for (const event of own) {
      if (row.owner && !event.owners.includes(row.owner)) event.owners.push(row.owner);
      const law = laws.find(({ law_id, role }) => law_id === event.lawId && role === 'named');
      const name = names.length > 1 ? names.find(({ index }) => index === law?.index)?.name : row.name;
      if (!law || !name || name === law.law_id || named.has(event)) continue;
      event.name = name.replace(/\s+/g, ' ');
      named.add(event);
    }
    if (isTakenApart) notes.push(messages.readAs({ name: row.law, laws: names.map(({ name }) => name).join('、') }));
    for (const { unread_articles: unread } of laws)
      if (unread) notes.push(messages.notNarrowed({ name: row.name, articles: unread.join('、') }));
    const problems = [
      ...(names.length === 0 ? [messages.noLawName()] : []),
      ...failures.filter(isOwn).map(({ error, code }) => `${error} (${code})`),
      ...(laws.some(({ law_id }) => rules_unchecked.includes(law_id)) ? [messages.rulesUnchecked()] : []),
    ];
    const repealed = (result.repealed ?? []).filter(({ law_id }) => laws.some((law) => law.law_id === law_id));
    const found = repealed.length > 0 ? 'repealed' : own.length > 0 ? 'changed' : 'unchanged';
    return { ...row, result: problems.length > 0 ? 'unchecked' : found, laws, repealed, events: own, problems };
  });
  if (covered.some(isNarrowed)) notes.push(messages.narrowed());
  return {
    at,
    until,
    events,
    rows,
    notes: [...new Set([...notes, ...notices.map(({ message }) => message)])],
    hasDocuments: false,
  };
}

/** `result` is narrowed to the articles that `clauses` cite. What the register's rows leave out is added. */
export function addClauses(report: Report, result: Result, clauses: readonly Clause[]): void {
  const known = new Map(report.events.map((event) => [keyOf(event), event]));
  for (const cited of eventsOf(result)) {
    const citing = clauses.filter(({ lawId, article }) => bearsOn(cited, lawId, [article]));
    if (citing.length === 0) continue;
    const event = known.get(keyOf(cited)) ?? { ...cited, changes: [] };
    if (!known.has(keyOf(cited))) report.events.push(event);
    const changes = new Map(event.changes.map((change) => [changeKey(change), change]));
    for (const change of cited.changes.filter(({ watched }) => watched)) {
      const watched = [...(changes.get(changeKey(change))?.watched ?? []), ...(change.watched ?? [])];
      changes.set(changeKey(change), { ...change, watched });
    }
    event.changes = [...changes.values()];
    event.clauses = firstOfEach(
      [...event.clauses, ...citing],
      ({ file, position, article }) => file + position + article,
    );
  }
  inOrder(report.events);
}
