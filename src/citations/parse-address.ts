// An address that fills one argument, read by the grammar that reads statutes and documents.
import { type Address, FRONT_NAMES, ORIGINAL } from '../law/address/address.ts';
import { compact } from '../law/fold.ts';
import { parseNumOrSpan } from '../law/numbering.ts';
import { NUMERAL, NUMERAL_CHAR } from '../law/numerals.ts';
import { readAddress } from './grammar/address.ts';
import type { WrittenAddress } from './grammar/phrase.ts';
import { readShorthand } from './grammar/shorthand.ts';
import { readAppendix, readNumbered } from './grammar/steps.ts';

const APPENDIX_NAME = /^(?:別[表記図紙]|様式|書式|[付附]録)/;
// Replies name a later 附則 by its amending law, and their labels come back as arguments.
const SUPPL = /^附則(?:[（(]([^（）()]+号)[）)])?/;
const SEPARATORS = new RegExp(
  `(?<=${NUMERAL_CHAR})([\\s,，、]+)(?=${NUMERAL_CHAR})|[\\s,，、\\u200b-\\u200d\\u2060]+`,
  'g',
);
const UNCOUNTED_ARTICLE = new RegExp(`^第?${NUMERAL}(?:[のノ]${NUMERAL})*(?=第|[①-⑳㉑-㉟㊱-㊿]|$)`);
// Documents may spell 第三〇条, but as an argument it is refused, with 30 on offer.
const SPELT_BY_DIGIT = /〇|[一二三四五六七八九]{2}/;

/** Reads `30の2`, `534:535`, `30条2項1号イ`, `22③一`, `715条1項ただし書`, `附則第5条`, `別表第一第2号` or `前文`. */
export function parseAddress(input: string | number): Address | undefined {
  const article = parseNumOrSpan(input, '条');
  if (article) return { article };
  // The space in 30条の2 2項 keeps two numbers apart.
  const whole = String(input).replace(SEPARATORS, (_, between) => (between ? ' ' : ''));
  if (whole === FRONT_NAMES.preamble) return { front: 'preamble' };
  if (whole === FRONT_NAMES.enactment) return { front: 'enactment' };

  const text = whole.replace(SUPPL, '');
  const provision = text === whole ? {} : { suppl: SUPPL.exec(whole)?.[1] ?? ORIGINAL };
  if (!text) return whole ? provision : undefined;
  const levels = readLevels(text.replace(UNCOUNTED_ARTICLE, '$&条'));
  if (APPENDIX_NAME.test(text))
    return { ...provision, ...(levels?.item || levels?.subitems ? levels : { appendix: compact(text) }) };
  return levels && !SPELT_BY_DIGIT.test(text) ? { ...provision, ...levels } : undefined;
}

function readLevels(text: string): Address | undefined {
  const first = readNumbered(text, 0, true) ?? readAppendix(text, 0) ?? readShorthand(text, 0, undefined);
  if (!first) return undefined;
  const written: WrittenAddress = { steps: [], part: undefined, inTable: false, end: 0 };
  readAddress(written, first, text, true);

  const address: Address = written.part ? { part: written.part } : {};
  for (const { level, num } of written.steps) {
    if (level === 'paragraph') address.paragraph = Number(num);
    else if (level === 'subitem') address.subitems = [...(address.subitems ?? []), num];
    else if (level === 'article' || level === 'appendix' || level === 'item') address[level] = num;
    else return undefined;
  }
  const rest = text.slice(written.end);
  if (!rest) return address;
  // In running text a bare 1 or a is no sub-item, but an argument has nothing else in it.
  const deeper = address.item && !address.part ? parseSubitems(rest) : undefined;
  return deeper && { ...address, subitems: [...(address.subitems ?? []), ...deeper] };
}

const SUBITEM = /\([^()]+\)|[\p{Script=Katakana}\p{Script=Hiragana}](?:の[一二三四五六七八九十\d]+)?|\d+|[a-z]+/giu;

/** ロ(1)(i) → ロ, (1), (i) */
export function parseSubitems(input: string): string[] | undefined {
  const text = compact(input);
  return text.replace(SUBITEM, '') ? undefined : (text.match(SUBITEM) ?? undefined);
}
