// The words of a question. Only questions are cut into words: the index holds pairs of characters, so that it does
// not depend on the dictionary of one version of Node.
import { lazy } from '../../../cache.ts';

/**
 * - `noun`: a word of two characters or more
 * - `compound`: two neighbouring words, such as 個人情報
 * - `stem`: one kanji before kana: a short noun, or the stem of a verb
 * - `spoken`: a figure with its unit, or a word in hiragana. Statutes spell neither so
 * - `everyday`: a statute's term for an everyday word of the question
 * - `phrase`: a caller's guess at a statute's term, whole
 */
export type WordKind = 'noun' | 'compound' | 'stem' | 'spoken' | 'everyday' | 'phrase';

export interface Word {
  /** Folded. */
  text: string;
  kind: WordKind;
  /** What a statute may print for it. */
  spellings: string[];
}

const segmenter = lazy(() => new Intl.Segmenter('ja', { granularity: 'word' }));

/** Its dictionary loads only when it meets kanji. */
export const loadSegmenter = (): void => void segmenter().segment('漢字').containing(0);

const KANJI = '[々㐀-鿿]';
const RUN = /[a-z々ァ-ヺー㐀-鿿]+/g;
/** 繰り越す and 差し押さえ, which the segmenter cuts into single characters, and statutes also print as 繰越 and 差押. */
const COMPOUND_VERB = new RegExp(`(?<!${KANJI})(${KANJI})[いきぎしちびみりえけげせめれ](${KANJI})(?!${KANJI})`, 'g');
const FIGURE = /\d[\d,.]*(?:[万億]?円|[かヶカ]月|[%々㐀-鿿]{1,2})/g;
/** Kanji that are mostly grammar, the asker's own speaking and hearing, or in half of all articles. */
const EMPTY_KANJI =
  /[何私方事時者人年月日円等他中後前上下的場及又当同次係定行関対際為条項号一二三四五六七八九十今分聞言思教知出入持見要]/;
/** Their kanji would be taken for the end of the word before. */
const CONJUNCTION = /及び|又は|若しくは|並びに|且つ/g;
const KANA_ROWS = [
  'かきくけい',
  'がぎぐげい',
  'さしすせ',
  'たちつてっ',
  'ばびぶべん',
  'まみむめん',
  'らりるれっつ',
  'わいうえっつ',
];
const PARTICLES = 'のをがはにと又';

const blank = (word: string): string => ' '.repeat(word.length);

/** The words of folded text, each once. */
export function wordsOf(text: string, starts = wordStarts(text)): Word[] {
  const words = new Map<string, Word>();
  function add(word: string, kind: WordKind, spellings = [word]): void {
    if (!words.has(word) && !word.includes('何')) words.set(word, { text: word, kind, spellings });
  }

  const rest = text.replace(CONJUNCTION, blank).replace(COMPOUND_VERB, (verb, first, second) => {
    if (/[何聞言思教知]/.test(first)) return verb;
    add(first + second, 'noun', [first + second, verb]);
    return blank(verb);
  });
  for (const { 0: run, index } of rest.matchAll(RUN)) {
    const parts = partsOf(run, (at) => starts.has(index + at));
    for (const [at, part] of parts.entries()) {
      const before = parts[at - 1];
      if (part.length > 1) add(part, 'noun');
      if (before) add(before + part, before.length + part.length > 2 ? 'compound' : 'noun');
    }
    const isStem = run.length === 1 && run > 'ヿ' && !EMPTY_KANJI.test(run);
    if (isStem) add(run, 'stem', stemSpellings(run, text[index + 1] ?? ''));
  }
  for (const [figure] of text.matchAll(FIGURE)) add(figure, 'spoken');
  const cuts = [...starts, text.length];
  for (const [at, start] of cuts.entries()) {
    const segment = text.slice(start, cuts[at + 1]);
    if (/^[ぁ-ゖ]{3,}$/.test(segment)) add(segment, 'spoken');
  }
  return [...words.values()];
}

/** The offsets at which the words of a text start, in order. */
export function wordStarts(text: string): Set<number> {
  const starts = new Set<number>();
  // A clause at a time, since the segmenter copies its whole input for each word.
  for (const { 0: clause, index: from } of text.matchAll(/[^\s、。]{1,200}/g)) {
    for (const { index } of segmenter().segment(clause)) starts.add(from + index);
    starts.add(from + clause.length);
  }
  return starts;
}

/** A loan word that the segmenter does not know comes out in pieces, which are put together again. */
function partsOf(run: string, isStart: (at: number) => boolean): string[] {
  const parts: string[] = [];
  let from = 0;
  for (let at = 1; at <= run.length; at++) {
    if (at < run.length && !isStart(at)) continue;
    const part = run.slice(from, at);
    const last = parts.at(-1) ?? '';
    const isPiece = /^[ァ-ー]+$/.test(last) && /^[ァ-ー]+$/.test(part) && Math.min(last.length, part.length) < 3;
    if (isPiece) parts[parts.length - 1] = last + part;
    else parts.push(part);
    from = at;
  }
  return parts;
}

/** The kanji with each kana that may follow it: particles after a noun, and its own endings after a verb. */
function stemSpellings(kanji: string, next: string): string[] {
  const isNoun = !/[ぁ-ゖ]/.test(next) || /[のをがはにとでもや]/.test(next);
  const endings = isNoun ? PARTICLES : KANA_ROWS.filter((row) => row.includes(next)).join('') || next;
  return [...new Set(endings)].map((kana) => kanji + kana);
}
