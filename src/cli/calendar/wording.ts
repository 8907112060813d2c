// The words that every form of the report shares.
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import type {
  Amendment,
  ChangeClass,
  RepealedLaw,
  RuleChange,
  Touched,
} from '../../../generated/specs/get_upcoming_changes.ts';
import { quantitiesIn } from '../../citations/documents/quantities.ts';
import { firstOfEach } from '../../collections.ts';
import { describeEntry } from '../../features/amendments/markdown.ts';
import { byAmendingLaw } from '../../law/address/label.ts';
import { type CalendarEvent, type CheckedRow, type Clause, isNarrowed, type Report } from './report.ts';

export const CLASS_NAMES: Record<ChangeClass, () => string> = {
  penalty: messages.penalty,
  duty: messages.duty,
  figure: messages.figure,
  definition: messages.definition,
  substance: messages.substance,
  knock_on: messages.knockOn,
};

export const RESULT_NAMES = {
  changed: messages.changedRow,
  unchanged: messages.unchangedRow,
  repealed: messages.repealedRow,
  unchecked: messages.uncheckedRow,
};

export const withoutBrackets = (caption = ''): string => caption.replace(/^（(.*)）$/, '$1');

/** A 附則 goes by its amending law, not by its index. */
export const placeOf = (place: string | null, { suppl }: Touched): string | null =>
  place && byAmendingLaw(place, () => suppl);

export function describeChange(change: Touched): string {
  const overridden = firstOfEach(change.watched?.filter(({ overrides }) => overrides) ?? [], ({ article }) => article);
  const entry = describeEntry({ ...change, from: placeOf(change.from, change), to: placeOf(change.to, change) });
  return [entry, ...overridden.map(({ article }) => `〔${messages.overrides({ article })}〕`)].join('');
}

/** 百分の八十 → 80% */
function plainFigure(figure: string): string {
  const [rate] = figure.startsWith('百分の') ? quantitiesIn(figure) : [];
  return rate ? `${Number(rate.value.toFixed(4))}%${figure.slice(rate.end)}` : figure;
}

export const describeRepeal = ({ title, date }: RepealedLaw): string =>
  date ? messages.repealedOn({ title, date }) : messages.repealedUndated({ title });

const LAPSES = /^この(?:法律|[政省府]令|規則)は、[^、]+限り、?その効力を失う/;

export function describeRule(rule: RuleChange): string {
  const { edge, event, caption, place, quote, figures = [], followed_by: next } = rule;
  if (edge === 'ends' && LAPSES.test(quote)) return messages.lawLapses();
  const what = withoutBrackets(caption) || place;
  const list = (all: string[]): string => all.map(plainFigure).join('、');
  if (next)
    return figures.length > 0 && next.figures.length > 0
      ? messages.ruleSteps({ what, before: list(figures), after: list(next.figures) })
      : messages.ruleContinues({ what });
  const inBrackets = figures.length > 0 ? `（${list(figures)}）` : '';
  // It lasts to the end of the period in which the day falls.
  if (edge === 'ends' && event?.startsWith('その日'))
    return messages.ruleEndsWith({ what, event, figures: inBrackets });
  return (edge === 'starts' ? messages.ruleStarts : messages.ruleEnds)({ what, figures: inBrackets });
}

export const actOf = ({ amending_law: law }: Amendment): string =>
  law ? [law.title, law.law_num ?? law.law_id].filter(Boolean).join(' ') : '';

export const kindMark = ({ kind }: Amendment): string =>
  ({ amendment: '', enactment: messages.enactment(), repeal: messages.repeal() })[kind];

export const dayOf = ({ date, amendment }: CalendarEvent): string =>
  date + (amendment?.provisional ? messages.provisional() : '');

export const sinceMark = ({ since }: CalendarEvent): string =>
  since === 'new' ? messages.isNew() : since ? messages.isMoved({ date: since }) : '';

export const clauseName = ({ file, position }: Clause): string => messages.clause({ file, position });

/** What is known of an event besides its changes. */
export function factsOf({ amendment, rule, clauses }: CalendarEvent): string[] {
  return [
    amendment?.amending_law && messages.amendingLaw({ law: actOf(amendment) }),
    amendment?.date_rule && messages.dateRule({ rule: amendment.date_rule }),
    amendment?.changes?.length === 0 && messages.noChanges(),
    amendment?.caution && `※ ${amendment.caution}`,
    amendment?.error && messages.notCompared({ error: amendment.error.error ?? amendment.error.code }),
    rule && `${rule.place}: ${rule.quote}`,
    rule?.event && messages.ruleEvent({ event: rule.event }),
    rule?.followed_by && messages.nextRule({ place: rule.followed_by.place }),
    ...clauses.map((clause) => `${messages.clausesColumn()}: ${clauseName(clause)}「${clause.citation}」`),
  ].filter((fact): fact is string => !!fact);
}

export function headlines({ at, until, events, rows, since }: Report): string[] {
  const total = events.filter(({ amendment }) => amendment).length;
  const count = (result: CheckedRow['result']): number => rows.filter((row) => row.result === result).length;
  const added = events.filter((event) => event.since === 'new').length;
  const moved = events.filter((event) => event.since).length - added;
  return [
    until ? messages.headingUntil({ at, until, total }) : messages.heading({ at, total }),
    messages.ruleCount({ count: events.length - total }),
    ...(rows.length > 0
      ? [
          messages.rowCounts({
            total: rows.length,
            changed: count('changed'),
            unchanged: count('unchanged'),
            unchecked: count('unchecked'),
          }) + (count('repealed') > 0 ? messages.repealedCount({ count: count('repealed') }) : ''),
        ]
      : []),
    ...(since ? [messages.sinceCounts({ at: since.at, added, moved, withdrawn: since.withdrawn.length })] : []),
  ];
}

/** The rows that are not checked, repealed or unchanged, and what was withdrawn, each as a first line and its items. */
export function accounts({ rows, since }: Report): string[][] {
  const unchanged = rows
    .filter(({ result }) => result === 'unchanged')
    .map(({ name, laws }) => {
      const articles = laws.find(isNarrowed)?.articles?.join('、');
      return articles ? messages.narrowedName({ name, articles }) : name;
    });
  const unchecked = rows
    .filter(({ result }) => result === 'unchecked')
    .map(({ name, cells, problems }) => `${name || [...cells.values()].join(' ').trim()}: ${problems.join(' ')}`);
  const repealed = [...new Set(rows.flatMap((row) => row.repealed.map(describeRepeal)))];
  const withdrawn = since?.withdrawn.map(({ date, title, what }) => `${date} ${title} ${what}`) ?? [];
  return [
    unchecked.length > 0 ? [messages.failed(), ...unchecked] : [],
    repealed.length > 0 ? [messages.repealed(), ...repealed] : [],
    withdrawn.length > 0 ? [messages.withdrawn(), ...withdrawn] : [],
    unchanged.length > 0 ? [messages.unchanged({ count: unchanged.length, titles: unchanged.join('、') })] : [],
  ].filter((lines) => lines.length > 0);
}

/** Those of them that call for action on the register. */
export const warnings = (report: Report): string[][] =>
  accounts(report).filter(([first]) => first === messages.failed() || first === messages.repealed());

export const footnotes = ({ notes }: Report): string[] => [...notes, messages.classesCaveat(), messages.credit()];
