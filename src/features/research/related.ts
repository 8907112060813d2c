// What a governing paragraph cannot be read without: its orders, tables, terms, overriding rules and penalty.
import { memoize } from '../../cache.ts';
import { definitionsIn, governs } from '../../citations/definitions.ts';
import { findPlace } from '../../citations/places.ts';
import { decidingWords } from '../../citations/relations/deciding-words.ts';
import type { RuleText } from '../../citations/relations/rule-text.ts';
import type { Citation, Delegation } from '../../citations/types.ts';
import { firstOfEach } from '../../collections.ts';
import type { Passage } from '../../law/passages.ts';
import type { Statute } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { knownLaw } from '../../source/names/known.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { findEntry } from '../editorial/entry.ts';
import { textAt } from '../notices/editorial-rules.ts';
import { amendLawNumOf, type Rule } from '../notices/rule.ts';
import { rulesOn } from '../notices/rules.ts';
import { followDelegations } from '../references/implementations.ts';
import { keptReader } from '../references/reader.ts';
import type { ResearchLaws } from './laws.ts';
import { sizeOf, TABLE_CHARS, type Words, worthOf } from './lines.ts';
import { narrowed, type Quote, quoteAt, quotesIn, textOfQuote, wholeAppendix } from './quote.ts';

/** Some paragraphs of one unit, best first, in the revision that holds. */
export interface Subject {
  opened: OpenedLaw;
  quotes: [Quote, ...Quote[]];
  words: Words;
}

/** What each kind is worth beside the paragraph that it bears on: with none of the question's words, and with all. */
const WORTH = {
  rule: [0.45, 0.95],
  minorRule: [0.05, 0.4],
  delegated: [0.35, 0.95],
  table: [0.5, 1],
  referenced: [0.15, 0.7],
  definition: [0.15, 0.75],
} as const;
const MAX_RULES = 12;
const MAX_LIMITED_RULES = 2;
const MAX_ANSWERS = 3;
const MAX_CITED = 8;
const MANY_TABLES = 3;
/** A longer rule is cut to the words that decide. */
const RULE_CHARS = 520;
const LIST_CHARS = 300;

/** Gives `quote` its worth beside `parent`. */
function beside({ words }: Subject, parent: Quote, quote: Quote, kind: keyof typeof WORTH): Quote {
  const [least, most] = WORTH[kind];
  const own = worthOf(words, quote.place.unit.caption + textOfQuote(quote));
  const full = worthOf(words, parent.place.unit.caption + textOfQuote(parent));
  const share = words.size > 0 ? Math.min(1, own / (full || 1)) : 0.5;
  return { ...quote, parent, value: parent.value * (least + (most - least) * share ** 2) };
}

const holding = ({ quotes }: Subject, passage: number): Quote | undefined =>
  quotes.find(({ lines }) => lines.has(passage));

/** `unread` are needed rules whose law is not at hand. */
export async function overridingRules(
  call: Call,
  laws: ResearchLaws,
  subject: Subject,
): Promise<{ quotes: Quote[]; unread: Rule[] }> {
  const { opened, quotes, words } = subject;
  const places = quotes.map(({ place }) => place);
  const { rules: found, needed } = await rulesOn(call, opened, places);
  const rules = found.map((rule) => withText(rule, laws));
  const live = rules.filter((rule, rank) => (rank < MAX_RULES && rule.term.state !== 'ended') || isComing(rule));
  const quoted = live.flatMap((rule) => {
    const { law, text, term, appliesTo, entry } = rule;
    if (!text) return [];
    const { statute, unit, paragraph, passages, passage } = text;
    const role = term.kind === 'cutover' || amendLawNumOf(rule) ? 'transitional' : 'override';
    const quote = quoteAt({ law, statute }, { unit, paragraph, item: passages[passage]?.item }, words, role);
    if (!quote) return [];
    const parent = quotes.find(({ place }) => place.paragraph === rule.place.paragraph) ?? quotes[0];
    const rank = isComing(rule) ? 0 : rules.indexOf(rule);
    const valued = beside(subject, parent, quote, rank < needed ? 'rule' : 'minorRule');
    const isLong = textOfQuote(quote).length > RULE_CHARS;
    const lines = isLong ? decidingLines(quote, text, !!entry) : quote.lines;
    return [{ ...valued, value: valued.value * 0.95 ** rank, lines, term, appliesTo, isEditorial: !!entry }];
  });
  return { quotes: quoted, unread: live.filter((rule) => !rule.text && rules.indexOf(rule) < needed) };
}

/** Where a 附則 sets its own time-limited rule aside for some cases, the exception is worth nearly as much. */
export async function exceptionsToRules(
  call: Call,
  laws: ResearchLaws,
  subject: Subject,
  rules: readonly Quote[],
): Promise<Quote[]> {
  const limited = rules.filter(
    ({ law, place, term }) =>
      law.id === subject.opened.law.id && place.unit.provision && term?.until && term.state === 'running',
  );
  const found: Quote[] = [];
  for (const rule of limited.slice(0, MAX_LIMITED_RULES)) {
    const { quotes } = await overridingRules(call, laws, { ...subject, quotes: [rule] });
    const setsAside = (quote: Quote): boolean =>
      quote.law.id === rule.law.id &&
      quote.place.unit.provision === rule.place.unit.provision &&
      /適用しない|にかかわらず/.test(textOfQuote(quote));
    found.push(...quotes.filter(setsAside).map((quote) => ({ ...quote, value: rule.value * 0.95 })));
  }
  return found;
}

/** A long rule's opening and citing line, each cut on its own so that a missing item shows. A short list stays whole. */
function decidingLines(quote: Quote, rule: RuleText, isPhrase: boolean): Quote['lines'] {
  const { passages, passage } = rule;
  const own = passages.flatMap((line, index) =>
    line.paragraph === rule.paragraph && line.role !== 'caption' ? index : [],
  );
  const [lead = passage, ...listed] = own;
  const linesAt = (indexes: number[]): Passage[] => indexes.flatMap((index) => passages[index] ?? []);
  const cut = (index: number, chars: number): [number, string] => {
    const span = index === passage ? {} : { start: 0, end: 0 };
    const alone = { ...rule, ...span, passages: linesAt([index]), passage: 0 };
    return [index, decidingWords(alone, chars, isPhrase && index === passage)];
  };
  if (sizeOf(linesAt(listed)) <= LIST_CHARS)
    return new Map([cut(lead, RULE_CHARS), ...listed.map((index) => cut(index, LIST_CHARS))]);
  if (passage !== lead) return new Map([cut(lead, RULE_CHARS * 0.7), cut(passage, RULE_CHARS / 2)]);
  // 次の表のとおり decides nothing without the table.
  const hasTable = passages[passage]?.text.includes('次の表');
  const rows = hasTable ? [...quote.lines].filter(([index]) => quote.rows.includes(index)) : [];
  return new Map([[lead, decidingWords(rule, RULE_CHARS, isPhrase)], ...rows]);
}

/** A rule that is about to start ranks low for today's reader, but advice has to look ahead. */
const isComing = ({ term, entry }: Rule): boolean => term.state === 'upcoming' && !!entry;

/** With no store, an editorial rule's law may be one of those that this call has fetched. */
function withText(rule: Rule, laws: ResearchLaws): Rule {
  const { entry, law, text } = rule;
  const statute = text ? undefined : laws.opened.get(law.id)?.statute;
  const place = statute && entry && findEntry(statute, entry.rule);
  return place ? { ...rule, text: textAt(statute, place, entry.rule.phrase) } : rule;
}

/** `unanswered` are delegations for which no order's paragraph was found. */
export async function delegatedText(
  call: Call,
  subject: Subject,
  delegations: readonly Delegation[],
): Promise<{ quotes: Quote[]; unanswered: Quote[]; complete: boolean }> {
  const { opened, quotes, words } = subject;
  const shown = delegations.filter(({ passage, instrument }) => instrument !== 'bylaw' && holding(subject, passage));
  const { followed, complete } = await followDelegations(call, opened, quotes[0].place.unit, shown, true);
  const unanswered: Quote[] = [];
  const found = followed.flatMap(({ delegation, implementations }) => {
    const parent = holding(subject, delegation.passage) ?? quotes[0];
    const all = implementations.filter(({ basis }) => basis !== 'enacting_statement');
    // One sentence may delegate several matters, which one article of the order answers paragraph by paragraph.
    const isInFirst = ({ law, unit }: (typeof all)[number]): boolean =>
      law.id === all[0]?.law.id && unit.index === all[0].unit.index;
    const answers = [...all.filter(isInFirst), ...all.filter((one) => !isInFirst(one))].slice(0, MAX_ANSWERS);
    if (answers.length === 0) unanswered.push(parent);
    return answers.flatMap(({ law, statute, unit, passage, basis }, rank) => {
      const quote = quoteAt({ law, statute }, { unit, paragraph: passage.paragraph }, words, 'delegated');
      const valued = quote && beside(subject, parent, quote, 'delegated');
      return valued ? [{ ...valued, value: valued.value * (basis === 'wording' ? 1 : 0.85) * 0.7 ** rank }] : [];
    });
  });
  return { quotes: found, unanswered, complete };
}

/** The tables and paragraphs that the quoted lines cite, in laws that are at hand. */
export async function citedText(
  call: Call,
  laws: ResearchLaws,
  subject: Subject,
  citations: readonly Citation[],
): Promise<Quote[]> {
  const { opened, words } = subject;
  const shown = citations.filter(
    ({ target, passage, excluded, quoted }) =>
      (target?.appendix || target?.article) && !target.version && !excluded && !quoted && holding(subject, passage),
  );
  const tablesFirst = shown.toSorted((a, b) => Number(!a.target?.appendix) - Number(!b.target?.appendix));
  const found: Quote[] = [];
  for (const { target, passage } of firstOfEach(tablesFirst, (one) => JSON.stringify(one.target)).slice(0, MAX_CITED)) {
    const parent = holding(subject, passage);
    if (!target || !parent || target.law.kind === 'amending' || (target.through && !target.paragraph)) continue;
    const id = target.law.kind === 'other' && knownLaw(call.lawSource, target.law.num ?? target.law.title ?? '')?.id;
    const isAtHand = id && (laws.opened.has(id) || call.lawSource.isLocal(id));
    const text = target.law.kind === 'self' ? opened : isAtHand ? await laws.open(id) : undefined;
    const unit = text && findPlace(text.statute, target);
    if (!text || !unit) continue;
    const named = { unit, paragraph: target.paragraph, item: target.item };
    const role = unit.kind === 'appendix' ? 'table' : 'referenced';
    // 前二項 names each of them.
    const last = target.through?.article === target.article ? target.through?.paragraph : undefined;
    const isNamed = ({ place: { paragraph = 0 } }: Pick<Quote, 'place'>, rank: number): boolean =>
      target.paragraph ? paragraph >= target.paragraph && paragraph <= (last ?? target.paragraph) : rank === 0;
    const isItem = target.item && role === 'referenced';
    const isOpen = role === 'table' && !target.item;
    for (const quote of quotesIn(text, unit, words, role, named, isNamed)) {
      // Where no row has a word of the question, none may pass for the one that applies.
      const isWhole = isOpen && (quote.value === 0 || sizeOf(quote.passages) <= TABLE_CHARS);
      const part = isItem ? narrowed(quote, ({ item }) => item === target.item) : quote;
      found.push(beside(subject, parent, isWhole ? wholeAppendix(quote) : part, role));
    }
  }
  return found.map((quote) => amongTables(quote, found, words));
}

/** Of the tables that one paragraph cites, one for each kind of thing, those with fewer of the words are of other things. */
function amongTables(quote: Quote, cited: readonly Quote[], words: Words): Quote {
  const tables = cited.filter(({ role, parent }) => role === 'table' && parent === quote.parent);
  if (quote.role !== 'table' || tables.length < MANY_TABLES) return quote;
  const worth = ({ lines, passages }: Quote): number => {
    const heads = passages.findIndex(({ role }) => role === 'row');
    return worthOf(words, [...lines].flatMap(([index, text]) => (index > heads ? text : [])).join('\n'));
  };
  const most = Math.max(...tables.map(worth));
  return most > 0 ? { ...quote, value: quote.value * (worth(quote) / most) ** 2 } : quote;
}

/** Reading every article for its terms would take longer than all the rest. */
const definitionArticles = memoize((statute: Statute) =>
  statute.units
    .filter(({ provision, caption, num }) => !provision && (/定義|意義/.test(caption) || (!caption && num === '2')))
    .flatMap((unit) => definitionsIn(statute, unit)),
);

/** Those of the terms that the paragraphs use, worth more where the question uses them too. */
export function definitionsUsed(subject: Subject): Quote[] {
  const { opened, quotes, words } = subject;
  return definitionArticles(opened.statute).flatMap((definition) => {
    const { term, unit, paragraph, item } = definition;
    const parent = quotes.find(
      (one) => textOfQuote(one).includes(term) && governs(definition, one.place.unit, one.place),
    );
    const quote = term.length > 1 && parent && quoteAt(opened, { unit, paragraph, item }, words, 'definition');
    if (!parent || !quote) return [];
    const isOwnItem = item && definition.style === 'item';
    const valued = beside(
      subject,
      parent,
      isOwnItem ? narrowed(quote, (line) => line.item === item) : quote,
      'definition',
    );
    const isCentral = term.length > 2 && (words.has(term) || parent.place.unit.caption.includes(term));
    return [{ ...valued, value: Math.max(valued.value, isCentral ? parent.value * WORTH.rule[0] : 0) }];
  });
}

export const referencesOf = ({ opened, quotes: [{ place, passages }] }: Subject) =>
  keptReader(opened.statute).read(place.unit, passages);
