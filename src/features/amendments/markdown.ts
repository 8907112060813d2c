import { type Counts, type Entry, type Line, messages, type Words } from '../../../generated/specs/compare_law.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';

const CHANGE_NAMES = {
  added: messages.added,
  deleted: messages.deleted,
  reworded: messages.reworded,
  moved: messages.moved,
  moved_reworded: messages.movedReworded,
} satisfies Record<Entry['change'], () => string>;

const PART_NAMES = { caption: messages.caption, row: messages.row, figure: messages.figure };

/** The counts and one line for each entry. */
export function summaryMarkdown(counts: Counts, entries: readonly Entry[]): string {
  const totals = Object.entries(CHANGE_NAMES).flatMap(([change, name]) => {
    const count = counts[change as keyof Counts];
    return count ? `${name()} ${count}` : [];
  });
  const list = entries.map((entry) => `- ${escapeMarkdown(describeEntry(entry))}`);
  return [`## ${messages.summaryHeading()}`, totals.join('、'), list.join('\n')].join('\n\n');
}

/** One entry's changed lines. Each names its place in full, since a page may begin at any of them. */
export function detailMarkdown(entry: Entry, lines: readonly Line[]): string {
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
