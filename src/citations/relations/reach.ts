// Whether a citation reaches a given place.

import type { Address } from '../../law/address/address.ts';
import { provisionIndex } from '../../law/address/address.ts';
import { lawNumberKey } from '../../law/identifiers.ts';
import { compareNums } from '../../law/numbering.ts';
import type { Position } from '../../law/passages.ts';
import type { Heading, Unit } from '../../law/statute.ts';
import { covers } from '../places.ts';
import type { LawPointer, Target } from '../types.ts';

/** How other laws name the provision that holds a unit. */
export interface CitedLawKeys {
  /** Law numbers and titles. An amending 附則 goes by the number of the amending law. */
  names: string[];
  provision: number;
}

export function keysOfProvision(
  names: readonly string[],
  provision: number,
  amendLawNum: string | undefined,
): CitedLawKeys {
  return { names: amendLawNum ? [lawNumberKey(amendLawNum)] : [...names], provision };
}

/** The name under which citations of another law are filed. */
export const nameOf = (law: LawPointer): string => (law.kind === 'other' ? (law.num ?? law.title ?? '') : '');

/** `own`: the citation stands in the law that `keys` is part of. */
export function pointsAt({ law, suppl }: Target, keys: CitedLawKeys, own: boolean): boolean {
  if (law.kind === 'self') return own && provisionIndex({ suppl }) === keys.provision;
  return !!suppl === keys.provision > 0 && keys.names.includes(nameOf(law));
}

/** Ranges and divisions count; what is excluded does not. The target's law and provision are not looked at. */
export function reaches(target: Target, unit: Unit, position: Partial<Position> = {}): boolean {
  const appendix = unit.kind === 'appendix' ? unit.title : undefined;
  const { paragraph, item, subitems } = position;
  const place = { article: unit.num || undefined, paragraph, item, subitems, appendix };
  if (target.except?.some((except) => isDivision(except) && isUnder(except, unit))) return false;
  if (!isDivision(target)) return covers(target, place);
  return isUnder(target, unit) && covers({ law: target.law, article: unit.num, except: target.except }, place);
}

/** A division of the citing law is resolved to its articles; one of another law is not. */
const isDivision = ({ divisions, article }: Target): boolean => !!divisions && !article;

const isUnder = ({ divisions = [], through }: Target, { headings }: Unit): boolean =>
  compareDivisions(divisions, headings) <= 0 && compareDivisions(through?.divisions ?? divisions, headings) >= 0;

/** NaN when the unit has no such level. */
function compareDivisions(divisions: NonNullable<Address['divisions']>, headings: readonly Heading[]): number {
  for (const { tag, num } of divisions) {
    const heading = headings.find((candidate) => candidate.tag === tag);
    const order = heading ? compareNums(num, heading.num) : Number.NaN;
    if (order !== 0) return order;
  }
  return 0;
}

/** 30 for 30_2, and for a deleted span that starts there; 0 for what is not an article. */
export const baseNumber = (num: string | undefined): number => Number.parseInt(num ?? '', 10) || 0;
