// How a rule is named beside the text, in the words that notices use.
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { decidingWords } from '../../citations/relations/deciding-words.ts';
import type { RuleText } from '../../citations/relations/rule-text.ts';
import { subjectOf } from '../../citations/relations/subject.ts';
import { unitAddress } from '../../law/address/address.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { Citing } from '../../source/links.ts';
import { ruleLabel } from '../notices/words.ts';

const QUOTE_CHARS = 200;
const SUBJECT_CHARS = 80;
const CAPTION_SUBJECT = /^（((?:(?!一部改正|施行|の適用).)+?)(?:に係る|に関する|についての|に対する)/;
const ASIDE = /^(?:(?:当分の間|[^、。]+(?:の規定にかかわらず|の場合において|までの間は?))、)+/;
const OPENING = /^(.+?)(?:(?:に関する|に対する|についての|に係る|における)[^、。]{0,40}第|(?:について)?は、)/;

function textOfRule({ link: { paragraph, passage, start, end }, open }: Citing): RuleText {
  return { ...open(), paragraph, passage, start, end };
}

export function sourceOf(citing: Citing): string {
  const text = textOfRule(citing);
  return ruleLabel({ ...citing, text, address: { ...unitAddress(text.unit), paragraph: text.paragraph } });
}

export const quoteOf = (citing: Citing): string => decidingWords(textOfRule(citing), QUOTE_CHARS);

/** A variant shown with no subject would read as being for everyone, so a caption or a long opening will do. */
export function coveredBy(citing: Citing): string | undefined {
  const text = textOfRule(citing);
  const lead = text.passages.find(({ paragraph, role }) => paragraph === text.paragraph && role === 'body');
  const opening = OPENING.exec(splitBrackets(lead?.text ?? '').main.text.replace(ASIDE, ''))?.[1];
  const [stated, captioned] = [subjectOf(text), CAPTION_SUBJECT.exec(text.unit.caption)?.[1]];
  // A bare 事業者 or 法人 is who acts, and says less than a caption.
  const subject = (/^(?:事業者|法人|個人|者)$/.test(stated ?? '') && captioned) || (stated ?? captioned ?? opening);
  return subject && shorten(subject, SUBJECT_CHARS);
}
