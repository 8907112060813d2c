// The laws that one cell of a register names: 消防法（危険物）, 労働基準法・同施行規則.
import { splitOrderName } from '../../law/order-names.ts';
import type { LawBatch } from '../../source/law-batch.ts';

const REMARK = /[（(](?![^（）()]*号)[^（）()]*[）)]/g;
const BETWEEN_LAWS = /(?<=法|法律|令|則|条例)\s*(?:[・･、,，/／\n]|及び|および|並びに)\s*/;
const SAME_LAW = /^(?:同法?(?:施行)?|施行)(令|規則|細則)$/;

/** Titles have brackets and commas of their own, so a cell is taken apart only if it is no law's name as it stands. */
export async function lawsNamed(batch: LawBatch, cell: string): Promise<string[]> {
  const bare = cell.replace(REMARK, '').trim();
  const pieces = bare.split(BETWEEN_LAWS).filter(Boolean);
  if (pieces.length === 0 || pieces[0] === cell) return cell ? [cell] : [];
  for (const whole of new Set([cell, bare])) {
    const lookup = await batch.lookUp(whole);
    if (lookup instanceof Error) return [cell];
    if (lookup.kind === 'found' || (lookup.kind === 'candidates' && lookup.reason !== 'partial')) return [whole];
  }
  let act = '';
  return pieces.map((piece) => {
    const suffix = act && SAME_LAW.exec(piece)?.[1];
    if (suffix) return `${act}施行${suffix}`;
    act = splitOrderName(piece)?.base ?? piece;
    return piece;
  });
}
