// A place in a law as a caller types it in one argument.
import { compact } from '../fold.ts';
import { parseNum, parseNumOrSpan } from '../numbering.ts';
import { NUMERAL, parseNumeral } from '../numerals.ts';

export interface Place {
  /** 附則第5条: the 附則 of the original enactment, unless another is chosen. */
  inSuppl?: boolean;
  front?: 'preamble' | 'enactment';
  appendix?: string;
  article?: string;
  paragraph?: number;
  item?: string;
  subitems?: string[];
}

const FRONT = new Map<string, Place['front']>([
  ['前文', 'preamble'],
  ['制定文', 'enactment'],
]);
const BRANCHES = `(?:[のノ]${NUMERAL})*`;
const CITATION = new RegExp(
  `^(附則)?(?:(第?${NUMERAL}${BRANCHES}条${BRANCHES}|第?${NUMERAL}${BRANCHES}(?=第)),?)?(?:,?第?(${NUMERAL})項)?(?:,?(第?${NUMERAL}${BRANCHES}号${BRANCHES})(.*))?$`,
);

/** Reads `30の2`, `534:535`, `30条2項1号イ`, `30②`, `附則第5条`, `別表第一` or `前文`. */
export function parsePlace(input: string | number): Place | undefined {
  const plain = parseNumOrSpan(input, '条');
  if (plain) return { article: plain };
  // Without the comma, 30条の2 2項 would run together as 30条の22項.
  const text = compact(
    String(input)
      .replace(/[①-⑳]/g, (circled) => `第${circled.normalize('NFKC')}項`)
      .replace(new RegExp(`(${NUMERAL})\\s+(?=${NUMERAL})`, 'g'), '$1,'),
  );
  if (FRONT.has(text)) return { front: FRONT.get(text) };
  if (/^(?:別[表記図紙]|様式|書式|[付附]録)/.test(text)) return { appendix: text };

  const [whole, suppl, article, paragraph, item, subitems] = CITATION.exec(text) ?? [];
  // 30条の22項 is 30の2 paragraph 2 as likely as anything else.
  if (!whole || new RegExp(`[のノ]${NUMERAL}項|条${BRANCHES}[のノ]${NUMERAL}号`).test(text)) return undefined;
  const parts = {
    article: article === undefined ? null : parseNum(article, '条'),
    paragraph: paragraph === undefined ? null : parseNumeral(paragraph) || undefined,
    item: item === undefined ? null : parseNum(item, '号'),
    subitems: subitems ? parseSubitems(subitems) : null,
  };
  if (Object.values(parts).includes(undefined)) return undefined;
  return {
    ...(suppl && { inSuppl: true }),
    ...Object.fromEntries(Object.entries(parts).filter(([, part]) => part !== null)),
  };
}

const SUBITEM = /\(([^()]+)\)|[\p{Script=Katakana}\p{Script=Hiragana}](?:の[一二三四五六七八九十\d]+)?|\d+|[a-z]+/giu;

/** ロ(1)(i) → ロ, 1, i */
export function parseSubitems(input: string): string[] | undefined {
  const text = compact(input);
  if (!text || text.replace(SUBITEM, '')) return undefined;
  return [...text.matchAll(SUBITEM)].map(([step, bracketed]) => bracketed ?? step);
}
