// The articles that a person lists in one cell: 第36条、39条, 第32条～第34条, 第27条第1項・第2項.
import { parseAddress } from '../../citations/parse-address.ts';
import { findUnits } from '../../law/address/resolve.ts';
import { foldTyped } from '../../law/fold.ts';
import type { Statute, Unit } from '../../law/statute.ts';

const WHOLE_LAW = /^(?:全[般体部条文て]|全条[文項]|すべて|-+|[―ー*])?$/;
const SEPARATOR = /[,、;・/\n]|及び|および|並びに|又は|(?<=[条項号])\s+(?=第?[\d一二三四五六七八九十百千]+条)/;
const RANGE = /[~〜～]|から|(?<=条)-/;
const BELOW_ARTICLE = /^第?[\d一二三四五六七八九十]+[項号]/;

export const namesArticles = (text: string): boolean => !WHOLE_LAW.test(foldTyped(text).trim());

/** `unread` are the pieces that name no one article or appendix of `statute`. */
export function articlesIn(statute: Statute, text: string): { units: Unit[]; unread: string[] } {
  const unitOf = (written: string): Unit | undefined => {
    const address = parseAddress(written.trim().replace(/^法|まで$/g, ''));
    const [unit, another] = address?.article || address?.appendix ? findUnits(statute, address) : [];
    return another ? undefined : unit;
  };
  const units = new Set<Unit>();
  const unread: string[] = [];
  // A caption in brackets may hold separators. A law's number there tells which 附則 is meant.
  const pieces = foldTyped(text)
    .replace(/(?<!附\s*則\s*)\([^()\d]*\)/g, '')
    .split(SEPARATOR);
  for (const piece of pieces.map((one) => one.trim()).filter(Boolean)) {
    if (units.size > 0 && BELOW_ARTICLE.test(piece)) continue;
    const [start = '', end] = piece.split(RANGE);
    const first = unitOf(start);
    const last = end === undefined || BELOW_ARTICLE.test(end.trim()) ? first : unitOf(end);
    if (!first || !last || last.index < first.index) unread.push(piece);
    else for (const unit of statute.units.slice(first.index, last.index + 1)) units.add(unit);
  }
  return { units: [...units], unread };
}
