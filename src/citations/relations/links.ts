// A unit's citations as labelled edges.
import { findArticle, findLooseParagraphs } from '../../law/address.ts';
import { parseLawNumber } from '../../law/identifiers.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import { matchesAt } from '../grammar/characters.ts';
import type { Citation, StatuteReader, Target } from '../types.ts';
import { type Label, labelFor, type Setting } from './label.ts';
import { captionAfter, mayMean } from './numbering.ts';
import { type Mention, mentionsOf } from './roles.ts';
import { type Unwound, unwind } from './strands.ts';
import { defaultTerm, type Origin, statedTerm } from './term.ts';
import type { Link, Term } from './types.ts';

export type Linker = (unit: Unit, passages?: readonly Passage[]) => Link[];

const PLAIN: Label = { relation: 'citation', effect: undefined };
const RIDES_ON = /の規定が適用される間|の場合|の規定の適用[をが]|の規定により|に規定する/y;

/** Leaves out citations of earlier texts (旧法), of whole laws, and those that are taken out or only quoted. */
export function linkerOf(statute: Statute, reader: StatuteReader): Linker {
  const isOrder = !/法律|憲法/.test(statute.lawNum);
  const texts = new Map<Unit, string>();

  function textIn(unit: Unit): string {
    const text = texts.get(unit) ?? textOf(statute.node(unit));
    texts.set(unit, text);
    return text;
  }

  function unitAt({ law, provision = 0, article }: Target): Unit | undefined {
    if (law.kind !== 'self') return undefined;
    return article ? findArticle(statute, provision, article) : findLooseParagraphs(statute, provision);
  }

  /** A rule that opens with 前項の場合 or 前条の規定が適用される間 lasts as long as the rule that it rides on. */
  function termOf(unit: Unit, { main, leadIn }: Setting, [first]: readonly Mention[], origin: Origin): Term {
    const text = leadIn + main.text;
    const stated = statedTerm(text, origin);
    const target = first?.citation.start === 0 && first.citation.target;
    const rides =
      !stated && target && target.provision === unit.provision && matchesAt(RIDES_ON, main.text, first.tail.at);
    const host = rides ? unitAt(target) : undefined;
    const rule =
      host &&
      passagesOf(statute.node(host)).find(({ paragraph }) => paragraph === (first?.citation.target?.paragraph ?? 1));
    return stated ?? (rule && statedTerm(unwind(rule.text).main.text, origin)) ?? defaultTerm(text, origin);
  }

  function stillMeant(
    unit: Unit,
    { text }: Passage,
    { quotations }: Unwound,
    { citation, role, tail }: Mention,
  ): boolean {
    const { target } = citation;
    const meant = target?.article && !target.provision && !target.through && unitAt(target);
    if (!meant) return true;
    const replaced =
      role === 'read' ? quotations.find(({ strand, at }) => strand === tail.strand && at > tail.at) : undefined;
    const clues = {
      caption: captionAfter(text, citation.end),
      replaced: replaced?.words,
      heading: unit.caption,
      sentence: text,
    };
    return mayMean(clues, meant, () => textIn(meant));
  }

  return (unit, passages = passagesOf(statute.node(unit))) => {
    const links: Link[] = [];
    const amendLawNum = statute.provisions[unit.provision]?.amendLawNum;
    const part = amendLawNum ? 'amending' : unit.provision ? 'original' : 'main';
    const leadIns = leadInsOf(passages);

    for (const [index, citations] of byPassage(reader.read(unit, passages).citations)) {
      const passage = passages[index];
      if (!passage || passage.role === 'amendment' || !citations.some((citation) => counts(citation, unit))) continue;
      const unwound = unwind(passage.text);
      const setting: Setting = { passage, main: unwound.main, leadIn: leadIns(index), part, isOrder };
      const mentions = mentionsOf(unwound, citations);
      const mentionOf = new Map(mentions.map((mention) => [mention.citation, mention]));
      const narrowed = new Set(
        mentions.flatMap(({ role, citation }) => (role === 'read' ? [citation.target?.article] : [])),
      );
      const moved = new Set<string | undefined>();
      const found: Link[] = [];
      let term: Term | undefined;

      for (const citation of citations) {
        const mention = mentionOf.get(citation);
        const { target, start, end } = citation;
        if (!target || !counts(citation, unit) || mention?.role === 'amended') continue;
        if (mention && amendLawNum && !stillMeant(unit, passage, unwound, mention)) moved.add(target.article);
        const label = mention && !citation.quoted ? labelFor(mention, setting) : PLAIN;
        // In 第五条の規定の適用については、同条第二項中「…」, only paragraph 2 is changed.
        const effect = mention?.role === 'adjusted' && narrowed.has(target.article) ? undefined : label.effect;
        if (effect) term ??= termOf(unit, setting, mentions, { year: yearOf(amendLawNum ?? statute.lawNum), part });
        found.push({
          unit: unit.index,
          provision: unit.provision,
          paragraph: passage.paragraph,
          passage: index,
          start,
          end,
          relation: label.relation,
          target,
          caption:
            amendLawNum && target.law.kind !== 'self' && !target.through ? captionAfter(passage.text, end) : undefined,
          force: effect && term && { ...term, effect, amendLawNum },
        });
      }
      for (const link of found)
        if (link.target.law.kind !== 'self' || !moved.has(link.target.article)) links.push(link);
    }
    return links;
  };
}

function counts({ target, excluded, quoted, paragraph }: Citation, unit: Unit): boolean {
  if (!target || excluded || quoted === 'replaced' || target.version === 'old' || target.law.kind === 'amending')
    return false;
  if (!target.article && !target.paragraph && !target.appendix && !target.divisions) return false;
  const inOwnUnit =
    target.law.kind === 'self' && (target.provision ?? 0) === unit.provision && (target.article ?? '') === unit.num;
  return !inOwnUnit || !!target.appendix || !!target.through || (target.paragraph ?? paragraph) !== paragraph;
}

export function byPassage(citations: readonly Citation[]): Map<number, Citation[]> {
  const groups = new Map<number, Citation[]>();
  for (const citation of citations) {
    if (!groups.get(citation.passage)?.push(citation)) groups.set(citation.passage, [citation]);
  }
  return groups;
}

/** For each item, sub-item or table row, its paragraph's own sentences. */
function leadInsOf(passages: readonly Passage[]): (index: number) => string {
  let lead: Passage | undefined;
  let text = '';
  return (index) => {
    const { paragraph, item, role } = passages[index] ?? {};
    if (role === 'body' && !item) return '';
    if (lead?.paragraph !== paragraph) {
      lead = passages.find((passage) => passage.paragraph === paragraph && passage.role === 'body');
      text = unwind(lead?.text ?? '').main.text;
    }
    return text;
  };
}

function yearOf(lawNum: string): number {
  const number = parseLawNumber(lawNum);
  return number ? number.era.firstYear + number.year - 1 : 0;
}
