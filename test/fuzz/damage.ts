import type { Random } from '../support/random.ts';

/** Pieces of the language of statutes, from which near-citations are made. */
export const LEGAL_WORDS = (
  '第 条 項 号 の ノ 編 章 節 款 一 二 十 百 千 〇 三十 1 ２ 0 99999999999 ① ⑴ イ ロ （１） (i) 前 次 同 各 前条 次項 同法 法 令 ' +
  '附則 別表 様式 から まで 及び 又は 並びに 若しくは 、 。 ・ （ ） 「 」 以下 という。 をいう。 を除く。 において ただし書 前段 とあるのは と読み替える 準用する ' +
  '政令で定める 消費税法 架空法 施行令 施行規則 旧 改正前の 平成 令和 元 年 月 日 法律第'
).split(' ');

/** What means something to SQL, FTS, regular expressions, URLs, paths, Markdown, CSV, XML or JavaScript. */
export const AWKWARD = [
  ...'" \' ` * ? % _ \\ / .. : - + ^ $& ( ) [ ] { } | ! # , < > & &amp; &#0; OR NOT NEAR __proto__ constructor toString NaN -1 1e9'.split(
    ' ',
  ),
  ...[
    '',
    ' ',
    '　',
    '\t',
    '\n',
    '\r\n',
    '\0',
    '\ufeff',
    '\u200b',
    '\u202e',
    '\ud800',
    '𠮷',
    '㍿',
    'ﷺ',
    'ｶﾞ',
    '\u3099',
    'İ',
  ],
];

export const soup = (random: Random, words: readonly string[], most: number): string =>
  Array.from({ length: 1 + random.below(most) }, () => random.pick(words)).join('');

/** Up to three short stretches are dropped, repeated or replaced. */
export function damaged(random: Random, text: string, debris: readonly string[]): string {
  let result = text;
  for (let left = 1 + random.below(3); left > 0; left--) {
    const start = random.below(result.length + 1);
    const end = start + random.below(Math.min(1 + (text.length >> 2), 30));
    const put = random.pick(['', result.slice(start, end).repeat(2), random.pick(debris), soup(random, debris, 4)]);
    result = result.slice(0, start) + put + result.slice(end);
  }
  return result;
}
