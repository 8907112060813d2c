// How a rule is named beside the text.
import { messages } from '../../../generated/specs/notices.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { reaches } from '../../citations/relations/reach.ts';
import type { Place } from '../../law/address/address.ts';
import { placeLabel } from '../../law/address/label.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { Citing } from '../../source/links.ts';
import { quotation } from '../notices/words.ts';
import type { Rule } from './rules.ts';

const SUBJECT_CHARS = 80;
const CAPTION_SUBJECT = /^（((?:(?!一部改正|施行).)+?)(?:に係る|に関する|についての|に対する)/;

export function sourceOf({ law, own, link, open }: Citing): string {
  const { unit } = open();
  const amendLawNum = link.override?.amendLawNum;
  const suppl = amendLawNum ? messages.amendingSuppl({ amendLawNum }) : messages.ownSuppl();
  return `${own ? '' : `${law.title} `}${unit.provision ? suppl : ''}${placeLabel({ ...unit, provision: 0 }, { paragraph: link.paragraph })}`;
}

export function quoteOf({ citings }: Rule, { unit, paragraph }: Place): string {
  const { link, open } = citings.findLast(({ link }) => reaches(link.target, unit, { paragraph })) ?? citings[0];
  return quotation(open().passages[link.passage]?.text ?? '', link, 200);
}

export function subjectOf({ citings: [{ link, open }], rereading }: Rule): string | undefined {
  const { unit, passages } = open();
  const lead = passages.find(({ paragraph, role }) => paragraph === link.paragraph && role === 'body');
  const stated = /^(?:当分の間、)?(.+?)(?:に関する|に対する|についての|について|に係る|における)/.exec(
    splitBrackets(lead?.text ?? '').main.text,
  )?.[1];
  const captioned = CAPTION_SUBJECT.exec(unit.caption)?.[1];
  const subject = stated && stated.length <= 30 && rereading ? stated : (captioned ?? stated);
  return subject && shorten(subject, SUBJECT_CHARS);
}
