// Applies the substitutions of a 読み替え to the provision that it re-reads.
import { findPart } from '../../law/address/sentences.ts';
import type { Passage } from '../../law/passages.ts';
import type { Target } from '../types.ts';
import type { WordSubstitution } from './types.ts';

export interface SubstitutedText {
  /** The passages in order, each replacement between 【 and 】. */
  passages: (Passage & { changed: boolean; edits: readonly Edit[] })[];
  applied: { from: string; to: string; count: number }[];
  notApplied: { from: string; to: string | undefined; reason: 'words_not_found' | 'replacement_not_quoted' }[];
}

/** One replacement, at offsets of the passage as it was given. */
export interface Edit {
  start: number;
  end: number;
  by: WordSubstitution;
}

/**
 * Substitutions are made at once, so none reads another's replacement; where two overlap, the longer wins.
 * Those whose places take in none of the passages are about other provisions and are not reported.
 */
export function readAs(
  passages: readonly Passage[],
  substitutions: readonly WordSubstitution[],
  takesIn: (place: Target, passage: Passage) => boolean,
): SubstitutedText {
  const counts = new Map<WordSubstitution, number>();
  const longestFirst = substitutions.filter(({ from }) => from).sort((a, b) => b.from.length - a.from.length);

  const read = passages.map((passage) => {
    const edits: Edit[] = [];
    for (const by of longestFirst) {
      for (const place of by.places) {
        if (!takesIn(place, passage)) continue;
        const made = by.to === undefined ? 0 : addEdits(edits, by, passage.text, partOf(passage, place.part));
        counts.set(by, (counts.get(by) ?? 0) + made);
      }
    }
    return { ...passage, text: edited(passage.text, edits), changed: edits.length > 0, edits };
  });

  const result: SubstitutedText = { passages: read, applied: [], notApplied: [] };
  for (const substitution of substitutions) {
    const { from, to } = substitution;
    const count = counts.get(substitution);
    if (count && to !== undefined) result.applied.push({ from, to, count });
    else if (count === 0)
      result.notApplied.push({ from, to, reason: to === undefined ? 'replacement_not_quoted' : 'words_not_found' });
  }
  return result;
}

function addEdits(edits: Edit[], by: WordSubstitution, text: string, [first, last]: [number, number]): number {
  const earlier = [...edits];
  for (let start = text.indexOf(by.from, first); start >= 0; start = text.indexOf(by.from, start + by.from.length)) {
    const end = start + by.from.length;
    const free = !earlier.some((edit) => edit.start < end && start < edit.end);
    if (end <= last && free && !splitsNumber(text, start, end)) edits.push({ start, end, by });
  }
  return edits.length - earlier.length;
}

/** 「五年」 is not in 十五年, nor 「第三条」 in 第三条の二. */
function splitsNumber(text: string, start: number, end: number): boolean {
  const numeral = /[一二三四五六七八九十百千]/;
  const inside = (at: number): boolean => numeral.test(text.charAt(at - 1)) && numeral.test(text.charAt(at));
  return (
    inside(start) ||
    inside(end) ||
    /^[条号]の[二三四五六七八九十](?![^ぁ-ん第、（及又若並各本前後十一二三四五六七八九])/.test(
      text.slice(end - 1, end + 3),
    )
  );
}

/** The stretch of a passage that 本文, ただし書, 前段, 後段 or 各号 leaves open to a substitution. */
function partOf({ text, item, role }: Passage, part: string | undefined): [number, number] {
  const whole: [number, number] = [0, text.length];
  if (!part) return whole;
  if (part.includes('表')) return role === 'row' ? whole : [0, 0];
  if (part.startsWith('各号')) return !item === part.includes('以外') ? whole : [0, 0];
  // A lone sentence is its own 本文 and 前段.
  return findPart(text, part) ?? (/本文|前段/.test(part) ? whole : [0, 0]);
}

function edited(text: string, edits: Edit[]): string {
  let result = '';
  let at = 0;
  for (const { start, end, by } of edits.sort((a, b) => a.start - b.start)) {
    result += `${text.slice(at, start)}【${by.to}】`;
    at = end;
  }
  return result + text.slice(at);
}
