import { numLabel } from '../numbering.ts';
import type { Provision, Statute, Unit } from '../statute.ts';
import { type Address, FRONT_NAMES, type InnerLevels, ORIGINAL, unitAddress } from './address.ts';
import { shortName } from './appendices.ts';

/** 第30条の2第2項第1号イ, 附則(27) 第100条, 別表第一第2号, 第715条第1項ただし書, 前文, 本則. */
export function addressLabel({ suppl, front, appendix, article, paragraph, item, subitems, part }: Address): string {
  const unit = front ? FRONT_NAMES[front] : article ? numLabel(article, '条') : appendix;
  const inner = [paragraph && `第${paragraph}項`, item && numLabel(item, '号'), ...(subitems ?? []), part].join('');
  // The bracket in 別表第二（い）項 is a row, not a caption to leave out.
  const own = `${(appendix && inner && !appendix.endsWith('項') && shortName(appendix)) || (unit ?? '')}${inner}`;
  if (!suppl) return own || '本則';
  return `${suppl === ORIGINAL ? '附則' : `附則(${suppl})`} ${own}`.trimEnd();
}

/** The label of a unit, or of some levels inside it. */
export function placeLabel(unit: Unit, { paragraph, item, subitems, part }: InnerLevels = {}): string {
  // A division with nothing under it is known by its printed title alone.
  const heading = unit.kind === 'heading' ? unit.headings.at(-1)?.title : undefined;
  return addressLabel({ ...unitAddress(unit), paragraph, item, subitems, part: heading ?? part });
}

/** 附則(27) 平成八年六月一四日法律第八二号（抄） */
export const provisionLabel = ({ index, amendLawNum, extract }: Provision): string =>
  `附則(${index}) ${amendLawNum ?? ORIGINAL}${extract ? '（抄）' : ''}`;

const INDEXED_SUPPL = /附則\((\d+)\)(?: 制定時| [明大昭平令][^号]*号(?:（抄）)?| )?/g;

/**
 * The labels in a text as people cite them: 附則(27) 第100条 → 附則（平成八年六月一四日法律第八二号）第100条.
 * An index serves only as a tool's argument, and holds for one revision.
 */
export const byAmendingLaw = (text: string, amendLawNumOf: (index: number) => string | undefined): string =>
  text.replace(INDEXED_SUPPL, (_, index: string) => {
    const num = amendLawNumOf(Number(index));
    return num ? `附則（${num}）` : '附則';
  });

/** The same, for labels of places in one revision. */
export const asCitedIn = (statute: Statute, text: string): string =>
  byAmendingLaw(text, (index) => statute.provisions[index]?.amendLawNum);
