import { foldText } from '../../law/fold.ts';
import { complete, type Steps } from '../../law/steps.ts';
import type { LawSource } from '../../source/law-source.ts';
import type { SearchCorpus } from '../../source/search.ts';
import { rankByKeyword } from './keyword.ts';
import { planSearch, type ScopeLaw, type SearchPlan } from './plan.ts';
import { FIRST_HITS } from './question/chances.ts';
import { parseQuestion } from './question/parse.ts';
import { rankByQuestion } from './question/rank.ts';
import type { Ranking } from './ranking.ts';
import { type SearchSnapshot, snapshotOn } from './snapshot.ts';

export interface SearchRequest {
  keyword: string;
  mode: 'keyword' | 'question';
  /** For a question: the caller's guesses at the laws and at their words. */
  laws?: readonly string[] | undefined;
  terms?: readonly string[] | undefined;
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
  /** The names in `laws` that no law bears. */
  unknownLaws: string[];
}

/** A word in a larger share of all texts is the statutes' own, whatever else people mean by it. */
const STATUTORY_SHARE = 1 / 2000;

/** Counts every hit and ranks the best `count`. `lawSource` gives the names of laws and the editorial data. */
export function* searchCorpus(
  lawSource: LawSource,
  corpus: SearchCorpus,
  request: SearchRequest,
): Steps<SearchOutcome> {
  const { keyword, mode, laws, terms, within, lawType, day, count } = request;
  const { index } = corpus;
  const isStatutory = (word: string): boolean =>
    word.length < 2 ||
    complete(index.matching({ all: [[word]], none: [] })).length > STATUTORY_SHARE * index.textCount();
  const plan = mode === 'keyword' ? planSearch(lawSource, keyword, within, isStatutory) : undefined;
  const scope = plan?.scope ?? (within ? [within] : []);
  const filter = { lawIds: scope.length > 0 ? new Set(scope.map(({ law }) => law.id)) : undefined, lawType };
  const snapshot = yield* snapshotOn(corpus, day);
  yield;
  const frame = { snapshot, scope, plan, unknownLaws: [] };
  if (!plan) {
    const question = parseQuestion(lawSource, snapshot, { text: keyword, laws, terms });
    const ranking = yield* rankByQuestion(lawSource, snapshot, question, filter, count);
    return { ...ranking, ...frame, unknownLaws: question.hints?.unknownLaws ?? [] };
  }

  const ranking = yield* rankByKeyword(lawSource, snapshot, plan, filter, Math.max(count, FIRST_HITS));
  ranking.best.splice(count);
  const { subject, condition } = plan;
  if (!subject?.isTopic || ranking.best.some(({ unit }) => unit !== undefined)) return { ...ranking, ...frame };
  // A topic that no statute spells out is searched as the title of its law.
  const byTitle = {
    ...plan,
    condition: { ...condition, all: [[foldText(subject.title)]] },
    expansions: [{ from: keyword, to: [subject.title] }],
  };
  const titled = yield* rankByKeyword(lawSource, snapshot, byTitle, filter, count);
  return { ...titled, ...frame, upcoming: ranking.upcoming, plan: byTitle };
}
