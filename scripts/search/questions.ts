// The labelled questions of the reference corpus, as fitting and measuring both read them.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sharedPath } from '../../test/shared.ts';

export interface Gold {
  law_id: string;
  article?: string | null;
  appendix?: string | null;
  suppl_index?: number | null;
}

export interface Labelled {
  set: QuestionSet;
  question: string;
  /** For a matter, only its governing provision. */
  gold: Gold[];
  /** A matter's other provisions, without which its answer is incomplete. */
  others: Gold[];
  laws?: string[];
  terms?: string[];
  /** Two in five, by a digest of the question. The weights are fitted on the rest. */
  isHeldOut: boolean;
  /** For cross-validation, by another part of the digest. */
  fold: number;
}

export const FOLDS = 10;

export const SETS = ['matters', 'plain-questions', 'privacy-examples', 'tax-questions'] as const;
export type QuestionSet = (typeof SETS)[number];

export function readQuestions(set: QuestionSet): Labelled[] {
  return readFileSync(sharedPath(`eval/${set}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ gold }) => gold.length > 0)
    .map(({ question, gold, laws, terms }) => ({
      set,
      question,
      gold: set === 'matters' ? gold.slice(0, 1) : gold,
      others: set === 'matters' ? gold.slice(1) : [],
      laws,
      terms,
      isHeldOut: Number.parseInt(hash('sha1', question).slice(0, 8), 16) % 5 < 2,
      fold: Number.parseInt(hash('sha1', question).slice(8, 16), 16) % FOLDS,
    }));
}

/** Each matter with the hints of one that lies `step` further on, in the same half of the split. */
export const withOthersHints = (matters: readonly Labelled[], step = 37): Labelled[] =>
  matters.map((matter) => {
    const half = matters.filter(({ isHeldOut }) => isHeldOut === matter.isHeldOut);
    const { laws, terms } = half[(half.indexOf(matter) + step) % half.length] as Labelled;
    return { ...matter, laws, terms };
  });

/** `found` says which of the gold provisions are among the first hits. A plain question needs only one. */
export const recallOf = ({ set }: Labelled, found: readonly boolean[]): number =>
  set === 'plain-questions' ? +found.includes(true) : found.filter(Boolean).length / found.length;
