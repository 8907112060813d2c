export interface PlainText {
  text: string;
  /** Where a character of `text` stands in the document. */
  origin(offset: number): number;
}

// Each of these has a twin of the same length: odd spaces and brackets, half-width kana, and the radicals in PDFs' text.
const TWINS = /[\t\u00a0\u2002-\u200a\u202f\u2ea0\u2f00-\u2fd5《》\uff61-\uff9f]|\r(?!\n)/g;
const UNLISTED: Record<string, string> = { '\t': ' ', '\r': '\n', '\u2ea0': '民', '《': '（', '》': '）' };

const DIGIT = '0-9０-９';
const TITLE = '[^「」『』\\n]{1,120}[法律令則]';
const ADDRESS = `\\*{0,2}[ 　の]?[（(第${DIGIT}附別]`;
const NOISE = new RegExp(
  [
    '[ぁ-ヺ][\\u3099\\u309a]',
    // A line wrapped inside a number, emphasis, invisible characters, and all but one of several spaces.
    `(?<=第)\\r?\\n(?=[${DIGIT}]{1,4}[条項号])|(?<=第[${DIGIT}]{1,4})\\r?\\n(?=[条項号])`,
    '[*`\\r\\u200b-\\u200d\\u2060\\ufeff\\u00ad]+|(?<=[ 　])[ 　]+',
    // The quotation marks around a law's name.
    `[「『](?=${TITLE}[」』]${ADDRESS})|[」』](?=${ADDRESS})(?<=[「『]${TITLE}.)`,
  ].join('|'),
  'g',
);

/** A document without the marks that come between the parts of a citation. */
export function plainText(document: string): PlainText {
  const cuts: number[] = [];
  const removed: number[] = [];
  const regular = document.replace(TWINS, (char) => UNLISTED[char] ?? char.normalize('NFKC'));
  const text = regular.replace(NOISE, (noise, at: number) => {
    const kept = /^[ぁ-ヺ]/.test(noise) ? noise.normalize('NFC') : '';
    const before = removed.at(-1) ?? 0;
    cuts.push(at - before + kept.length);
    removed.push(before + noise.length - kept.length);
    return kept;
  });

  function origin(offset: number): number {
    let low = 0;
    for (let high = cuts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((cuts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return offset + (removed[low - 1] ?? 0);
  }
  return { text, origin };
}
