// What is shown of one comparison, before it is given a format.
import type { Args, Counts, Entry, Line, Substitution } from '../../../generated/specs/compare_law.ts';
import { blockOf, type Change } from '../../law/diff/compare.ts';
import type { Steps } from '../../law/steps.ts';
import { citedName, countsOf, entriesOf } from './entries.ts';
import { linesOf } from './lines.ts';
import type { Report } from './report.ts';
import { foldSubstitutions } from './substitutions.ts';

export type ViewKind = NonNullable<Args['view']>;

export interface View {
  report: Report;
  /** Of every entry, shown or not. */
  counts: Counts;
  substitutions: Substitution[];
  shown: { change: Change; entry: Entry; lines: Line[] }[];
}

/** Markdown is for reading, so it folds. The other formats are records, and keep every line unless asked. */
export const viewKindOf = ({ view, format, article }: Pick<Args, 'view' | 'format' | 'article'>): ViewKind =>
  view ?? (format === 'markdown' && article === undefined ? 'folded' : 'full');

export function* viewOf(report: Report, kind: ViewKind): Steps<View> {
  const { changes, all, attribution } = report;
  const entries = entriesOf(changes, all, citedName);
  const items = changes.map((change, index) => ({
    change,
    entry: { ...(entries[index] as Entry), ...attribution.of?.(change) },
    lines: [] as Line[],
  }));
  const whole = { report, counts: countsOf(entries), substitutions: [], shown: items };
  if (kind === 'renumbering') return { ...whole, shown: items.filter(isRenumbered) };

  for (const item of items) item.lines = yield* linesOf(item.change);
  if (kind === 'full') return whole;
  const { substitutions, folded } = foldSubstitutions(
    items.map(({ entry }) => entry),
    items.map(({ lines }) => lines),
  );
  const shown = items.flatMap((item) => {
    const lines = item.lines.filter((line) => !folded.has(line));
    const isToldWhole = item.entry.change === 'reworded' && item.lines.length > 0 && lines.length === 0;
    return isToldWhole ? [] : { ...item, lines };
  });
  return { ...whole, substitutions, shown };
}

/** An article or appendix whose old number no longer leads to it, and leads to something else or nothing. */
const isRenumbered = ({ change, entry }: View['shown'][number]): boolean =>
  ['article', 'appendix'].includes(blockOf(change).kind) &&
  entry.from !== entry.to &&
  (entry.change.startsWith('moved') || entry.number_reused === true);
