// The rules that the editorial data names for some places, checked against whatever text is at hand.
import { memoize } from '../../cache.ts';
import { type RuleTerm, ruleTerm } from '../../citations/commencement/term.ts';
import type { RuleText } from '../../citations/relations/rule-text.ts';
import { type Place, unitAddress } from '../../law/address/address.ts';
import { daysBetween } from '../../law/dates.ts';
import { yearOfLawId, yearOfLawNum } from '../../law/identifiers.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Statute } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { heldText } from '../../source/held-text.ts';
import { knownDays } from '../../source/known-days.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type Entry, findEntry, parsePlace } from '../editorial/entry.ts';
import { type SpecialRule, specialRulesOf } from '../editorial/special-rules.ts';
import { listedLaws } from '../editorial/usage.ts';
import { EDITORIAL, NEEDED } from './ranking.ts';
import type { Rule } from './rule.ts';

// Following a phrase reads a whole law, so it is done once for each text.
const foundIn = memoize((_: Statute) => new Map<Entry, Place | undefined>());

function find(statute: Statute, entry: Entry): Place | undefined {
  const found = foundIn(statute);
  if (!found.has(entry)) found.set(entry, findEntry(statute, entry));
  return found.get(entry);
}

export function editorialRules(call: Call, law: OpenedLaw, places: readonly Place[], day: string): Rule[] {
  const entries = specialRulesOf(call.lawSource, law.law.id);
  if (entries.length === 0) return [];
  const isReturned = ({ own, text }: Rule): boolean =>
    own &&
    places.some(({ unit, paragraph }) => unit === text?.unit && (paragraph ?? text.paragraph) === text.paragraph);

  return places.flatMap(({ unit, paragraph }) => {
    const words = textOf(law.statute.node(unit));
    const rules = entries.flatMap((entry) => {
      const place = words.includes(entry.read.phrase) ? find(law.statute, entry.read) : undefined;
      if (place?.unit.index !== unit.index || (paragraph ?? place.paragraph) !== (place.paragraph ?? paragraph))
        return [];
      const rule = ruleOf(call, law, entry, place, day);
      return rule && !isReturned(rule) ? [rule] : [];
    });
    return rules.map((rule, order) => ({ ...rule, score: scoreOf(rule.term, day) - order }));
  });
}

function scoreOf({ state, until }: RuleTerm, day: string): number {
  if (state !== 'ended') return state === 'upcoming' ? EDITORIAL - 20 : EDITORIAL;
  // Returns and disputes follow for a while after a rule ends.
  return until && daysBetween(until, day) < 365 ? NEEDED + 21 : NEEDED - 10;
}

function ruleOf(call: Call, law: OpenedLaw, entry: SpecialRule, place: Place, day: string): Rule | undefined {
  const id = entry.ruleLawId;
  const own = id === law.law.id;
  const statute = own ? law.statute : heldText(call.lawSource, id, day);
  if (statute === 'not_in_force') return undefined;
  const facts = { own, place, entry, appliesTo: entry.appliesTo || undefined, score: 0 };

  if (!statute) {
    const address = parsePlace(entry.rule.place);
    const amendedIn = typeof address.suppl === 'string' && address.suppl.endsWith('号') && yearOfLawNum(address.suppl);
    if (Math.max(yearOfLawId(id), amendedIn || 0) > Number(day.slice(0, 4))) return undefined;
    const title = listedLaws(call.lawSource).get(id)?.title ?? id;
    return { ...facts, law: { id, title }, address, term: termFromData(entry, day) };
  }
  const found = find(statute, entry.rule);
  if (!found) return undefined;
  const text = textAt(statute, found, entry.rule.phrase);
  const read = ruleTerm(text, day, knownDays(call.lawSource, id));
  const isDated = read.until || read.state === 'ended' || !entry.until;
  // A rule that names no day is read as starting with its Act, which may be before its first case.
  const isLater = read.from && read.from < entry.from && entry.from <= day;
  return {
    ...facts,
    law: { id, title: own ? law.law.title : statute.title },
    address: { ...unitAddress(found.unit), paragraph: text.paragraph },
    text,
    term: isDated ? { ...read, ...(isLater && { from: entry.from }) } : { ...read, ...termFromData(entry, day) },
  };
}

/** Reliefs are often extended, so a last day that has passed proves nothing, and is not given. */
function termFromData({ from, until }: SpecialRule, day: string): RuleTerm {
  const isPast = until !== '' && until < day;
  const state = day < from ? 'upcoming' : isPast || !until ? 'unknown' : 'running';
  return { kind: until ? 'period' : 'standing', state, ...(from && { from }), ...(until && !isPast && { until }) };
}

export function textAt(statute: Statute, { unit, paragraph }: Place, phrase: string): RuleText {
  const passages = passagesOf(statute.node(unit));
  const within = passages.filter((one) => (paragraph ?? one.paragraph) === one.paragraph);
  // A phrase may run across the cells of a row.
  const holder = within.find(({ text }) => text.includes(phrase)) ?? within.find(({ role }) => role !== 'caption');
  const start = holder?.text.indexOf(phrase) ?? -1;
  const span = start < 0 ? { start: 0, end: 0 } : { start, end: start + phrase.length };
  return {
    statute,
    unit,
    passages,
    paragraph: holder?.paragraph,
    passage: holder ? passages.indexOf(holder) : 0,
    ...span,
  };
}
