// A rule as it is read: one paragraph of a unit, and the words in it that point at the place.
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { splitBrackets } from './brackets.ts';
import { sentenceAt } from './qualifying.ts';

export interface RuleText {
  statute: Statute;
  unit: Unit;
  /** The whole unit's. */
  passages: readonly Passage[];
  paragraph: number | undefined;
  /** The citation, or an editorial entry's phrase: an index into `passages`, and offsets in that text. */
  passage: number;
  start: number;
  end: number;
}

/** The sentence or sentences that open the rule's paragraph. */
export const leadOf = ({ passages, paragraph }: RuleText): Passage | undefined =>
  passages.find((one) => one.paragraph === paragraph && one.role === 'body' && !one.item);

/** The rule's sentence without brackets and quotations, cut at the citation. An item or row follows its lead-in. */
export function sentenceOf(rule: RuleText): { before: string; after: string; whole: string } {
  const passage = rule.passages[rule.passage];
  const split = splitBrackets(passage?.text ?? '');
  let point = split.pointAt(rule.end);
  while (point?.level.outer) point = point.level.outer;
  const { text } = split.main;
  const at = point?.at ?? 0;
  const own = sentenceAt(text, Math.max(0, at - 1));
  const cut = at - (text.lastIndexOf('。', at - 2) + 1);
  const lead = leadOf(rule);
  const leadIn = lead && lead !== passage ? sentenceAt(splitBrackets(lead.text).main.text, 0) : '';
  return { before: own.slice(0, cut), after: own.slice(cut), whole: leadIn || own };
}
