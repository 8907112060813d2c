import type { Handlers } from '../handler.ts';
import { getLaw } from './get-law.ts';
import { getLawRange } from './get-law-range.ts';
import { getLawRevisions } from './get-law-revisions.ts';
import { getToc } from './get-toc.ts';

export const readingTools = {
  get_law: getLaw,
  get_toc: getToc,
  get_law_range: getLawRange,
  get_law_revisions: getLawRevisions,
} satisfies Partial<Handlers>;
