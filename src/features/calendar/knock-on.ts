// Whether two versions of a line differ only in cited numbers, laws' titles or spelling.
import { ERA_NAME } from '../../law/dates.ts';
import { changedWords, isKept } from '../../law/diff/words.ts';
import { parseNumeral } from '../../law/numerals.ts';

const N = '[〇一二三四五六七八九十百千]+';
const LEVEL = '[編章節款目条項号]';
const BRANCHES = `(?:[のノ]${N}(?![〇一二三四五六七八九十百千分年月日人]))*`;
const TABLE_ROW = `${N}(?:の${N})*の項(?!目)`;
const STEP = `(?:第${N}${LEVEL}${BRANCHES}|[前次同]${LEVEL}(?![件約例目])|(?:別表|様式)第${N}号?${BRANCHES}|同表|${TABLE_ROW})`;
const LETTER = '(?<![ァ-ヺー])[イロハニホヘトチリヌルヲワカヨタレソツネナラム](?![ァ-ヺー])';
const CITED = `(?:附則)?(?:${STEP}|${LETTER})(?:${STEP}|${LETTER}|（[０-９0-9]+）|の${N}の項)*`;
const CITATION = new RegExp(CITED, 'g');
const RANGE = new RegExp(`(${CITED})から(${CITED})まで`, 'g');
const LAW_NUMBER = `${ERA_NAME}(?:元|${N})年[^（）、。]{1,20}?第${N}号`;
const NUMBER_IN_BRACKETS = new RegExp(`（${LAW_NUMBER}）|(?<=（)${LAW_NUMBER}。`, 'g');
const REST_OF_TITLE = new RegExp(`^[^、。（）「」]{0,40}（${LAW_NUMBER}`);
const CORPORATION = /^(?:独立行政法人|国立研究開発法人)[一-鿿・]+$/;
const TITLE_ENDING = /(?:法律?|令|規則)（/;
/** 以下この条及び次条において「甲」という: where a short name is used. */
const REACH = new RegExp(
  `(?<=[（。])(?:以下、?)?(?:(?:(?:この${LEVEL}|${CITED}|[前次]${N}${LEVEL}|各号|ただし書|から|まで|及び|並びに|、)+)(?:において|を除き、以下))?(?=(?:単に)?「|同じ)`,
  'g',
);
const SPELLINGS: [RegExp, string][] = [
  [/っ/g, 'つ'],
  [/[、\s]/g, ''],
  [/すべて/g, '全て'],
  [/かんがみ/g, '鑑み'],
  [/但し|但(?=書)/g, 'ただし'],
  [/附/g, '付'],
  [/写し/g, '写'],
  [/[かカヵ箇]月/g, '月'],
  [/行な(?=[わいうえつ])/g, '行'],
  [/当た(?=[らりるつ])/g, '当'],
  [/[のノ]一に/g, 'のいずれかに'],
];

export function isKnockOn(before: string, after: string): boolean {
  if (!before || !after || swapsCitations(before, after)) return false;
  if (skeleton(before) === skeleton(after)) return true;
  return skeleton(withNewTitles(before, after)) === skeleton(after);
}

/** A list that keeps a provision but in another position has lost one and gained another. */
function swapsCitations(before: string, after: string): boolean {
  const citedIn = (text: string): string[] =>
    text.replace(NUMBER_IN_BRACKETS, '').replace(REACH, '').match(CITATION) ?? [];
  const [old, now] = [citedIn(before), citedIn(after)];
  return old.some(
    (cited, at) => /条.*項/.test(cited) && cited !== now[at] && now[at - 1] === cited && old[at - 1] !== cited,
  );
}

/** A line with each citation reduced to a mark, so that one more or one fewer still shows. */
function skeleton(text: string): string {
  const marked = text
    .replace(NUMBER_IN_BRACKETS, '')
    .replace(REACH, '')
    .replace(RANGE, (_, first: string, last: string) => `§${widthOf(first, last)}§`)
    .replace(CITATION, '§');
  return SPELLINGS.reduce((all, [old, now]) => all.replace(old, now), marked);
}

/** A range that grows takes in something new. */
function widthOf(first: string, last: string): string {
  const endOf = (cited: string): number => {
    const numeral = cited.match(new RegExp(N, 'g'))?.at(-1) ?? '';
    const letter = 'イロハニホヘトチリヌルヲワカヨタレソツネナラム'.indexOf(cited.slice(-1));
    return letter >= 0 ? letter : (parseNumeral(numeral) ?? 0);
  };
  return String(endOf(last) - endOf(first));
}

/** `before`, with each change made that renames a public corporation, or a law whose number stays. */
function withNewTitles(before: string, after: string): string {
  const segments = changedWords(before, after);
  return segments
    .map((segment, at) => {
      const next = segments[at + 1]?.after ?? '';
      if (CORPORATION.test(segment.before) && CORPORATION.test(segment.after)) return segment.after;
      const isShortened = !segment.after && !/又は|若しくは|及び|並びに|[、。（）条法]/.test(segment.before);
      if (isShortened && next.startsWith('関する法律')) return '';
      const rest = REST_OF_TITLE.exec(next)?.[0];
      const isWords = segment.before && segment.after && !/[（）。]/.test(segment.before + segment.after);
      const inTitle = !isKept(segment) && isWords && rest && TITLE_ENDING.test(segment.after + rest);
      return inTitle && !/又は|若しくは/.test(rest) ? segment.after : segment.before;
    })
    .join('');
}
