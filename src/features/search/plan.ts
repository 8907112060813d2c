// What the terms of a keyword stand for: text to find, laws to search in, an article, or a word to widen.
import { type Expansion, errors } from '../../../generated/specs/search_fulltext.ts';
import { parseAddress } from '../../citations/parse-address.ts';
import { foldText } from '../../law/fold.ts';
import { kanjiLabel } from '../../law/numbering.ts';
import { NUMERAL } from '../../law/numerals.ts';
import type { Condition } from '../../law/search/text-index.ts';
import { argumentError } from '../../runtime/tool-error.ts';
import type { LawSource } from '../../source/law-source.ts';
import { isPlainWord, lookUpName } from '../../source/names/dictionary.ts';
import { knownLaw } from '../../source/names/known.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { everydayWords } from './everyday-words.ts';
import { parseQuery, type QueryTerm } from './query.ts';
import { type NamedScheme, schemesNamed } from './schemes.ts';

/** A law to which the search is confined, and the name by which it was given. */
export interface ScopeLaw {
  token: string;
  law: LawRef;
}

export interface SearchPlan {
  /** Its `all` is empty when there is no text to find. */
  condition: Condition;
  /** The schemes that the terms name. */
  schemes: NamedScheme[];
  scope: ScopeLaw[];
  article: { num: string; paragraph: number | undefined } | undefined;
  expansions: { from: string; to: readonly string[] }[];
  /** The law that the whole keyword names, or is the subject of. */
  subject: { id: string; title: string; isTopic: boolean; isAbbreviation: boolean } | undefined;
}

const MAX_TERMS = 32;
const MAX_CHARS = 1000;
const ARTICLE_START = new RegExp(`第?${NUMERAL}(?:[のノ]${NUMERAL})*条`);
const MAX_CITATION_CHARS = 150;

/**
 * With `given`, the law that the caller named apart, no term is taken for a law's name. An everyday word is searched
 * with its synonyms; and with all its terms, unless `isStatutory` says that statutes use the word itself.
 */
export function planSearch(
  lawSource: LawSource,
  keyword: string,
  given?: ScopeLaw,
  isStatutory = (_: string) => true,
): SearchPlan {
  const query = parseQuery(keyword);
  const all = [...query.groups.flat(), ...query.excluded];
  if (all.length > MAX_TERMS || all.reduce((chars, { text }) => chars + text.length, 0) > MAX_CHARS)
    throw argumentError('keyword', errors.queryTooLarge({ terms: MAX_TERMS, chars: MAX_CHARS }));
  if (query.groups.length === 0 && all.length > 0) throw argumentError('keyword', errors.onlyExclusions());

  let groups = given ? query.groups : query.groups.flatMap((group) => splitCitation(lawSource, group));
  const cites = groups.some((group) => articleIn(group, true));
  const named = groups.map((group) => (given ? [] : lawsIn(lawSource, group, cites)));
  // A keyword of names alone is searched as text.
  const isScoped = named.some((laws) => laws.length === 0);
  const scope = given ? [given] : isScoped ? named.flat() : [];
  if (isScoped) groups = groups.filter((_, index) => named[index]?.length === 0);

  // An article number with nothing else to go by is text: it finds the articles that cite that number.
  const mayBeBare = scope.length > 0 && groups.length === 1;
  const numbered =
    scope.length > 0 || groups.length > 1 ? groups.find((group) => articleIn(group, mayBeBare)) : undefined;
  groups = groups.filter((group) => group !== numbered);

  const whole = !given && all.length === 1 && scope.length === 0 ? all[0] : undefined;
  const subject = whole && !whole.quoted ? findSubject(lawSource, whole.text) : undefined;
  const title = subject?.isAbbreviation ? subject.title : undefined;
  const expansions: SearchPlan['expansions'] = [];
  function widen(term: QueryTerm): string[] {
    const to = term.quoted ? [] : title ? [title] : otherSpellings(lawSource, term, isStatutory);
    if (to.length > 0) expansions.push({ from: term.text, to });
    // An abbreviation of two characters is mostly a piece of other words.
    return (title && term.text.length <= 2 ? to : [term.text, ...to]).map(foldText);
  }
  return {
    condition: {
      all: groups.map((group) => [...new Set(group.flatMap(widen))]),
      none: query.excluded.map(({ text }) => foldText(text)),
    },
    schemes: groups.flat().some(({ quoted }) => quoted)
      ? []
      : schemesNamed(
          lawSource,
          groups.map((group) => group.map(({ text }) => foldText(text))),
        ),
    scope,
    article: numbered && articleIn(numbered, mayBeBare),
    expansions,
    subject,
  };
}

export function describeExpansions({ expansions }: SearchPlan): Expansion | undefined {
  if (expansions.length === 0) return undefined;
  return {
    from: expansions.map(({ from }) => from).join(' '),
    to: expansions.map(({ to }) => to.join(' OR ')).join(' '),
  };
}

/** 民法709条 → 民法, 709条 */
function splitCitation(lawSource: LawSource, group: QueryTerm[]): QueryTerm[][] {
  const text = loneWord(group) ?? '';
  const at = text.search(ARTICLE_START);
  const [name, number] = [text.slice(0, at), text.slice(at)].map((part) => [{ text: part, quoted: false }]);
  return at > 0 && name && number && articleIn(number) && lawsIn(lawSource, name, true).length > 0
    ? [name, number]
    : [group];
}

/** The laws that a group names, or none unless every term of it names one. */
function lawsIn(lawSource: LawSource, group: readonly QueryTerm[], beforeNumber: boolean): ScopeLaw[] {
  const laws = group.flatMap(({ text, quoted }) => {
    const isName = !quoted && (beforeNumber || !isPlainWord(text)) && lookUpName(text)?.kind !== 'topic';
    const law = isName && knownLaw(lawSource, text);
    return law ? [{ token: text, law }] : [];
  });
  return laws.length === group.length ? laws : [];
}

function articleIn(group: readonly QueryTerm[], mayBeBare = false): SearchPlan['article'] {
  const text = loneWord(group);
  const isNumber = text && (text.includes('条') || (mayBeBare && /^\d/.test(text)));
  const address = isNumber ? parseAddress(text) : undefined;
  return address?.article && !address.suppl ? { num: address.article, paragraph: address.paragraph } : undefined;
}

/** The group's text, if it is one unquoted word. */
function loneWord([term, another]: readonly QueryTerm[]): string | undefined {
  return term && !another && !term.quoted && term.text.length <= MAX_CITATION_CHARS ? term.text : undefined;
}

function findSubject(lawSource: LawSource, word: string): SearchPlan['subject'] {
  const match = lookUpName(word);
  if (!match?.entry.id || isPlainWord(word)) return undefined;
  const { id } = match.entry;
  const title = knownLaw(lawSource, id)?.title ?? match.entry.title;
  return { id, title, isTopic: match.kind === 'topic', isAbbreviation: ['abbreviation', 'alias'].includes(match.kind) };
}

/** Statutes say 適格請求書 for インボイス, and spell 第30条 in kanji. */
function otherSpellings(
  lawSource: LawSource,
  term: QueryTerm,
  isStatutory: (word: string) => boolean,
): readonly string[] {
  const article = /^第?[\dの]+条[\dの]*$/.test(term.text) ? articleIn([term]) : undefined;
  if (article) return [kanjiLabel(article.num, '条')];
  const word = foldText(term.text);
  const { synonyms = [], terms = [] } = everydayWords(lawSource).get(word) ?? {};
  return synonyms.length > 0 || terms.length === 0 || isStatutory(word) ? synonyms : terms;
}
