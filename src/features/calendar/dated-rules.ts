// Transitional and temporary rules that start or end within a span. No amendment marks those days.

import { messages, type RuleChange } from '../../../generated/specs/get_upcoming_changes.ts';
import { Cache, memoize } from '../../cache.ts';
import type { KnownDays } from '../../citations/commencement/commencement.ts';
import { type RuleSite, type RuleTerm, rulesChangingIn, ruleTerm } from '../../citations/commencement/term.ts';
import { decidingWords, figuresIn } from '../../citations/relations/deciding-words.ts';
import { firstOfEach } from '../../collections.ts';
import { unitAddress } from '../../law/address/address.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { addDays } from '../../law/dates.ts';
import { namesakeOf } from '../../law/diff/follow.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Steps } from '../../law/steps.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { paced } from '../../runtime/pace.ts';
import { jsonBytes, shorten } from '../../runtime/reply-size.ts';
import { knownDays } from '../../source/known-days.ts';
import type { LawRef } from '../../source/names/law-ref.ts';
import { type OpenedLaw, readRevision } from '../../source/read.ts';
import { repealOf } from '../../source/revision-info.ts';
import type { History } from '../../source/revisions.ts';
import { ruleLabel } from '../notices/words.ts';
import { type DaySpan, pendingOf, revisionOnDay } from './pending.ts';

const QUOTE_CHARS = 120;
const MAX_FIGURES = 3;
const LAST_DAY = '9999-12-30';
const AMOUNT = /分の[^間]|円|割|パーセント|人|歳|時間/;
/** Leave to prepare, which ends because the Act commences. */
const PREPARATION = /前(?:において|で|であ[つっ]て)も/;
/** The day by which the government is to review an Act changes nothing for anyone else. */
const REVIEW = /^政府は、.*検討を(?:加え|行)/;

export interface DatedRule {
  rule: RuleChange;
  /** The text that it was read from, and its units there. */
  revisionId: string;
  units: number[];
}

interface Edge {
  edge: RuleChange['edge'];
  date: string;
  opened: OpenedLaw;
  site: RuleSite;
  term: RuleTerm;
  place: string;
  /** Its place without the paragraph. */
  article: string;
  caption: string;
  figures: string[];
  quote: string;
}

const found = memoize((_version: object) => new Cache<string, DatedRule[]>((rules) => 2 * jsonBytes(rules)));

export async function datedRules(call: Call, history: History, span: DaySpan): Promise<DatedRule[]> {
  const { at, until = LAST_DAY } = span;
  const { law } = history;
  const current = revisionOnDay(history, at);
  const pending = pendingOf(history, span);
  const last = pending.findLast(({ revision }) => !repealOf(revision))?.revision;
  const repealed = pending.find(({ revision }) => repealOf(revision))?.day ?? LAST_DAY;
  const texts: OpenedLaw[] = [];
  for (const revision of [last, current]) if (revision) texts.push(await readRevision(call, revision.law_revision_id));

  const cache = found(call.lawSource.version());
  const key = [at, until, repealed, history.complete, ...texts.map(({ stamp }) => stamp)].join(' ');
  const known = knownDays(call.lawSource, law.id);
  const cached = cache.get(key);
  if (cached) return cached;
  const edges = await paced(edgesIn(texts, [at, addDays(until, 1)], known), call.signal);
  const rules = joinSuccessors(law, edges).filter(({ rule: { date } }) => date <= until && date < repealed);
  return cache.set(key, rules);
}

/** `texts` are the last of the span, then the first. A rule of the first counts unless the last gives it other days. */
function* edgesIn(texts: readonly OpenedLaw[], [first, last]: [string, string], known: KnownDays): Steps<Edge[]> {
  const latest = texts[0]?.statute;
  const edges: Edge[] = [];
  for (const opened of texts.toReversed()) {
    for (const { site, term } of yield* rulesChangingIn(opened.statute, [first, last], known)) {
      yield;
      const unit = latest && latest !== site.statute ? namesakeOf(site.statute, latest, site.unit) : undefined;
      const later =
        latest && unit?.caption === site.unit.caption && ruleTerm({ ...site, statute: latest, unit }, first, known);
      const isExtended = !!later && !!later.until && later.until !== term.until;
      const words = wordsOf(opened, site);
      if (!words) continue;
      const rule = { opened, site, term, ...words };
      if (term.from && term.from > first && term.from <= last) edges.push({ edge: 'starts', date: term.from, ...rule });
      if (term.until && term.until >= first && !isExtended) edges.push({ edge: 'ends', date: term.until, ...rule });
    }
  }
  return firstOfEach(edges, ({ edge, date, article }) => edge + date + article);
}

function wordsOf({ law }: OpenedLaw, site: RuleSite) {
  const { statute, unit, paragraph } = site;
  const passages = passagesOf(statute.node(unit));
  const lead = passages.findIndex((one) => one.paragraph === paragraph && one.role === 'body');
  if ([PREPARATION, REVIEW].some((words) => words.test(passages[lead]?.text ?? ''))) return undefined;
  const text = { statute, unit, passages, paragraph, passage: site.passage ?? Math.max(lead, 0), start: 0, end: 0 };
  const label = (inner: number | undefined): string =>
    ruleLabel({ law, own: true, address: { ...unitAddress(unit), paragraph: inner }, text });
  const own = passages.filter((one, at) =>
    site.passage === undefined ? one.paragraph === paragraph : at === site.passage,
  );
  // An article or paragraph with no caption shares the one before it.
  const caption =
    passages.findLast((one) => one.role === 'caption' && (one.paragraph ?? 0) <= (paragraph ?? 0))?.text ??
    statute.units.slice(0, unit.index + 1).findLast((one) => one.provision === unit.provision && one.caption)?.caption;
  return {
    place: label(paragraph),
    article: label(unit.kind === 'article' ? undefined : paragraph),
    caption: shorten(caption ?? '', 100),
    figures: [...new Set(own.flatMap((one) => figuresIn(one.text)))].filter((figure) => AMOUNT.test(figure)),
    quote: decidingWords(text, QUOTE_CHARS),
  };
}

/** A rule that starts the day after another of its caption ends is told with that one, as a change of figures. */
function joinSuccessors(law: LawRef, edges: readonly Edge[]): DatedRule[] {
  const taken = new Set<Edge>();
  const follows = (old: Edge, next: Edge): boolean =>
    next.edge === 'starts' &&
    next.date === addDays(old.date, 1) &&
    next.opened === old.opened &&
    next.site.unit.provision === old.site.unit.provision &&
    (next.site.unit === old.site.unit || (!!old.caption && next.caption === old.caption)) &&
    !taken.has(next);
  const pairs = edges.map((edge) => {
    const next = edge.edge === 'ends' ? edges.find((other) => follows(edge, other)) : undefined;
    if (next) taken.add(next);
    return { edge, next };
  });
  return pairs.filter(({ edge }) => !taken.has(edge)).map(({ edge, next }) => describe(law, edge, next));
}

function describe(law: LawRef, one: Edge, next: Edge | undefined): DatedRule {
  const { edge, date, opened, site, term, place, caption, quote } = one;
  // Only like is set against like: a rate against a rate, and not against a ceiling in yen.
  const unitOf = (figure: string): string | undefined => AMOUNT.exec(figure)?.[0][0];
  const differing = (own: Edge, other: Edge | undefined): string[] =>
    own.figures.filter((figure) => !other?.figures.includes(figure));
  const only = (own: Edge, other: Edge | undefined): string[] =>
    differing(own, other)
      .filter((figure) => !other || differing(other, own).some((its) => unitOf(its) === unitOf(figure)))
      .slice(0, MAX_FIGURES);
  const figures = only(one, next);
  const where = placeArguments(site.statute, { unit: site.unit, paragraph: site.paragraph });
  const example = { law_name: law.id, ...where, at: opened.revision.enforcementDate };
  return {
    rule: {
      date,
      edge,
      law_id: law.id,
      title: shorten(law.title, 200),
      place,
      caption: caption || undefined,
      event: term.event,
      figures: figures.length > 0 ? figures : undefined,
      quote,
      followed_by: next && { place: next.place, figures: only(next, one), until: next.term.until },
      call: nextCall('get_law', example, messages.readRule()),
    },
    revisionId: opened.revision.id,
    units: [site.unit.index, ...(next ? [next.site.unit.index] : [])],
  };
}
