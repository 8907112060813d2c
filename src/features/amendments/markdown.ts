import {
  type Amending,
  type Counts,
  type Entry,
  type Line,
  messages,
  type Substitution,
  type Words,
} from '../../../generated/specs/compare_law.ts';
import { addTo } from '../../collections.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { actLabel } from './act-name.ts';
import type { Report } from './report.ts';
import type { View, ViewKind } from './view.ts';

const CHANGE_NAMES = {
  added: messages.added,
  deleted: messages.deleted,
  reworded: messages.reworded,
  moved: messages.moved,
  moved_reworded: messages.movedReworded,
} satisfies Record<Entry['change'], () => string>;

const PART_NAMES = { caption: messages.caption, row: messages.row, figure: messages.figure };

// Amending Acts named above a comparison.
const MAX_ACTS = 12;

export const revisionName = ({ revision }: OpenedLaw): string =>
  messages.revision({ date: revision.enforcementDate, id: revision.id });

const dayName = ({ date, provisional }: Amending): string => (provisional ? messages.provisionalDay({ date }) : date);

export const stageName = ({ attribution }: Report): string =>
  messages.stage({ date: attribution.amendments.map(dayName).join('、') });

/** Each amending Act with its days. */
export function amendmentLines(reports: readonly Report[]): string[] {
  const byAct = new Map<string, string[]>();
  for (const one of reports.flatMap(({ attribution }) => attribution.amendments))
    addTo(byAct, actLabel({ num: one.law_num, title: one.title }), dayName(one));
  const lines = [...byAct].map(([act, days]) => messages.actLine({ act, dates: [...new Set(days)].join('、') }));
  return lines.length > MAX_ACTS
    ? [...lines.slice(0, MAX_ACTS), messages.moreActs({ count: lines.length - MAX_ACTS })]
    : lines;
}

/** Whether naming an Act beside each change says more than the heading does. */
export const hasSeveralActs = ({ attribution }: Report): boolean =>
  new Set(attribution.amendments.map(({ law_num }) => law_num)).size > 1;

/** The counts, the substitutions, a line for each entry, then the changed lines. Or only the table of numbers. */
export function viewMarkdown({ report, counts, substitutions, shown }: View, kind: ViewKind): string {
  if (kind === 'renumbering') {
    const [heads = [], ...rows] = renumberingTable(shown.map(({ entry }) => entry));
    const cells = [heads, heads.map(() => '---'), ...rows.map((row) => row.map(tableCell))];
    return cells.map((row) => `| ${row.join(' | ')} |`).join('\n');
  }
  const totals = Object.entries(CHANGE_NAMES).flatMap(([change, name]) => {
    const count = counts[change as keyof Counts];
    return count ? `${name()} ${count}` : [];
  });
  const namesActs = hasSeveralActs(report);
  const list = [
    ...substitutions.map((one) => describeSubstitution(one, namesActs)),
    ...shown.map(({ entry }) => describeEntry(entry) + (namesActs ? actsBehind(entry) : '')),
  ];
  const details = shown.flatMap(({ entry, lines }) => (lines.length > 0 ? detailMarkdown(entry, lines) : []));
  return [
    `## ${messages.summaryHeading()}`,
    totals.join('、') + (substitutions.length > 0 ? messages.folded() : ''),
    list.map((line) => `- ${escapeMarkdown(line)}`).join('\n'),
    ...(details.length > 0 ? [`## ${messages.detailHeading()}`, ...details] : []),
  ].join('\n\n');
}

const tableCell = (text: string): string => escapeMarkdown(text.replaceAll('|', '｜'));

/** Column heads, then a row for each entry. */
export const renumberingTable = (entries: readonly Entry[]): string[][] => [
  [messages.oldNumber(), messages.newNumber(), messages.caption()],
  ...entries.map(({ change, from, to, caption = '', uncertain }) => [
    from ?? '',
    (change === 'deleted' ? messages.deleted() : (to ?? '')) + (uncertain ? ` ${messages.uncertain()}` : ''),
    caption,
  ]),
];

export function describeSubstitution(one: Substitution, namesActs: boolean): string {
  const { deleted, added, lines, places, continued } = one;
  const head = messages.substitution({ deleted, added, lines }) + (continued ? messages.continued() : '');
  return `${head}${namesActs ? actsBehind(one) : ''}: ${places.join('、')}`;
}

export function actsBehind({ by, by_uncertain }: Pick<Entry, 'by' | 'by_uncertain'>): string {
  if (!by) return '';
  const acts = by.join('、');
  return by_uncertain ? messages.byAnyOf({ acts }) : messages.by({ acts });
}

/** One entry's changed lines. Each names its place in full, since a page may begin at any of them. */
function detailMarkdown(entry: Entry, lines: readonly Line[]): string {
  const text = lines.map((line) => {
    const words = line.words?.map(wordsMarkdown).join('') ?? '';
    return line.continued
      ? `\n  ${messages.continued()}${words}`
      : `\n- ${escapeMarkdown(describeLine(line))}${words && `: ${words}`}`;
  });
  return `### ${escapeMarkdown(route(entry) + (entry.caption ? ` ${entry.caption}` : ''))}\n${text.join('')}`;
}

/** 【移動・改正】第23条 → 第27条 （第三者提供の制限） */
export function describeEntry(entry: Entry): string {
  const remarks = [
    entry.former_caption && messages.formerCaption({ caption: entry.former_caption }),
    entry.change === 'deleted' && entry.to && messages.vacated(),
    entry.number_reused && messages.numberReused(),
    entry.uncertain && messages.uncertain(),
  ];
  return [`【${CHANGE_NAMES[entry.change]()}】${route(entry)}`, entry.caption, ...remarks].filter(Boolean).join(' ');
}

function describeLine(line: Line): string {
  const remarks = [
    line.part && PART_NAMES[line.part](),
    line.moved_to && messages.movedTo({ place: line.moved_to }),
    line.moved_from && messages.movedFrom({ place: line.moved_from }),
    line.uncertain && messages.uncertain(),
  ];
  return [`【${CHANGE_NAMES[line.change]()}】${route(line)}`, ...remarks].filter(Boolean).join(' ');
}

const route = ({ from, to }: Pick<Entry, 'from' | 'to'>): string =>
  [...new Set([from, to])].filter(Boolean).join(' → ');

// GFM's ~~ does not open or close beside Japanese punctuation, so these are tags.
const wordsMarkdown = ({ kept = '', deleted, added }: Words): string =>
  escapeMarkdown(kept) +
  (deleted ? `<del>${escapeMarkdown(deleted)}</del>` : '') +
  (added ? `<ins>${escapeMarkdown(added)}</ins>` : '');
