import { EgovError } from '../../egov/errors.ts';
import { egovSpelling, nameKey } from '../../law/fold.ts';
import { formatLawNumber, lawNumberKey, parseLawNumber } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import type { LawSource } from '../law-source.ts';
import { lookUpName, titleOn } from './dictionary.ts';
import { type ListQuery, searchEgov } from './egov-list.ts';
import { composedTitles, lawIdIn } from './known.ts';
import { type ListedLaw, mentions } from './law-ref.ts';
import { ranked } from './ranking.ts';
import { asOf, storedContaining, storeRetrievedAt } from './stored.ts';
import { refuseOutOfScope } from './unresolved.ts';

export interface TitleQuery {
  keyword: string;
  /** Empty for all types. */
  types: readonly string[];
  at: string | undefined;
}

export interface TitleHits {
  /** All of them, best first. */
  laws: ListedLaw[];
  /** The title that the keyword stands for, if it is a short name. */
  resolved: string | undefined;
  source: 'egov' | 'store';
  retrievedAt: string | null;
}

/** The ways in which one word of the keyword may appear: the title that it stands for, then the word itself. */
type Word = string[];

/** e-Gov is asked even when there is a store, since only it lists repealed laws. */
export async function searchTitles(call: Call, query: TitleQuery): Promise<TitleHits> {
  const { lawSource } = call;
  const keyword = query.keyword.trim();
  refuseOutOfScope(keyword);
  const resolved = titleFor(lawSource, keyword);
  const whole = resolved !== undefined || parseLawNumber(keyword) !== undefined;
  const words = (whole ? [keyword] : keyword.split(/\s+/).filter(nameKey)).map(
    (word): Word => [...new Set([titleFor(lawSource, word) ?? word, word])],
  );
  const terms = [resolved ?? keyword, keyword, ...words.flat()];

  try {
    const { laws, retrievedAt } = await fromEgov(call, words, query);
    return { laws: ranked(laws, terms), resolved, source: 'egov', retrievedAt };
  } catch (error) {
    const store = lawSource.store();
    if (!store || !(error instanceof EgovError && (error.isOutage || lawSource.config.offline))) throw error;
    const tests = words.map(testFor);
    const ofType = ({ type }: ListedLaw) => query.types.length === 0 || query.types.some((one) => type.includes(one));
    const [anchor = []] = byWeight(words);
    const candidates = storedContaining(
      lawSource,
      anchor.map((term) => lawIdIn(term) ?? lawNumberKey(term)),
    );
    const laws = asOf(store, candidates, query.at).filter((law) => ofType(law) && tests.every((test) => test(law)));
    return { laws: ranked(laws, terms), resolved, source: 'store', retrievedAt: storeRetrievedAt(store) };
  }
}

function titleFor(lawSource: LawSource, word: string): string | undefined {
  const entry = lookUpName(word)?.entry;
  if (entry) return titleOn(entry, lawSource.today());
  const [composed] = composedTitles(lawSource, word);
  return composed === nameKey(word) ? undefined : composed;
}

/** Words that are in thousands of titles. */
const COMMON = /^(?:施行.{0,2}|法律?|[政省府]令|規則|に?関する(?:法律|[政省府]令|規則)?)$/;

/** The most telling first. */
function byWeight(words: Word[]): Word[] {
  const weight = ([term = '']: Word) => (COMMON.test(term) ? 0 : term.length);
  return words.toSorted((a, b) => weight(b) - weight(a));
}

/** e-Gov takes one substring, so it gets the most telling word and the others are checked here. */
async function fromEgov(call: Call, words: Word[], { types, at }: TitleQuery) {
  const [anchor = [], ...others] = byWeight(words);
  const ask = (terms: string[]) =>
    Promise.all(
      terms
        .flatMap(filtersFor)
        .map((filter) => searchEgov(call, { ...filter, law_type: types.join(',') || undefined, asof: at })),
    );

  const lists = await ask(anchor);
  if (lists.every(({ laws }) => laws.length === 0)) {
    const respelt = anchor.filter((term) => !lawIdIn(term) && !parseLawNumber(term)).map(egovSpelling);
    lists.push(...(await ask(respelt.filter((term) => !anchor.includes(term)))));
  }
  const tests = others.map(testFor);
  return {
    laws: lists.flatMap(({ laws }) => laws).filter((law) => tests.every((test) => test(law))),
    retrievedAt: lists.map(({ retrievedAt }) => retrievedAt).sort()[0] ?? null,
  };
}

const isReading = (term: string): boolean => /^[ぁ-ゖー]+$/.test(term);

function filtersFor(term: string): ListQuery[] {
  const law_id = lawIdIn(term);
  if (law_id) return [{ law_id }];
  const number = parseLawNumber(term);
  if (number) return [{ law_num: formatLawNumber(number) }];
  return isReading(term) ? [{ law_title: term }, { law_title_kana: term }] : [{ law_title: term }];
}

function testFor(word: Word): (law: ListedLaw) => boolean {
  const tests = word.map((term): ((law: ListedLaw) => boolean) => {
    const id = lawIdIn(term);
    if (id) return (law) => law.id === id;
    const key = lawNumberKey(term);
    if (parseLawNumber(term)) return (law) => law.num === key;
    const reading = isReading(key);
    return (law) => mentions(law, key) || (reading && law.kana.includes(key));
  });
  return (law) => tests.some((test) => test(law));
}
