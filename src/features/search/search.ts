import { foldText } from '../../law/fold.ts';
import type { LawSource } from '../../source/law-source.ts';
import type { SearchCorpus } from '../../source/search.ts';
import { rankByKeyword } from './keyword.ts';
import { planSearch, type ScopeLaw, type SearchPlan } from './plan.ts';
import { parseQuestion } from './question/parse.ts';
import { rankByQuestion } from './question/rank.ts';
import type { Ranking } from './ranking.ts';
import { type SearchSnapshot, snapshotOn } from './snapshot.ts';

export interface SearchRequest {
  keyword: string;
  mode: 'keyword' | 'question';
  /** The law that the caller named apart from the keyword. */
  within?: ScopeLaw;
  lawType?: string;
  day: string;
  count: number;
}

export interface SearchOutcome extends Ranking {
  snapshot: SearchSnapshot;
  scope: ScopeLaw[];
  /** Undefined for a question. */
  plan: SearchPlan | undefined;
}

/** Counts every hit and ranks the best `count`. `lawSource` serves only to recognise the names of laws. */
export function searchCorpus(lawSource: LawSource, corpus: SearchCorpus, request: SearchRequest): SearchOutcome {
  const { keyword, mode, within, lawType, day, count } = request;
  const plan = mode === 'keyword' ? planSearch(lawSource, keyword, within) : undefined;
  const scope = plan?.scope ?? (within ? [within] : []);
  const filter = { lawIds: scope.length > 0 ? new Set(scope.map(({ law }) => law.id)) : undefined, lawType };
  const snapshot = snapshotOn(corpus, day);
  if (!plan)
    return { ...rankByQuestion(snapshot, parseQuestion(lawSource, keyword), filter, count), snapshot, scope, plan };

  const ranking = rankByKeyword(snapshot, plan, filter, count);
  const { subject, condition } = plan;
  if (!subject?.isTopic || ranking.best.some(({ unit }) => unit !== undefined))
    return { ...ranking, snapshot, scope, plan };
  // A topic that no statute spells out is searched as the title of its law.
  const byTitle = {
    ...plan,
    condition: { ...condition, all: [[foldText(subject.title)]] },
    expansions: [{ from: keyword, to: [subject.title] }],
  };
  return { ...rankByKeyword(snapshot, byTitle, filter, count), snapshot, scope, plan: byTitle };
}
