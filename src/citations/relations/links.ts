// A unit's citations as labelled edges.
import { lazy } from '../../cache.ts';
import { groupBy } from '../../collections.ts';
import { provisionIndex } from '../../law/address/address.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Citation, LawPointer, StatuteReader } from '../types.ts';
import { splitBrackets } from './brackets.ts';
import { CitingLaw } from './citing-law.ts';
import { type LinkLabel, labelFor, mayDoMoreThanCite, type Part, type PassageContext } from './label.ts';
import { captionAfter } from './numbering.ts';
import { readUses } from './roles.ts';
import { KEEPS_OLD_RULE, targetsByTopic } from './topics.ts';
import type { Link, OverrideEffect } from './types.ts';
import { generalLawsOf, wholeLawExclusion } from './whole-law.ts';

export type CitationReader = Pick<StatuteReader, 'citations'>;
export type Linker = (unit: Unit, passages?: readonly Passage[]) => Link[];

const COMMENCES = /^この(?:法律|政令|[省府]令|規則|命令).{0,200}から、?(?:これを)?施行する。/;
const PLAIN: LinkLabel = { relation: 'citation', effect: undefined };

/** One passage of a unit, with its citations. */
interface CitingPassage {
  unit: Unit;
  index: number;
  passage: Passage;
  citations: readonly Citation[];
  leadIn: string;
  origin: { part: Part; amendLawNum: string | undefined };
}

/** Leaves out citations of earlier texts (旧法), of whole laws, and those that are taken out or only quoted. */
export function linkerOf(statute: Statute, reader: CitationReader): Linker {
  const citingLaw = new CitingLaw(statute);
  const generalLaws = lazy(() => generalLawsOf(statute, reader));
  return (unit, passages = passagesOf(statute.node(unit))) => {
    const links = linksOf(citingLaw, reader, unit, passages);
    return unit.provision || !unit.caption ? links : [...links, ...generalLaws().map((law) => specialLink(unit, law))];
  };
}

const specialLink = ({ index, caption }: Unit, law: LawPointer): Link => ({
  unit: index,
  provision: 0,
  paragraph: 1,
  passage: 0,
  start: 0,
  end: 0,
  relation: 'exception',
  target: { law, divisions: [] },
  caption,
  override: { effect: 'special', amendLawNum: undefined },
});

function linksOf(citingLaw: CitingLaw, reader: CitationReader, unit: Unit, passages: readonly Passage[]): Link[] {
  const { statute } = citingLaw;
  const links: Link[] = [];
  const amendLawNum = statute.provisions[unit.provision]?.amendLawNum;
  if (amendLawNum && !mayCiteAmendedLaw(passages)) return links;
  const origin = { part: amendLawNum ? 'amending' : unit.provision ? 'original' : 'main', amendLawNum } as const;
  const cited = byPassage(reader.citations(unit, passages));
  let lead: Passage | undefined;
  let leadIn: string | undefined;

  for (const [index, passage] of passages.entries()) {
    const leads = passage.role === 'body' && !passage.item;
    if (leads) [lead, leadIn] = [passage, undefined];
    const citations = cited.get(index) ?? [];
    if (leads && unit.provision && unit.caption.includes('経過'))
      addByTopic(links, citingLaw, { unit, index, passage, citations, leadIn: '', origin });
    const excluded = leads && !amendLawNum && wholeLawExclusion(statute, passage, citations);
    if (excluded) {
      const site = { unit, index, passage, citations, leadIn: '', origin };
      links.push(linkAt(site, excluded, { relation: 'exception' }, { effect: 'overrides', amendLawNum }));
    }
    if (passage.role === 'amendment' || !citations.some((citation) => counts(citation, unit))) continue;
    if (!leads) leadIn ??= lead && lead.paragraph === passage.paragraph ? splitBrackets(lead.text).main.text : '';
    addCited(links, citingLaw, { unit, index, passage, citations, leadIn: leadIn ?? '', origin });
  }
  return links;
}

/** A list of commencement dates names only the amending law's own provisions, and there are very many. */
const mayCiteAmendedLaw = (passages: readonly Passage[]): boolean =>
  !COMMENCES.test(passages.find(({ role }) => role === 'body')?.text ?? '') ||
  passages.some(
    ({ text, paragraph, role }) => (paragraph !== 1 && role === 'body') || /適用|かかわらず|従前/.test(text),
  );

function addCited(links: Link[], citingLaw: CitingLaw, site: CitingPassage): void {
  const { unit, passage, citations, leadIn, origin } = site;
  const counted = citations.filter((citation) => counts(citation, unit));
  if (origin.part === 'main' && !mayDoMoreThanCite(passage, leadIn, unit.caption, citingLaw.isOrder)) {
    for (const citation of counted) links.push(linkAt(site, citation, PLAIN, undefined));
    return;
  }

  const split = splitBrackets(passage.text);
  const context: PassageContext = {
    passage,
    main: split.main,
    leadIn,
    part: origin.part,
    caption: unit.caption,
    isOrder: citingLaw.isOrder,
  };
  const mentions = readUses(split, citations);
  const mentionOf = new Map(mentions.map((mention) => [mention.citation, mention]));
  const reread = mentions.filter(({ role }) => role === 'read');
  const moved = origin.amendLawNum
    ? mentions.filter((mention) => !citingLaw.stillMeans(mention, unit, passage, split))
    : [];

  for (const citation of counted) {
    const mention = mentionOf.get(citation);
    const isOnSameArticle = ({ citation: { target } }: { citation: Citation }): boolean =>
      target?.article === citation.target.article && target?.law.kind === citation.target.law.kind;
    if (mention?.role === 'amended' || moved.some(isOnSameArticle)) continue;
    const label = mention && !citation.quoted ? labelFor(mention, context) : PLAIN;
    // In 第五条の規定の適用については、同条第二項中「…」, only paragraph 2 is changed.
    const effect = mention?.role === 'adjusted' && reread.some(isOnSameArticle) ? undefined : label.effect;
    links.push(linkAt(site, citation, label, effect && { effect, amendLawNum: origin.amendLawNum }));
  }
}

function addByTopic(links: Link[], citingLaw: CitingLaw, site: CitingPassage): void {
  const { unit, passage, citations, origin } = site;
  const start = passage.text.indexOf(KEEPS_OLD_RULE);
  if (start < 0) return;
  for (const target of targetsByTopic(citingLaw.statute, unit, passage.text, citations)) {
    const override: OverrideEffect = { effect: 'overrides', amendLawNum: origin.amendLawNum };
    links.push(
      linkAt(site, { target, start, end: start + KEEPS_OLD_RULE.length }, { relation: 'transitional' }, override),
    );
  }
}

function linkAt(
  { unit, index, passage, origin }: CitingPassage,
  { target, start, end }: Pick<Link, 'target' | 'start' | 'end'>,
  { relation }: Pick<LinkLabel, 'relation'>,
  override: OverrideEffect | undefined,
): Link {
  const printsCaption = origin.amendLawNum && target.law.kind !== 'self' && !target.through;
  return {
    unit: unit.index,
    provision: unit.provision,
    paragraph: passage.paragraph,
    passage: index,
    start,
    end,
    relation,
    target,
    caption: printsCaption ? captionAfter(passage.text, end) : undefined,
    override,
  };
}

function counts(citation: Citation, unit: Unit): citation is Citation & Pick<Link, 'target'> {
  const { target, excluded, quoted, paragraph } = citation;
  if (!target || excluded || quoted === 'replaced' || target.version === 'old' || target.law.kind === 'amending')
    return false;
  if (unit.kind === 'enactment' && target.law.kind === 'self') return false;
  if (!target.article && !target.paragraph && !target.appendix && !target.divisions) return false;
  const inOwnUnit =
    target.law.kind === 'self' && provisionIndex(target) === unit.provision && (target.article ?? '') === unit.num;
  return !inOwnUnit || !!target.appendix || !!target.through || (target.paragraph ?? paragraph) !== paragraph;
}

export const byPassage = (citations: readonly Citation[]): Map<number, Citation[]> =>
  groupBy(citations, ({ passage }) => passage);
