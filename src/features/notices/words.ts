// How a citing provision is quoted and fetched.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/notices.ts';
import type { Link } from '../../citations/relations/types.ts';
import { addressArguments, placeArguments } from '../../law/address/arguments.ts';
import { addressLabel } from '../../law/address/label.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { sliceText } from '../../runtime/reply-size.ts';
import type { Citing } from '../../source/links.ts';
import { amendLawNumOf, type Rule } from './rule.ts';

/** The opening of a long sentence says whom it is about. */
const OPENING_SHARE = 0.3;

/** At most about `chars` characters of a passage, with the citation and what follows it. … marks each cut. */
export function quotation(text: string, { start, end }: Pick<Link, 'start' | 'end'>, chars: number): string {
  const piece = (from: number, to: number): string => sliceText(text, from, to) + (to < text.length ? '…' : '');
  const opening = Math.floor(chars * OPENING_SHARE);
  const from = Math.min(Math.max(start, end - opening), text.length - (chars - opening));
  return from <= opening + 1 ? piece(0, chars) : piece(0, opening) + piece(from, from + chars - opening);
}

export function callToRead({ law, link, open }: Citing, at: string | undefined): NextAction {
  const { statute, unit } = open();
  const place = placeArguments(statute, { unit, paragraph: link.paragraph });
  return nextCall('get_law', { law_name: law.id, ...place, at }, messages.readIt());
}

/** 租税特別措置法 第94条第1項, 平成二八年三月三一日法律第一五号の附則第52条第1項. The law being read is not named. */
export function ruleLabel(rule: Pick<Rule, 'law' | 'own' | 'address' | 'text'>): string {
  const { law, own, address, text } = rule;
  const amendLawNum = amendLawNumOf(rule);
  const suppl = amendLawNum ? messages.amendingSuppl({ amendLawNum }) : address.suppl ? messages.ownSuppl() : '';
  const isOnlyParagraph = address.article && text?.passages.at(-1)?.paragraph === 1;
  const inner = addressLabel({
    ...address,
    suppl: undefined,
    paragraph: isOnlyParagraph ? undefined : address.paragraph,
  });
  return `${own ? '' : `${law.title} `}${suppl}${inner}`;
}

export const ruleArguments = ({ address, text }: Rule): ReturnType<typeof addressArguments> =>
  text ? placeArguments(text.statute, { unit: text.unit, paragraph: text.paragraph }) : addressArguments(address);

export const callToReadRule = (rule: Rule, at: string | undefined): NextAction =>
  nextCall('get_law', { law_name: rule.law.id, ...ruleArguments(rule), at }, messages.readIt());
