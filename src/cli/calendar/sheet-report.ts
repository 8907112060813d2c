import { messages } from '../../../generated/specs/cli_upcoming.ts';
import { spreadsheet, type Table } from '../../features/reports/spreadsheet.ts';
import type { CalendarEvent, Report } from './report.ts';
import { summaryOf } from './summary.ts';
import {
  accounts,
  actOf,
  CLASS_NAMES,
  clauseName,
  describeChange,
  describeRepeal,
  describeRule,
  factsOf,
  footnotes,
  headlines,
  kindMark,
  RESULT_NAMES,
  warnings,
} from './wording.ts';

const column = (heading: () => string, width: number) => ({ heading: heading(), width });
const DAY_AND_LAW = [
  column(messages.dateColumn, 12),
  column(messages.provisionalColumn, 5),
  column(messages.lawColumn, 19),
];

const dayAndLaw = ({ date, amendment, name }: CalendarEvent) => [
  new Date(date),
  amendment?.provisional ? messages.provisionalColumn() : '',
  name,
];

export const sheetReport = (report: Report): Promise<Buffer> =>
  spreadsheet([
    summarySheet(report),
    registerSheet(report),
    changesSheet(report),
    {
      name: messages.notes(),
      columns: [column(messages.notes, 120)],
      rows: [...headlines(report), summaryOf(report).minor, ...accounts(report).flat(), ...footnotes(report)]
        .filter(Boolean)
        .map((line) => [line]),
    },
  ]);

function summarySheet(report: Report): Table {
  const { hasDocuments, since } = report;
  const optional = <T>(clauses: T, mark: T): T[] => [...(hasDocuments ? [clauses] : []), ...(since ? [mark] : [])];
  const { lines } = summaryOf(report);
  return {
    name: messages.summary(),
    // Two more columns leave the words too little of an upright page.
    isUpright: !(hasDocuments && since),
    emphasised: new Set(lines.flatMap(({ isKey }, at) => (isKey ? at : []))),
    footer: [headlines(report).join('　／　'), messages.keyLines(), ...warnings(report).flat()],
    columns: [
      ...DAY_AND_LAW,
      column(messages.whatColumn, hasDocuments ? 56 : 68),
      column(messages.classColumn, 11),
      column(messages.ownerColumn, 8),
      ...optional(column(messages.clausesColumn, 20), column(messages.sinceColumn, 10)),
    ],
    rows: [
      ...lines.map((line) => [
        ...dayAndLaw(line.event),
        line.what,
        line.classes.join('・'),
        line.owners,
        ...optional(line.clauses, line.since),
      ]),
      ...(since?.withdrawn ?? []).map(({ date, title, what }) => [
        new Date(date),
        '',
        title,
        what,
        '',
        '',
        ...optional('', messages.withdrawnMark()),
      ]),
    ],
  };
}

function registerSheet({ rows }: Report): Table {
  const headings = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];
  const widthOf = (heading: string): number =>
    Math.min(24, 2 + 2 * Math.max(heading.length, ...rows.map(({ cells }) => cells.get(heading)?.length ?? 0)));
  return {
    name: messages.register(),
    columns: [
      ...headings.map((heading) => ({ heading, width: widthOf(heading) })),
      column(messages.resultColumn, 10),
      column(messages.nextColumn, 14),
      column(messages.whatColumn, 60),
      column(messages.readAsColumn, 36),
    ],
    rows: rows.map(({ cells, result, events, problems, repealed, laws }) => {
      const { lines, minor } = summaryOf({ events });
      return [
        ...headings.map((heading) => cells.get(heading)),
        RESULT_NAMES[result](),
        events[0] && new Date(events[0].date),
        [
          ...problems,
          ...repealed.map(describeRepeal),
          ...lines.map(({ event, what }) => `${event.date} ${what}`),
          minor,
        ]
          .filter(Boolean)
          .join('\n'),
        laws.map(({ title }) => title).join('\n'),
      ];
    }),
  };
}

function changesSheet({ events, hasDocuments }: Report): Table {
  return {
    name: messages.details(),
    columns: [
      ...DAY_AND_LAW,
      column(messages.placeColumn, 50),
      column(messages.classColumn, 10),
      column(messages.evidenceColumn, 60),
      column(messages.ownerColumn, 10),
      column(messages.actColumn, 50),
      ...(hasDocuments ? [column(messages.clausesColumn, 30)] : []),
    ],
    rows: events.flatMap((event) => {
      const { amendment, rule, changes, owners, clauses } = event;
      const row = (place: string, name: string, evidence: string | undefined, citing = clauses) => [
        ...dayAndLaw(event),
        place,
        name,
        evidence,
        owners.join('、'),
        amendment && [actOf(amendment), amendment.caution].filter(Boolean).join('\n'),
        citing.map(clauseName).join('\n'),
      ];
      if (rule) return [row(describeRule(rule), messages.ruleClass(), factsOf({ ...event, clauses: [] }).join('\n'))];
      if (changes.length === 0) return [row(amendment ? kindMark(amendment) : '', '', factsOf(event).join('\n'))];
      return changes.map((change) => {
        const citing = clauses.filter(({ lawId, article }) =>
          change.watched?.some((one) => one.law_id === lawId && one.article === article),
        );
        return row(describeChange(change), CLASS_NAMES[change.class](), change.evidence, citing);
      });
    }),
  };
}
