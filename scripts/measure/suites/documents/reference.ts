// What a list of citations says, read by one pattern that shares no code with the product's grammar.

export interface Reference {
  /** Offsets of the numbers, without the law's name. */
  start: number;
  end: number;
  /** The words that name its law, here or earlier in the list. */
  name: string;
  article: string | undefined;
  appendix: boolean;
  paragraph: number | undefined;
  item: string | undefined;
}

const BRANCHES = '(?:の\\d+)*';
const PLACE = new RegExp(
  `(別表(?:第[\\d一二三四五六七八九十]+)?)(?:\\s?第(\\d+)号)?|(?=第\\d+[条項号])(?:第(\\d+条${BRANCHES}))?(?:第(\\d+)項)?(?:第(\\d+号${BRANCHES}))?`,
  'g',
);
// What may stand between two members of one law's list.
const BETWEEN =
  /^(?:[\s、,・～~()（）等]|及び|から|まで|ただし書き?|本文|[前後]段|かっこ書き?|括弧書き?|[イロハニホヘトチリヌルヲワカヨタレソツネナラム]|\(\d+\)|（\d+）)*$/;
const STATUTE = /(?:法|法律|令|規則)$/;

const narrow = (text: string): string => text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
const numOf = (written: string | undefined): string | undefined => written?.match(/\d+/g)?.join('_');

/** The articles, paragraphs, items and appendices of statutes that a list cites. */
export function referencesIn(list: string): Reference[] {
  const text = narrow(list);
  const references: Reference[] = [];
  let last: Reference | undefined;
  let from = 0;
  for (const { 0: whole, 1: appendix, 2: row, 3: article, 4: paragraph, 5: item, index } of text.matchAll(PLACE)) {
    const gap = text.slice(from, index);
    from = index + whole.length;
    const follows = BETWEEN.test(gap);
    const words = gap.replace(/附則$/, '').trimEnd();
    const name = follows ? last?.name : STATUTE.test(words) && !/[年日]法律$/.test(words) ? words : undefined;
    const above = article || appendix || !follows ? undefined : last;
    // Further numbers under an appendix are more of its rows.
    if (above?.appendix) continue;
    last = undefined;
    if (!name || !(article || appendix || above)) continue;
    last = {
      start: index,
      end: from,
      name,
      article: numOf(article) ?? above?.article,
      appendix: appendix !== undefined,
      paragraph: paragraph ? Number(paragraph) : above?.paragraph,
      item: numOf(item ?? row),
    };
    references.push(last);
  }
  return references;
}
