// Random samples of resolved citations, and the verdicts that a model gave on reading them in context.
import { readFileSync } from 'node:fs';
import { readerOf } from '../../../../src/citations/reader.ts';
import { describeTarget } from '../../../../test/support/describe-target.ts';
import type { Book } from './book.ts';

export type Pool = 'main' | 'amending';

/** A citation by position, with the target that was judged. */
type Label = [
  pool: Pool,
  revisionId: string,
  unit: number,
  passage: number,
  start: number,
  target: string,
  isRight: boolean,
];

const LABELS = new URL('labels.jsonl', import.meta.url);

export interface Tally {
  right: number;
  /** The grammar no longer gives the target that was judged. These count as wrong. */
  changed: number;
  size: number;
}

export async function tallyLabels(book: Book): Promise<Record<Pool, Tally>> {
  const labels: Label[] = readFileSync(LABELS, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const empty = (pool: Pool): Tally => ({ right: 0, changed: 0, size: labels.filter(([one]) => one === pool).length });
  const tallies = { main: empty('main'), amending: empty('amending') };
  for await (const { law, statute } of book.statutes(({ revisionId }) => labels.some(([, id]) => id === revisionId))) {
    const reader = readerOf(statute, book.known);
    for (const [pool, revisionId, unitIndex, passage, start, judged, isRight] of labels) {
      const unit = revisionId === law.revisionId ? statute.units[unitIndex] : undefined;
      if (!unit) continue;
      const target = reader.read(unit).citations.find((one) => one.passage === passage && one.start === start)?.target;
      if (!target || describeTarget(target) !== judged) tallies[pool].changed++;
      else if (isRight) tallies[pool].right++;
    }
  }
  return tallies;
}
