import { diffArrays } from 'diff';

/** A stretch of a line: what it read and what it reads. The two are equal where nothing changed. */
export interface Segment {
  before: string;
  after: string;
}

const NUMBER = '[〇一二三四五六七八九十百千]+';
const REFERENCE = `(?:第${NUMBER}[編章節款目条項号]|別表第${NUMBER})(?:[のノ]${NUMBER})*`;
const JOINER = '及び|並びに|又は|若しくは|同じ';
// Amendments replace whole terms, so a word is a cited number, a conjunction, or a run of one script.
const WORDS = new RegExp(
  `${REFERENCE}|${JOINER}|(?:(?!${REFERENCE}|${JOINER})\\p{sc=Han}){1,40}|[ぁ-ゖ]+|[ァ-ヺー]+|[0-9０-９]+|[A-Za-zＡ-Ｚａ-ｚ]+|.`,
  'gsu',
);
const CLAUSES = /[^、。｜]+[、。｜]?|./gsu;
// The search costs the square of this, and lines that differ by more are not read word by word anyway.
const MAX_EDITS = 400;
// A particle or a mark that two unrelated phrases happen to share.
const COINCIDENCE = /^[ぁ-ゖ、（）「」]{1,3}$/;

/** Cuts two versions of a line into kept and changed stretches. Very different lines get coarser stretches. */
export function changedWords(before: string, after: string): Segment[] {
  if (before === after || !before || !after) return before || after ? [{ before, after }] : [];
  const segments =
    align(before, after, WORDS) ??
    align(before, after, CLAUSES)?.flatMap((clause) => align(clause.before, clause.after, WORDS) ?? clause);
  return segments ? merge(segments) : [{ before, after }];
}

export const isKept = ({ before, after }: Segment): boolean => before === after;

function align(before: string, after: string, tokens: RegExp): Segment[] | undefined {
  const parts = diffArrays(before.match(tokens) ?? [], after.match(tokens) ?? [], { maxEditLength: MAX_EDITS });
  return (
    parts &&
    merge(
      parts.map(({ value, added, removed }) => {
        const text = value.join('');
        return { before: added ? '' : text, after: removed ? '' : text };
      }),
    )
  );
}

/** Joins neighbours of one sort, and changes that only a coincidence keeps apart. */
function merge(segments: readonly Segment[]): Segment[] {
  const merged: Segment[] = [];
  let keeping: boolean | undefined;
  segments.forEach((segment, index) => {
    const last = merged.at(-1);
    const between = keeping === false && index < segments.length - 1;
    const kept = isKept(segment) && !(between && COINCIDENCE.test(segment.before));
    if (last && kept === keeping) {
      last.before += segment.before;
      last.after += segment.after;
    } else merged.push({ ...segment });
    keeping = kept;
  });
  return merged;
}
