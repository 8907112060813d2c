// Which spaces, line breaks and lines are the typesetter's, and no part of what a document says.
import type { KnownNames } from '../types.ts';

const D = '[0-9０-９]';
const N = '[0-9０-９〇一二三四五六七八九十百千]';
const DASH = '[-－‐−―—–]';
const DASHED_NUMBER = new RegExp(`^${DASH} ?${D}{1,4} ?${DASH}$`);
const PAGE_NUMBER = new RegExp(`^(?:[Pp](?:age|\\.)? ?)?[（(]?${D}{1,4}(?: ?[/／] ?${D}{1,4})?[）)]? ?(?:頁|ページ)?$`);
const MIN_REPEATS = 3;
const MAX_MARGIN = 80;

/** Tells page numbers, and the lines that open or close most pages. A form feed parts the pages. */
export function pageMargins(text: string): (line: string, at: number) => boolean {
  const pages = text.split('\f');
  const edges = new Set<number>();
  const repeats = new Map<string, number>();
  const keyOf = (line: string): string => line.trim().replace(/[0-9０-９]+/g, '');
  let start = 0;
  for (const page of pages.length > 1 ? pages : []) {
    const lines = [...page.matchAll(/[^\n]+/g)].filter(([line]) => line.trim());
    for (const { 0: line, index } of new Set([...lines.slice(0, 2), ...lines.slice(-2)])) {
      const isOutermost = index === lines[0]?.index || index === lines.at(-1)?.index;
      // A line that cites or ends a sentence is text, however often it comes.
      if (line.trim().length > MAX_MARGIN || /[条。]/.test(line) || !(isOutermost || keyOf(line))) continue;
      edges.add(start + index);
      repeats.set(keyOf(line), (repeats.get(keyOf(line)) ?? 0) + 1);
    }
    start += page.length + 1;
  }
  const enough = Math.max(MIN_REPEATS, pages.length * 0.7);
  return (line, at) =>
    DASHED_NUMBER.test(line.trim()) ||
    (edges.has(at) && (PAGE_NUMBER.test(line.trim()) || (repeats.get(keyOf(line)) ?? 0) >= enough));
}

/** What ends the words before a gap, and what starts those after it. */
type Sides = readonly [before: RegExp, after: RegExp];
const sides = (before: string, after: string): Sides => [new RegExp(`(?:${before})$`), new RegExp(`^(?:${after})`)];

const INSIDE_NUMBERS: Sides[] = [
  sides('第', N),
  sides(N, '[条項号](?![例約件目])|[編章節](?![一-鿿])'),
  sides(`${N} ?[条号]|[条号] ?の ?${N}{1,4}`, `の\\s{0,9}${N}`),
  sides(`(?:${N} ?[条号]|[条号] ?の ?${N}{1,4})\\s{0,9}の`, N),
  sides(`${D} ?分の`, D),
  sides('明治|大正|昭和|平成|令和', `${D}|元年`),
  sides('附', '則'),
  sides('別', '表'),
];
const INSIDE_LINE: Sides[] = [
  sides(D, '[年月日円万億%％割歳週人名]|[かヶカ箇]月|時間|分(?![一-鿿])|パーセント|労働日'),
  sides(`${D} ?[割万億]`, D),
  sides('年', `${D}{1,2} ?分`),
  sides(`${D} ?[年月]`, `${D}{1,2} ?[月日]|法律|政令`),
  // Justified type: 第 4 2 3 条.
  sides(`[第法律令則] ?${D}(?: ${D}){0,2}`, `(?:${D} ){0,2}${D} ?条`),
  sides(`${N} ?[条項号]`, 'の規定|に(?:規定|定め|基づ|よ[りる])|及び|又は|から|まで'),
];
const ACROSS_LINES: Sides[] = [
  sides(
    `(?:[第法律令則条項、，・）)]|[条号]の|及び|又は) ?${N}{1,3}`,
    `${N}{1,3} ?(?:[条項号]|第${N}|[のにをはがと、，])`,
  ),
  sides(`[^\\n#]{2}第?${N}{1,4} ?[条項](?:の${N}{1,3})*`, `第?\\s{0,9}${N}{1,3}\\s{0,9}[項号]|ただし書|本文|[前後]段`),
  sides(
    '[法律令則]|同',
    `第?\\s{0,9}${N}{1,4}\\s{0,9}条|附則.|別表第|施行[令規]|[（(](?:明治|大正|昭和|平成|令和|以下)`,
  ),
  sides('同', '[法条項号令]'),
  sides(`(?:いう。|${N} ?号)[）)]`, `第? ?${N}{1,4} ?条`),
  // No word starts with these.
  sides('[ぁ-ゖ一-鿿]', '[るれらりろんっゃゅょ]|う[。、）]'),
  sides('[^。]', '[、，。）」]|[のにをはがと][^じ]'),
  sides('[、，（「]|[一-鿿）][のにをはが]|及び|又は|並びに|若しくは', '.'),
];
const ACROSS_CELLS = [sides('[法律令則]', `${D}{1,4}(?:の${D}|[①-⑳])`), sides(`${N}[条項]`, `第?${N}{1,3}[項号]`)];

const ARTICLE = `第 ?${N}{1,4} ?[条章節](?:の${N}{1,3})*`;
const HEADING = new RegExp(
  `^(?:#|${ARTICLE}(?:[ 　\\t【\\n]|$|[（(](?![^（）()\\n]{1,40}[）)][のにをはが、，及又第])))`,
);
// Word's bullets come out of a PDF as private-use characters.
const LIST_ITEM = new RegExp(
  `^(?:[|>・•■●○◆※【\\uf020-\\uf0ff]|[-+] |${D}{1,2}(?:-${D}{1,2}){1,3}(?:[ 　]|\\n)|${D}{1,2}(?:[.．](?!${D})|[ 　\\t](?![条項号]))|[（(]${D}{1,2}[）)]|[①-⑳] |「[^「」\\n]{1,20}」[ 　\\t](?![ぁ-ゖ第]))`,
);
const OWN_HEADING = new RegExp(`^${ARTICLE}(?: ?[（(【][^\\n]{1,40}[）)】])?$`);
const LONE_CITATION = new RegExp(`^[一-鿿]{0,20}[法令則] ?${ARTICLE}(?:[（(][^\\n。]{1,30}[）)])? *\\n`);
const WORD = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}ー、]/u;
// 2 年次有給休暇は…
const PARAGRAPH_NUMBER = new RegExp(`[。）)]\\n[ 　]*${D}{1,2}$`);
const REACH = 60;

/** Gives what a run of white space stands for: nothing, a space, the tabs between cells, or the end of a line. */
export function gapReader(text: string, titles: KnownNames): (gap: string, at: number) => string {
  const width = wrappedWidth(text);
  let lineStart = 0;
  return (gap, at) => {
    const end = at + gap.length;
    const before = text.slice(Math.max(0, at - 16), at);
    const after = text.slice(end, end + REACH);
    const fits = ([left, right]: Sides): boolean => right.test(after) && left.test(before);
    if (!/[\n\f]/.test(gap)) {
      if (gap.includes('\t')) return ACROSS_CELLS.some(fits) ? ' ' : gap.replace(/[^\t]/g, '');
      if (PARAGRAPH_NUMBER.test(before) && /^[^条項号0-9０-９]/.test(after)) return gap.charAt(0);
      const isInside = INSIDE_NUMBERS.some(fits) || INSIDE_LINE.some(fits) || splitsName(text, at, end, titles);
      return isInside ? '' : gap.charAt(0);
    }

    const line = text.slice(lineStart, at);
    lineStart = end;
    // Tabs that open a row are its empty cells.
    const kept = `\n${/\t*$/.exec(gap.slice(-40))?.[0]}`;
    if (!line || /^#|\|$/.test(line) || /\t[^\n]*\t/.test(line) || HEADING.test(after)) return kept;
    if (OWN_HEADING.test(line) && !after.startsWith('の')) return kept;
    if (INSIDE_NUMBERS.some(fits) || splitsName(text, at, end, titles)) return '';
    if (LIST_ITEM.test(after) || (/[）)]$/.test(line) && LONE_CITATION.test(after)) || line.includes('\t')) return kept;
    // The entries of a legend end in a law's number.
    if (/号[）)]$/.test(line) && after.startsWith('「')) return kept;
    const isFull = line.length >= 0.85 * width && line.length <= 1.3 * width && !line.endsWith('。');
    return isFull || ACROSS_LINES.some(fits) ? '' : kept;
  };
}

/** Whether a known name runs across a gap. */
function splitsName(text: string, start: number, end: number, titles: KnownNames): boolean {
  if (!WORD.test(text.charAt(start - 1)) || !WORD.test(text.charAt(end))) return false;
  const before = text.slice(Math.max(0, start - REACH), start).replace(/\s/g, '');
  const after = text.slice(end, end + REACH).replace(/\s/g, '');
  const joined = before + after;
  return [...after.matchAll(/[法律令則]/g)].some(({ index }) => {
    const nameEnd = before.length + index + 1;
    const length = titles.lengthBefore(joined, nameEnd);
    if (length <= index + 1) return false;
    const startsWord = !/\p{sc=Han}/u.test(joined.charAt(nameEnd - length - 1));
    return length > 4 || (startsWord && (length > 2 || /[第0-9０-９]/.test(joined.charAt(nameEnd))));
  });
}

const MIN_WIDTH = 12;

/** The usual length of the lines that plainly break off in mid-sentence, or 0 if the text is not wrapped. */
function wrappedWidth(text: string): number {
  const lines = text.split(/[\n\f]/).flatMap((line) => line.trim() || []);
  const long = lines.filter((line) => line.length >= MIN_WIDTH).length;
  const broken = lines
    .filter(
      (line, at) =>
        line.length >= MIN_WIDTH && !/[。）)]$/.test(line) && /^[ぁ-ゖ、，。](?<![こそあた])/.test(lines[at + 1] ?? ''),
    )
    .map((line) => line.length)
    .sort((a, b) => a - b);
  return broken.length >= Math.max(2, long / 12) ? (broken[broken.length >> 1] ?? 0) : 0;
}
