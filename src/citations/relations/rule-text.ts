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

const NEXT_PLACE = /中、?$/;
/** In 第一章の規定の適用については、第三条中…, the words replaced are not the cited provision's. */
const NARROWER_PLACE = /は、.*第[^、]*条[^、]*中、?$/;

/** What a 読み替え replaces in the provisions cited, up to the point at which it names another place. Needs no grammar. */
export function replacementsOf({ passages, passage, end }: RuleText): { from: string; to: string }[] {
  const { text = '', cells } = passages[passage] ?? {};
  if (cells) return [{ from: cells.at(-2) ?? '', to: cells.at(-1) ?? '' }];
  const split = splitBrackets(text);
  const start = split.pointAt(end);
  if (!start) return [];
  const { level } = start;
  const found: { from: string; to: string }[] = [];
  let read = start.at;
  for (const { words, at } of split.quotations.filter((one) => one.level === level && one.at >= start.at)) {
    const gap = level.text.slice(read, at);
    const waiting = found.filter(({ to }) => !to);
    read = at + 2;
    if (/(?:とあるの?は|トアルハ)、?$/.test(gap)) for (const replacement of waiting) replacement.to = words;
    else if (gap.includes('。') || (found.length > 0 ? NEXT_PLACE : NARROWER_PLACE).test(gap)) break;
    else if (/^(?:とあ|トア|(?:、|及び|又は)「」)/.test(level.text.slice(read, read + 4)))
      found.push({ from: words, to: '' });
  }
  return found;
}
