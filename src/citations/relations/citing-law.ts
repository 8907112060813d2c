// What the citing law's other provisions tell about a citation.
import { provisionIndex } from '../../law/address/address.ts';
import { findArticleOrParagraphs } from '../../law/address/find.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import { matchesAt } from '../grammar/characters.ts';
import type { Target } from '../types.ts';
import { type SplitText, splitBrackets } from './brackets.ts';
import { captionAfter, mayMean } from './numbering.ts';
import type { CitationUse } from './roles.ts';

const DEPENDS_ON = /の規定が適用される間|の場合|の規定の適用[をが]|の規定により|に規定する/y;

export class CitingLaw {
  readonly statute: Statute;
  readonly isOrder: boolean;
  private readonly texts = new Map<Unit, string>();

  constructor(statute: Statute) {
    this.statute = statute;
    this.isOrder = !/法律|憲法/.test(statute.lawNum);
  }

  /** False when a citation in an amending 附則 evidently meant another article than today's of that number. */
  stillMeans(
    { citation, role, tail }: CitationUse,
    citing: Unit,
    { text }: Passage,
    { quotations }: SplitText,
  ): boolean {
    const { target } = citation;
    const isCurrent = target?.article && target.version !== 'old' && !target.suppl && !target.through;
    const meant = isCurrent && this.unitAt(target);
    if (!meant) return true;
    const replaced =
      role === 'read' ? quotations.find(({ level, at }) => level === tail.level && at > tail.at) : undefined;
    const clues = {
      caption: captionAfter(text, citation.end),
      replaced: replaced?.words,
      heading: citing.caption,
      sentence: text,
    };
    return mayMean(clues, meant, () => this.textIn(meant));
  }

  /** The rules of the same 附則 on which a rule depends: 前項の場合, 前条の規定が適用される間, 第一項に規定する期間. */
  rulesDependedOn(citing: Unit, mentions: readonly CitationUse[]): string[] {
    return mentions.flatMap(({ citation: { target }, tail }) => {
      if (
        target?.law.kind !== 'self' ||
        provisionIndex(target) !== citing.provision ||
        !matchesAt(DEPENDS_ON, tail.level.text, tail.at)
      )
        return [];
      const unit = this.unitAt(target);
      const passages = unit ? passagesOf(this.statute.node(unit)) : [];
      const rule = passages.find(({ paragraph, role }) => role === 'body' && paragraph === (target.paragraph ?? 1));
      return rule ? [splitBrackets(rule.text).main.text] : [];
    });
  }

  private unitAt(target: Target): Unit | undefined {
    return target.law.kind === 'self' ? findArticleOrParagraphs(this.statute, target) : undefined;
  }

  private textIn(unit: Unit): string {
    const text = this.texts.get(unit) ?? textOf(this.statute.node(unit));
    this.texts.set(unit, text);
    return text;
  }
}
