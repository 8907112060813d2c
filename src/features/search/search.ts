import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { LawSource } from '../../source/law-source.ts';
import { foldText } from '../../store/search/fold.ts';
import { captionOf } from '../../store/search/prepare.ts';
import type { Store } from '../../store/store.ts';
import { rankByKeyword } from './keyword.ts';
import { type Plan, planOf, type Scoped } from './plan.ts';
import { rankByQuestion } from './question/rank.ts';
import { readQuestion } from './question/reading.ts';
import type { Hit, Ranking } from './ranking.ts';
import { type Shelf, shelfOn } from './shelf.ts';
import { finderOf, passageShowing, SNIPPET_CHARS, snippetOf } from './snippet.ts';

export interface Search {
  keyword: string;
  mode: 'keyword' | 'question';
  /** The law that the caller named apart from the keyword. */
  within?: Scoped | undefined;
  lawType?: string | undefined;
  day: string;
  count: number;
}

export interface Found extends Ranking {
  shelf: Shelf;
  scope: Scoped[];
  /** Undefined for a question. */
  plan: Plan | undefined;
}

/** Counts every hit and ranks the best `count`, without reading their text. */
export function searchStore(
  lawSource: LawSource,
  store: Store,
  { keyword, mode, within, lawType, day, count }: Search,
): Found {
  const plan = mode === 'keyword' ? planOf(lawSource, keyword, within) : undefined;
  const scope = plan?.scope ?? (within ? [within] : []);
  const selection = { lawIds: scope.length > 0 ? new Set(scope.map(({ law }) => law.id)) : undefined, lawType, count };
  const shelf = shelfOn(store, day);
  if (!plan)
    return { ...rankByQuestion(shelf, readQuestion(lawSource, store, keyword), selection), shelf, scope, plan };

  const ranking = rankByKeyword(shelf, plan, selection);
  const { favoured, condition } = plan;
  if (!favoured?.isTopic || ranking.best.some(({ unit }) => unit !== undefined))
    return { ...ranking, shelf, scope, plan };
  // A subject that no statute spells out still leads to its law.
  const widened = {
    ...plan,
    condition: { ...condition, all: [[foldText(favoured.title)]] },
    expansions: [{ from: keyword, to: [favoured.title] }],
  };
  return { ...rankByKeyword(shelf, widened, selection), shelf, scope, plan: widened };
}

export interface Excerpt {
  snippet: string;
  /** Undefined when only the law's name matches. */
  source?: { statute: Statute; unit: Unit; caption: string; passage: Passage | undefined };
}

/** Reads the text of hits, to show why they matched. */
export function excerptsOf({ shelf, words, plan }: Found): (hit: Hit) => Excerpt {
  const find = finderOf(words);
  return ({ law, unit: index, signals, paragraph }) => {
    const statute = shelf.store.statute(law.revision);
    const unit = index === undefined ? undefined : statute.unit(index);
    if (!unit) return { snippet: snippetOf(law.revision.title, find(law.revision.title)) };
    const passages = statute.passages(unit);
    const enough = (plan?.condition.all.length ?? words.length) + (signals.includes('defines_term') ? 0.5 : 0);
    const passage =
      passages.find((one) => paragraph && one.paragraph === paragraph) ?? passageShowing(passages, find, enough);
    const opening = (): string => {
      const lines = passages.slice(0, SNIPPET_CHARS).map(({ text }) => text);
      return (words.length > 0 ? [captionOf(unit), ...lines] : lines).join(' ').trimStart();
    };
    const text = passage?.text ?? opening();
    return { snippet: snippetOf(text, find(text)), source: { statute, unit, caption: captionOf(unit), passage } };
  };
}
