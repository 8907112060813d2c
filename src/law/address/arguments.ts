import { numArgument, spanOf } from '../numbering.ts';
import type { Statute } from '../statute.ts';
import { type Address, FRONT_NAMES, type Place, unitAddress } from './address.ts';
import { appendicesOf, appendixNames } from './appendices.ts';
import { addressLabel } from './label.ts';
import { isSentencePart } from './sentences.ts';

/** The arguments by which `get_law` and its sibling tools name a place. */
export interface AddressArguments {
  article?: string | number;
  paragraph?: number;
  item?: string | number;
  subitem?: string;
  appendix?: string;
  suppl_index?: number;
  suppl?: string;
}

type WrittenArguments = Pick<AddressArguments, 'paragraph' | 'subitem' | 'appendix' | 'suppl_index' | 'suppl'> & {
  article?: string;
  item?: string;
};

export function addressArguments(address: Address): WrittenArguments {
  const { suppl, front, appendix, article, paragraph, item, subitems, part } = address;
  const provision = !suppl ? {} : typeof suppl === 'number' ? { suppl_index: suppl } : { suppl };
  // Only a whole citation can name a sentence.
  if (isSentencePart(part) && !appendix) return { ...provision, article: addressLabel({ ...address, suppl: 0 }) };
  return {
    ...provision,
    ...(front && { article: FRONT_NAMES[front] }),
    ...(article && { article: numArgument(article) }),
    ...(appendix && { appendix }),
    ...(paragraph && !appendix && { paragraph }),
    ...(item && { item: numArgument(spanOf(item)[0]) }),
    ...(subitems?.length && { subitem: subitems.join('') }),
  };
}

/** As `addressArguments`, with a name for an appendix that no other in the revision bears. */
export function placeArguments(statute: Statute, { unit, ...levels }: Place): WrittenArguments {
  const address = { ...levels, ...unitAddress(unit) };
  if (address.appendix) {
    const appendices = appendicesOf(statute, unit.provision);
    address.appendix = appendixNames(appendices)[appendices.findIndex(({ index }) => index === unit.index)];
  }
  return addressArguments(address);
}
