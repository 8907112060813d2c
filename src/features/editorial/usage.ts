// How widely each law is used: data/laws/usage.tsv.
import { lazy } from '../../cache.ts';
import { readEditorialData } from '../../editorial-data.ts';
import type { LawSource } from '../../source/law-source.ts';

export interface LawUsage {
  title: string;
  /** From 2 (one large trade or group) to 5 (used daily). */
  usage: number;
}

const table = lazy((): ReadonlyMap<string, LawUsage> => {
  const rows = readEditorialData('laws', ['law_id', 'title', 'usage']);
  return new Map(rows.map(({ law_id, title, usage }) => [law_id, { title, usage: Number(usage) }]));
});

/** By law id. Empty with the editorial data off. */
export const listedLaws = ({ config }: LawSource): ReadonlyMap<string, LawUsage> =>
  config.editorial ? table() : new Map();

/** From 1 to 5. An unlisted law counts as 1, and so does every law with the editorial data off. */
export const usageOf = (lawSource: LawSource, lawId: string): number => listedLaws(lawSource).get(lawId)?.usage ?? 1;
