import { compact } from '../fold.ts';
import { NUMERAL, parseAnyNumeral } from '../numerals.ts';
import type { Statute, Unit } from '../statute.ts';

const MAX_NAME = 60;
const NUMERALS = new RegExp(NUMERAL, 'g');

export const appendicesOf = (statute: Statute, provision: number): Unit[] =>
  statute.units.filter((unit) => unit.kind === 'appendix' && unit.provision === provision);

/** The appendices that bear a printed name, however its numbers are spelt. `#3` is the third, named or not. */
export function findAppendices(appendices: readonly Unit[], name: string): Unit[] {
  const ordinal = /^#(\d+)$/.exec(compact(name))?.[1];
  if (ordinal) return appendices.filter((_, index) => index + 1 === Number(ordinal));
  const key = nameKey(name);
  const printed = appendices.filter(
    (unit) => nameKey(unit.title) === key || nameKey(unit.title + unit.caption) === key,
  );
  return printed.length > 0 ? printed : appendices.filter((unit) => nameKey(shortName(unit)) === key);
}

/** For each appendix, the shortest name under which `findAppendices` finds it alone. */
export function appendixNames(appendices: readonly Unit[]): string[] {
  const bearers = new Map<string, number>();
  for (const unit of appendices) {
    for (const key of new Set([shortName(unit), unit.title, unit.title + unit.caption].map(nameKey))) {
      bearers.set(key, (bearers.get(key) ?? 0) + 1);
    }
  }
  return appendices.map(
    (unit, index) =>
      [shortName(unit), unit.title].find(
        (name) => name && name.length <= MAX_NAME && bearers.get(nameKey(name)) === 1,
      ) ?? `#${index + 1}`,
  );
}

/** 別表第一　課税物件表（第二条関係） → 別表第一 */
const shortName = (unit: Unit): string => /^[^\s（(]*/.exec(unit.title.replace(/^別\s+/, '別'))?.[0] ?? '';

const nameKey = (name: string): string =>
  compact(name)
    .replace(NUMERALS, (numeral) => `${parseAnyNumeral(numeral) ?? numeral}.`)
    .replace(/[第号]/g, '')
    .replaceAll('ノ', 'の');
