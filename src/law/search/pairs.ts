// The pairs of characters by which text is indexed.

const WORD_RANGES = /[0-9a-z々ァ-ヺー㐀-鿿\ud800-\udfff豈-\ufaff]/;
const WORD = 1;
const OTHER = 2;

// By code unit, filled as each is first met. 0 is "not yet known".
const scripts = new Uint8Array(0x10000);

/** Whether a folded code unit is of the scripts that nouns are written in: not hiragana, not punctuation. */
export const isWordUnit = (code: number): boolean => (scripts[code] || learnScript(code)) === WORD;

function learnScript(code: number): number {
  scripts[code] = WORD_RANGES.test(String.fromCharCode(code)) ? WORD : OTHER;
  return scripts[code];
}

/** The distinct pairs of neighbouring characters. */
export function pairsOf(text: string): string[] {
  const pairs = new Set<string>();
  for (let at = 0; at + 1 < text.length; at++) pairs.add(text.slice(at, at + 2));
  return [...pairs];
}

/** The pairs of word characters in folded text. They stand in for words, which Japanese does not set apart. */
export const wordPairs = (text: string): string[] =>
  pairsOf(text).filter((pair) => isWordUnit(pair.charCodeAt(0)) && isWordUnit(pair.charCodeAt(1)));

/** Every other pair, with the last, still covers every character. */
export const covering = (pairs: readonly string[]): string[] =>
  pairs.filter((_, at) => at % 2 === 0 || at === pairs.length - 1);
