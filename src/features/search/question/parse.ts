// What a question offers to search by.
import { scanPhrases } from '../../../citations/grammar/scan.ts';
import { foldText, foldTyped } from '../../../law/fold.ts';
import { isWordUnit, wordPairs } from '../../../law/search/pairs.ts';
import { MAX_TERM_CHARS } from '../../../law/search/text-index.ts';
import type { LawSource } from '../../../source/law-source.ts';
import { allEntries } from '../../../source/names/dictionary.ts';
import { knownLaw } from '../../../source/names/known.ts';
import { knownLawNames } from '../../../source/names/name-index.ts';
import { everydayWords } from '../everyday-words.ts';

export interface ParsedQuestion {
  /** Its word pairs, each with an emphasis: 1, and more in a title line or in the sentence that asks. */
  pairs: Map<string, number>;
  /** Every stretch that a law might define as a term, with its emphasis. */
  terms: Map<string, number>;
  /** Ids of the laws that it names, or whose subject it names. */
  lawIds: Set<string>;
  cited: { lawId: string; num: string }[];
}

const MAX_TITLE_LINE = 120;
const FEW_PAIRS = 10;
const EMPHASIS = { title: 1, asks: 1.5 };

export function parseQuestion(lawSource: LawSource, typed: string): ParsedQuestion {
  const printed = foldTyped(typed).trim();
  const text = foldText(printed);
  const [firstLine = '', second] = text.split(/[\r\n]+/, 2);
  const title = second && firstLine.length <= MAX_TITLE_LINE ? withStatutoryWords(firstLine) : '';
  const asking = withStatutoryWords(
    text
      .split(/(?<=[。?\n])/)
      .filter((sentence) => /(?:か。?|\?)\s*$/.test(sentence.slice(-4)))
      .join('\n'),
  );
  const emphasised = (words: Iterable<string>) =>
    new Map(
      [...words].map((word) => [
        word,
        1 + (title.includes(word) ? EMPHASIS.title : 0) + (asking.includes(word) ? EMPHASIS.asks : 0),
      ]),
    );

  const whole = withStatutoryWords(text);
  const { lawIds, cited } = lawsIn(lawSource, printed);
  for (const { id, topics } of allEntries())
    if (id && topics?.some((topic) => text.includes(foldText(topic)))) lawIds.add(id);
  return {
    pairs: emphasised([...wordPairs(whole), ...loneKanji(whole)]),
    terms: emphasised(possibleTerms(whole)),
    lawIds,
    cited,
  };
}

const withStatutoryWords = (text: string): string =>
  [text, ...[...everydayWords()].flatMap(([word, terms]) => (text.includes(word) ? terms : []))].join('\n');

/** 隣の家の木の枝: plain speech has few compounds, and its nouns are single kanji before a particle. */
const loneKanji = (text: string): string[] =>
  wordPairs(text).length < FEW_PAIRS
    ? (text.match(/(?<![一-鿿])[一-鿿](?=[のがをにはとでもや、])/g) ?? []).slice(0, FEW_PAIRS)
    : [];

function possibleTerms(text: string): Set<string> {
  const terms = new Set<string>();
  for (const clause of text.split(/[\s、。,.()「」]+/)) {
    for (let start = 0; start < clause.length; start++) {
      if (!isWordUnit(clause.charCodeAt(start))) continue;
      for (let end = start + 2; end <= Math.min(start + MAX_TERM_CHARS, clause.length); end++) {
        // A term ends in a word character, or in the kana that follows one: 課税仕入れ.
        if (isWordUnit(clause.charCodeAt(end - 1)) || isWordUnit(clause.charCodeAt(end - 2)))
          terms.add(clause.slice(start, end));
      }
    }
  }
  return terms;
}

function lawsIn(lawSource: LawSource, text: string): Pick<ParsedQuestion, 'lawIds' | 'cited'> {
  const lawIds = new Set<string>();
  const cited: ParsedQuestion['cited'] = [];
  let lawId: string | undefined;
  for (const { law, steps, suppl } of scanPhrases(text, { known: knownLawNames(lawSource).names, lenient: true })) {
    // An article without a law, or after 同法, belongs to the law named last.
    if (law && !law.name.startsWith('同')) lawId = knownLaw(lawSource, law.num ?? law.name)?.id;
    if (!lawId) continue;
    lawIds.add(lawId);
    const num = steps.find(({ level }) => level === 'article')?.num;
    if (num && !suppl) cited.push({ lawId, num });
  }
  return { lawIds, cited };
}
