// A time-limited rule is quoted beside the one that takes over from it, and the one that runs on the day comes first.
import { ruleTerm } from '../../citations/commencement/term.ts';
import { addDays } from '../../law/dates.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { knownDays } from '../../source/known-days.ts';
import type { Words } from './lines.ts';
import { type Quote, quoteAt, unitKey } from './quote.ts';

const MAX_RULES = 3;
const LEAST_VALUE = 0.3;
/** What a stage that does not run on the day is worth beside the one that does. */
const SHARE = { upcoming: 0.9, ended: 0.6 };
/** Only a paragraph with such words is worth reading for its dates. */
const OPENS_PERIOD = /(?:翌日|月一日|年度分?)(?:から|以後)/;

/** `quotes` are one for each paragraph. */
export function withSuccessors(call: Call, quotes: readonly Quote[], words: Words, day: string): Quote[] {
  const dated = quotes.filter(({ term, value }) => term?.until && value >= LEAST_VALUE);
  let all = [...quotes];
  const done = new Set<string>();
  for (const rule of dated.sort((a, b) => b.value - a.value).slice(0, MAX_RULES)) {
    if (done.has(stageKey(rule))) continue;
    const find = (from: Quote): Quote | undefined => {
      const next = successorOf(call, from, words, day);
      return next && { ...next, ...all.find((one) => isSameParagraph(one, next)), term: next.term };
    };
    const stages = [rule];
    for (let next = find(rule); next; next = next.term?.state === 'ended' ? find(next) : undefined) stages.push(next);
    if (stages.length === 1) continue;
    for (const stage of stages) done.add(stageKey(stage));
    all = inOrderOfDay(all, rule, stages);
  }
  return all;
}

const stageKey = (quote: Quote): string => `${unitKey(quote)}/${quote.term?.until}`;
const isSameParagraph = (a: Quote, b: Quote): boolean =>
  unitKey(a) === unitKey(b) && a.place.paragraph === b.place.paragraph;

/** The running stage takes the place of `rule`. The paragraphs that end with an ended stage step back with it. */
function inOrderOfDay(all: readonly Quote[], rule: Quote, stages: readonly Quote[]): Quote[] {
  const value = Math.max(...stages.map((stage) => stage.value));
  const lead = stages.find(({ term }) => term?.state === 'running') ?? rule;
  const stepBack = (quote: Quote, worth: number): Quote => ({
    ...quote,
    role: quote.role === 'governing' ? 'related' : quote.role,
    value: worth * (quote.term?.state === 'ended' ? SHARE.ended : SHARE.upcoming),
  });
  const { role, parent, isUnsure } = rule;
  const placed = stages.map((stage) =>
    stage === lead ? { ...stage, role, parent, isUnsure, value } : stepBack(stage, value),
  );
  const others = all.filter((quote) => !stages.some((stage) => isSameParagraph(stage, quote)));
  const goesWithRule = (quote: Quote): boolean => lead !== rule && stageKey(quote) === stageKey(rule);
  return [...others.map((quote) => (goesWithRule(quote) ? stepBack(quote, quote.value) : quote)), ...placed];
}

/** The paragraph, further on in the article or in the next of the same caption, that starts the day after `rule` ends. */
function successorOf({ lawSource }: Call, rule: Quote, words: Words, day: string): Quote | undefined {
  const { law, statute, place, term } = rule;
  if (!term?.until) return undefined;
  const from = addDays(term.until, 1);
  const next = statute.unit?.(place.unit.index + 1) ?? statute.units[place.unit.index + 1];
  const goesOn = (unit: Unit): boolean =>
    unit.provision === place.unit.provision && (!unit.caption || unit.caption === place.unit.caption);
  for (const unit of next && goesOn(next) ? [place.unit, next] : [place.unit]) {
    const isOwn = unit === place.unit;
    for (const { role, item, paragraph = 1, text } of isOwn ? rule.passages : passagesOf(statute.node(unit))) {
      if (role !== 'body' || item || (isOwn && paragraph <= (place.paragraph ?? 0)) || !OPENS_PERIOD.test(text))
        continue;
      const its = ruleTerm({ statute, unit, paragraph }, day, knownDays(lawSource, law.id));
      const quote = its.from === from && quoteAt({ law, statute }, { unit, paragraph }, words, 'related');
      if (quote)
        return { ...quote, term: its, value: 0, parent: rule, role: unit.provision ? 'transitional' : 'override' };
    }
  }
  return undefined;
}
