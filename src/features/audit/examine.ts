// What both audit tools ask of one text: is the place there, and do the words beside it fit.
import { messages } from '../../../generated/specs/verify_citations.ts';
import { type Misfit, misfitOf } from '../../citations/documents/claims.ts';
import { type Probe, probe, provisionsOf } from '../../citations/documents/probe.ts';
import type { Address, Claims } from '../../citations/documents/types.ts';
import { placeLabel, provisionLabel } from '../../law/address/find.ts';
import { numLabel } from '../../law/numbering.ts';
import type { Provision, Statute, Unit } from '../../law/statute.ts';
import { childrenOf } from '../../law/tree.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

const MAX_LISTED = 5;
const MAX_ECHO = 40;

export interface Examined extends Probe {
  /** The place as cited. */
  label: string;
  misfit: Misfit | undefined;
  /** For a missing article: the 附則 that have its number. */
  elsewhere: Provision[];
  /** Of the fault or the misfit. */
  reason: string | undefined;
}

export function examine(
  { law, statute }: OpenedLaw,
  address: Address,
  claims: Claims,
  provisions = provisionsOf(statute, address),
): Examined {
  const found = probe(statute, address, provisions);
  const { unit, fault, position, holders = [] } = found;
  const { article } = address;
  const label = placeLabel(unit && !unit.num.includes(':') ? unit : unitOf(address, provisions[0] ?? 0), address);
  const elsewhere =
    fault === 'unit' && article
      ? statute.provisions.filter(({ index }) => index && statute.article(index, article))
      : [];
  const paragraph = holders.length > 1 ? undefined : position.paragraph;
  const misfit = unit && !fault ? misfitOf(statute, unit, paragraph, claims) : undefined;
  const examined = { ...found, label, misfit, elsewhere, reason: undefined };
  return { ...examined, reason: misfit ? misfitReason(misfit, label) : faultReason(law.title, statute, examined) };
}

/** Why nothing in this text is law on the day, if that is so. */
export function lapseOf(
  { notices, revision, at }: OpenedLaw,
  today: string,
): { problem: 'repealed' | 'not_in_force'; reason: string } | undefined {
  const repeal = notices.find(({ kind }) => kind === 'repealed');
  if (repeal) return { problem: 'repealed', reason: repeal.message };
  const early = revision.enforcementDate > (at ?? today) && notices.find(({ kind }) => kind === 'not_in_force');
  return early ? { problem: 'not_in_force', reason: early.message } : undefined;
}

/** For an item cited without its paragraph. */
export const whichParagraph = (statute: Statute, unit: Unit, item: string, holders: readonly number[]): string =>
  messages.whichParagraph({
    place: placeLabel(unit),
    count: childrenOf(statute.node(unit), 'Paragraph').length,
    item: numLabel(item, '号'),
    holders: holders
      .slice(0, MAX_LISTED)
      .map((paragraph) => numLabel(String(paragraph), '項'))
      .join('・'),
  });

/** A stand-in for a unit that the law lacks, to name it by. */
const unitOf = ({ article = '', appendix = '' }: Address, provision: number): Unit => ({
  index: -1,
  kind: article ? 'article' : appendix ? 'appendix' : 'paragraphs',
  provision,
  num: article,
  title: appendix,
  caption: '',
  headings: [],
});

function faultReason(
  title: string,
  statute: Statute,
  { fault, unit, node, position, label, elsewhere }: Examined,
): string | undefined {
  if (!fault) return undefined;
  if (fault === 'suppl') return messages.noSuppl({ title, count: statute.provisions.length - 1 });
  if (fault === 'deleted' && unit) return messages.deleted({ title, place: placeLabel(unit, position) });
  const missing = messages.noPlace({ title, place: label });
  if (fault === 'paragraph' && node)
    return missing + messages.paragraphCount({ count: childrenOf(node, 'Paragraph').length });
  if (fault === 'item' && node && position.paragraph)
    return missing + messages.itemCount({ count: childrenOf(node, 'Item').length });
  if (elsewhere.length > 0) {
    const listed = elsewhere.slice(0, MAX_LISTED).map((provision) => provisionLabel({ ...provision, extract: false }));
    return missing + messages.onlyInSuppl({ list: listed.join('、') + (elsewhere.length > MAX_LISTED ? '…' : '') });
  }
  const last =
    fault === 'unit' && label.startsWith('第') && statute.units.findLast(({ provision, num }) => !provision && num);
  return last ? missing + messages.lastArticle({ last: placeLabel(last) }) : missing;
}

function misfitReason({ claim, claimed: whole, actual, bearer, isSure }: Misfit, place: string): string {
  const chars = [...whole];
  const claimed = chars.length > MAX_ECHO ? `${chars.slice(0, MAX_ECHO).join('')}…` : whole;
  if (claim === 'quotation') return messages.wrongQuotation({ place, claimed });
  const wrong = actual ? messages.wrongCaption({ place, actual, claimed }) : messages.noCaption({ place, claimed });
  if (bearer) return wrong + messages.captionBearer({ place: placeLabel(bearer) });
  return isSure || !actual ? wrong : wrong + messages.perhapsGloss();
}
