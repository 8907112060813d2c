// What the citing law's other provisions tell about a citation.
import { findArticleOrParagraphs } from '../../law/address/find.ts';
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { Target } from '../types.ts';
import type { SplitText } from './brackets.ts';
import { captionAfter, mayMean } from './numbering.ts';
import type { CitationUse } from './roles.ts';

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

  private unitAt(target: Target): Unit | undefined {
    return target.law.kind === 'self' ? findArticleOrParagraphs(this.statute, target) : undefined;
  }

  private textIn(unit: Unit): string {
    const text = this.texts.get(unit) ?? textOf(this.statute.node(unit));
    this.texts.set(unit, text);
    return text;
  }
}
