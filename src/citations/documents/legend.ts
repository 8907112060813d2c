// A document's list of short names (凡例): 「法」　個人情報の保護に関する法律, or 法人税法……法法.
import { readLawNumber } from '../grammar/law-mention.ts';

export interface Alias {
  /** As the document writes it. */
  name: string;
  law: string;
  num?: string | undefined;
}

const TITLE = '[^\\s「」。|：:=＝…‥（）()]{1,150}(?:法|法律|令|規則)';
const TERM = '[^\\s「」。、|：:=＝…‥（）()]{1,20}?';
const SEPARATOR = '(?: ?(?:[：:=＝|→⇒]|[…‥]+|・{2,}|\\.{3,}|[―─-]+) ?|[ 　\\t]+)';
const LEAD = '^[ 　\\t|・○●■※-]{0,6}';
const TAIL = '(?<bracket>[（(][^\\n]{1,80}[）)])?';
const TERM_FIRST = new RegExp(
  `${LEAD}(?:「(?<quoted>${TERM})」${SEPARATOR}?|(?<term>${TERM})${SEPARATOR})(?<law>${TITLE})${TAIL}[ 　\\t|]*$`,
);
const TITLE_FIRST = new RegExp(
  `${LEAD}(?<law>${TITLE})${TAIL}${SEPARATOR}(?:「(?<quoted>${TERM})」|(?<term>${TERM}))[ 　\\t|]*$`,
);
const WRAPPED_TERM = /^(「[^「」\n]{1,20})\n?([^「」\n]{0,20}」)\n(?!「)/gm;
const OPENS = /凡 ?例|略[語称記]/;
const GENERIC = /^(?:法|令|規|則|政令|省令|規則|施行令|施行規則)$/;
const MAX_LINE = 250;
/** A legend is over after this many lines that are no entries. */
const MAX_STRAY_LINES = 4;

export function legendOf(text: string): Alias[] {
  const entries: Alias[] = [];
  let stray = Number.POSITIVE_INFINITY;
  // A narrow cell wraps its term, and the title may start on the next line.
  for (const line of text.replace(WRAPPED_TERM, '$1$2 ').split('\n')) {
    stray = OPENS.test(line) ? 0 : stray + 1;
    if (line.length > MAX_LINE) continue;
    const isInLegend = stray <= MAX_STRAY_LINES;
    for (const pattern of [TERM_FIRST, TITLE_FIRST]) {
      const { quoted, term = quoted, law, bracket } = pattern.exec(line)?.groups ?? {};
      if (!term || !law || term.length >= law.length) continue;
      const isShortName = /[法令則規]$/.test(term) && (isInLegend || quoted !== undefined);
      if (!isShortName && !GENERIC.test(term) && !(isInLegend && [...term].every((char) => law.includes(char))))
        continue;
      entries.push({ name: term, law, num: bracket && readLawNumber(bracket, 1)?.num });
      if (isInLegend) stray = 0;
      break;
    }
  }
  return entries;
}
