// A unit's citations as labelled edges.
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Citation, StatuteReader } from '../types.ts';
import { Host } from './host.ts';
import { type Label, labelFor, mayDoMoreThanCite, type Setting } from './label.ts';
import { captionAfter } from './numbering.ts';
import { mentionsOf } from './roles.ts';
import { unwind } from './strands.ts';
import { type Origin, termOf, yearOfLaw } from './term.ts';
import { KEEPS_OLD_RULE, targetsByTopic } from './topics.ts';
import type { Force, Link, Term } from './types.ts';

export type CitationReader = Pick<StatuteReader, 'citations'>;
export type Linker = (unit: Unit, passages?: readonly Passage[]) => Link[];

const COMMENCES = /^この(?:法律|政令|[省府]令|規則|命令).{0,200}から、?(?:これを)?施行する。/;
const PLAIN: Label = { relation: 'citation', effect: undefined };

/** One passage of a unit, with its citations. */
interface Site {
  unit: Unit;
  index: number;
  passage: Passage;
  citations: readonly Citation[];
  leadIn: string;
  origin: Origin;
}

/** Leaves out citations of earlier texts (旧法), of whole laws, and those that are taken out or only quoted. */
export function linkerOf(statute: Statute, reader: CitationReader): Linker {
  const host = new Host(statute);
  return (unit, passages = passagesOf(statute.node(unit))) => linksOf(host, reader, unit, passages);
}

function linksOf(host: Host, reader: CitationReader, unit: Unit, passages: readonly Passage[]): Link[] {
  const { statute } = host;
  const links: Link[] = [];
  const amendLawNum = statute.provisions[unit.provision]?.amendLawNum;
  if (amendLawNum && !mayNameHost(passages)) return links;
  const origin: Origin = amendLawNum
    ? { part: 'amending', year: yearOfLaw(amendLawNum), amendLawNum }
    : { part: unit.provision ? 'original' : 'main', year: yearOfLaw(statute.lawNum), amendLawNum };
  const cited = byPassage(reader.citations(unit, passages));
  let lead: Passage | undefined;
  let leadIn: string | undefined;

  for (const [index, passage] of passages.entries()) {
    const leads = passage.role === 'body' && !passage.item;
    if (leads) [lead, leadIn] = [passage, undefined];
    const citations = cited.get(index) ?? [];
    if (leads && unit.provision && unit.caption.includes('経過'))
      addByTopic(links, host, { unit, index, passage, citations, leadIn: '', origin });
    if (passage.role === 'amendment' || !anyCounts(citations, unit)) continue;
    if (!leads) leadIn ??= lead && lead.paragraph === passage.paragraph ? unwind(lead.text).main.text : '';
    addCited(links, host, { unit, index, passage, citations, leadIn: leadIn ?? '', origin });
  }
  return links;
}

/** A list of commencement dates names only the amending law's own provisions, and there are very many. */
const mayNameHost = (passages: readonly Passage[]): boolean =>
  !COMMENCES.test(passages.find(({ role }) => role === 'body')?.text ?? '') ||
  passages.some(
    ({ text, paragraph, role }) => (paragraph !== 1 && role === 'body') || /適用|かかわらず|従前/.test(text),
  );

function addCited(links: Link[], host: Host, site: Site): void {
  const { unit, passage, citations, leadIn, origin } = site;
  const counted = citations.filter((citation) => counts(citation, unit));
  if (origin.part === 'main' && !mayDoMoreThanCite(passage, leadIn, host.isOrder)) {
    for (const citation of counted) links.push(linkAt(site, citation, PLAIN, undefined));
    return;
  }

  const unwound = unwind(passage.text);
  const setting: Setting = { passage, main: unwound.main, leadIn, part: origin.part, isOrder: host.isOrder };
  const mentions = mentionsOf(unwound, citations);
  const mentionOf = new Map(mentions.map((mention) => [mention.citation, mention]));
  const reread = mentions.filter(({ role }) => role === 'read');
  const moved = origin.amendLawNum
    ? mentions.filter((mention) => !host.stillMeans(mention, unit, passage, unwound))
    : [];
  let term: Term | undefined;

  for (const citation of counted) {
    const mention = mentionOf.get(citation);
    const isOnSameArticle = ({ citation: { target } }: { citation: Citation }): boolean =>
      target?.article === citation.target.article && target?.law.kind === citation.target.law.kind;
    if (mention?.role === 'amended' || moved.some(isOnSameArticle)) continue;
    const label = mention && !citation.quoted ? labelFor(mention, setting) : PLAIN;
    // In 第五条の規定の適用については、同条第二項中「…」, only paragraph 2 is changed.
    const effect = mention?.role === 'adjusted' && reread.some(isOnSameArticle) ? undefined : label.effect;
    if (effect) term ??= termOf(leadIn + unwound.main.text, origin, () => host.rulesRiddenOn(unit, mentions));
    links.push(linkAt(site, citation, label, effect && term && { ...term, effect, amendLawNum: origin.amendLawNum }));
  }
}

function addByTopic(links: Link[], host: Host, site: Site): void {
  const { unit, passage, citations, origin } = site;
  const start = passage.text.indexOf(KEEPS_OLD_RULE);
  if (start < 0) return;
  for (const target of targetsByTopic(host.statute, unit, passage.text, citations)) {
    const term = termOf(unwind(passage.text).main.text, origin, () => []);
    const force: Force = { ...term, effect: 'overrides', amendLawNum: origin.amendLawNum };
    links.push(
      linkAt(site, { target, start, end: start + KEEPS_OLD_RULE.length }, { relation: 'transitional' }, force),
    );
  }
}

function linkAt(
  { unit, index, passage, origin }: Site,
  { target, start, end }: Pick<Link, 'target' | 'start' | 'end'>,
  { relation }: Pick<Label, 'relation'>,
  force: Force | undefined,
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
    force,
  };
}

function counts(citation: Citation, unit: Unit): citation is Citation & Pick<Link, 'target'> {
  const { target, excluded, quoted, paragraph } = citation;
  if (!target || excluded || quoted === 'replaced' || target.version === 'old' || target.law.kind === 'amending')
    return false;
  if (unit.kind === 'enactment' && target.law.kind === 'self') return false;
  if (!target.article && !target.paragraph && !target.appendix && !target.divisions) return false;
  const inOwnUnit =
    target.law.kind === 'self' && (target.provision ?? 0) === unit.provision && (target.article ?? '') === unit.num;
  return !inOwnUnit || !!target.appendix || !!target.through || (target.paragraph ?? paragraph) !== paragraph;
}

function anyCounts(citations: readonly Citation[], unit: Unit): boolean {
  for (const citation of citations) if (counts(citation, unit)) return true;
  return false;
}

export function byPassage(citations: readonly Citation[]): Map<number, Citation[]> {
  const groups = new Map<number, Citation[]>();
  for (const citation of citations) {
    if (!groups.get(citation.passage)?.push(citation)) groups.set(citation.passage, [citation]);
  }
  return groups;
}
