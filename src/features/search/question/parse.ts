// What a question, and the caller's guesses about it, offer to search by.
import { lazy } from '../../../cache.ts';
import { scanPhrases } from '../../../citations/grammar/scan.ts';
import { firstOfEach } from '../../../collections.ts';
import { foldText, foldTyped } from '../../../law/fold.ts';
import { isWordUnit } from '../../../law/search/pairs.ts';
import { MAX_TERM_CHARS } from '../../../law/search/text-index.ts';
import type { LawSource } from '../../../source/law-source.ts';
import { allEntries } from '../../../source/names/dictionary.ts';
import { knownLaw } from '../../../source/names/known.ts';
import { dictionaryNames } from '../../../source/names/name-index.ts';
import { everydayWords } from '../everyday-words.ts';
import type { SearchSnapshot } from '../snapshot.ts';
import { type Word, wordStarts, wordsOf } from './words.ts';

export interface Question {
  text: string;
  /** The caller's guesses at the laws and at their words. They are hints, and never filters. */
  laws?: readonly string[] | undefined;
  terms?: readonly string[] | undefined;
}

export interface AskedWord extends Word {
  /** 1, and more in a title line or in the sentence that asks. */
  emphasis: number;
}

export interface Wording {
  words: AskedWord[];
  /** Every stretch that a law might define as a term. */
  terms: string[];
}

export interface ParsedQuestion {
  asked: Wording;
  /** Ids of the laws that it names, or whose subject it names. */
  lawIds: Set<string>;
  cited: { lawId: string; num: string }[];
  /** Undefined without hints. `unknownLaws` are the names that no law bears. */
  hints: { wording: Wording; lawIds: string[]; unknownLaws: string[] } | undefined;
}

const MAX_TITLE_LINE = 120;
const EMPHASIS = { title: 1, asks: 1 };
const MAX_EVERYDAY_CHARS = 16;
const MAX_EVERYDAY_TERMS = 16;
/** A shorter title may be a piece of another word. The dictionary has the well-known ones. */
const MIN_TITLE_CHARS = 5;
const MAY_NAME_LAW = /[法令則条]/;

const lawTopics = lazy(() =>
  allEntries().flatMap(({ id, topics }) => (id ? topics.map((topic) => ({ id, topic: foldText(topic) })) : [])),
);

export function parseQuestion(lawSource: LawSource, snapshot: SearchSnapshot, question: Question): ParsedQuestion {
  const printed = foldTyped(question.text).trim();
  const text = foldText(printed);
  const [firstLine = '', second] = text.split(/[\r\n]+/, 2);
  const title = second && firstLine.length <= MAX_TITLE_LINE ? firstLine : '';
  const asking = text
    .split(/(?<=[。?\n])/)
    .filter((sentence) => /(?:か。?|\?)\s*$/.test(sentence.slice(-4)))
    .join('\n');
  const emphasisOf = (...spellings: string[]): number =>
    1 +
    (spellings.some((word) => title.includes(word)) ? EMPHASIS.title : 0) +
    (spellings.some((word) => asking.includes(word)) ? EMPHASIS.asks : 0);

  const starts = wordStarts(text);
  const own = wordsOf(text, starts).map((word) => ({ ...word, emphasis: emphasisOf(word.text, ...word.spellings) }));
  const everyday = statutoryTerms(lawSource, text, starts)
    .map(({ word, term, senses }): AskedWord => {
      return { text: term, kind: 'everyday', spellings: [term], emphasis: emphasisOf(word) / senses ** 0.4 };
    })
    .sort((a, b) => b.emphasis - a.emphasis);
  const words = firstOfEach([...own, ...everyday], ({ text }) => text).slice(0, own.length + MAX_EVERYDAY_TERMS);

  const { lawIds, cited } = lawsIn(lawSource, printed);
  for (const { id, topic } of lawTopics()) if (text.includes(topic)) lawIds.add(id);
  for (const { id, title } of MAY_NAME_LAW.test(text) ? snapshot.laws : [])
    if (title.length >= MIN_TITLE_CHARS && title.length <= text.length && text.includes(title)) lawIds.add(id);
  const terms = [...possibleTerms(text, starts), ...everyday.map(({ text }) => text)];
  return { asked: { words, terms }, lawIds, cited, hints: parseHints(lawSource, snapshot, question) };
}

function parseHints(
  lawSource: LawSource,
  snapshot: SearchSnapshot,
  { laws = [], terms = [] }: Question,
): ParsedQuestion['hints'] {
  const phrases = terms.flatMap((term) => foldText(foldTyped(term)).match(/[^\s「」"]+/g) ?? []);
  const names = laws.map((name) => name.trim()).filter(Boolean);
  if (phrases.length + names.length === 0) return undefined;
  const text = phrases.join('\n');
  const whole = phrases.flatMap((phrase): Word[] =>
    phrase.length > 1 ? [{ text: phrase, kind: 'phrase', spellings: [phrase] }] : [],
  );
  const everyday = phrases
    .flatMap((phrase) => everydayWords(lawSource).get(phrase)?.synonyms ?? [])
    .map(foldText)
    .map((term): Word => ({ text: term, kind: 'everyday', spellings: [term] }));
  const words = firstOfEach([...whole, ...wordsOf(text), ...everyday], (word) => word.text);
  const ids = names.map(
    (name) =>
      knownLaw(lawSource, name)?.id ??
      snapshot.laws.find(({ id, title }) => id === name || title === name)?.id ??
      // A guess may come with an article: 民法709条.
      [...lawsIn(lawSource, foldTyped(name)).lawIds][0],
  );
  return {
    wording: { words: words.map((word) => ({ ...word, emphasis: 1 })), terms: phrases },
    lawIds: ids.filter((id) => id !== undefined),
    unknownLaws: names.filter((_, at) => !ids[at]),
  };
}

/** The terms for each everyday word that stands in the text as a word: スト does in ストを, and not in リスト or ストック. */
function statutoryTerms(lawSource: LawSource, text: string, starts: ReadonlySet<number>) {
  const table = everydayWords(lawSource);
  return [...starts].flatMap((start) => {
    for (let end = Math.min(start + MAX_EVERYDAY_CHARS, text.length); end > start; end--) {
      const word = text.slice(start, end);
      const terms = table.get(word)?.terms;
      if (terms && (starts.has(end) || !isWordUnit(text.charCodeAt(end))))
        return terms.map((term) => ({ word, term: foldText(term), senses: terms.length }));
    }
    return [];
  });
}

function possibleTerms(text: string, starts: ReadonlySet<number>): Set<string> {
  const terms = new Set<string>();
  for (const start of starts) {
    if (!isWordUnit(text.charCodeAt(start))) continue;
    for (let end = start + 2; end <= Math.min(start + MAX_TERM_CHARS, text.length); end++) {
      // A term ends in a word character, or in the kana that follows one: 課税仕入れ.
      if (starts.has(end) && (isWordUnit(text.charCodeAt(end - 1)) || isWordUnit(text.charCodeAt(end - 2))))
        terms.add(text.slice(start, end));
    }
  }
  return terms;
}

function lawsIn(lawSource: LawSource, text: string): Pick<ParsedQuestion, 'lawIds' | 'cited'> {
  const lawIds = new Set<string>();
  const cited: ParsedQuestion['cited'] = [];
  if (!MAY_NAME_LAW.test(text)) return { lawIds, cited };
  let lawId: string | undefined;
  // Indexing every stored title would keep a process's first question waiting. A title is known by its ending.
  for (const { law, steps, suppl } of scanPhrases(text, { known: dictionaryNames().names, lenient: true })) {
    // An article without a law, or after 同法, belongs to the law named last.
    if (law && !law.name.startsWith('同')) lawId = knownLaw(lawSource, law.num ?? law.name)?.id;
    if (!lawId) continue;
    lawIds.add(lawId);
    const num = steps.find(({ level }) => level === 'article')?.num;
    if (num && !suppl) cited.push({ lawId, num });
  }
  return { lawIds, cited };
}
