// The penal clauses that go with a governing article.
import { firstOfEach, groupBy } from '../../collections.ts';
import type { Call } from '../../runtime/call.ts';
import { clausesOf, penalClausesIn } from '../penalties/clauses.ts';
import { binds, dutiesAt } from '../penalties/duties.ts';
import { names } from '../penalties/orders.ts';
import { type Penalty, penaltiesFor } from '../penalties/penalties.ts';
import type { Words } from './lines.ts';
import { cutLine, narrowed, type Quote, quoteAt } from './quote.ts';
import type { Subject } from './related.ts';

/** Beside the duty's own worth. */
const WORTH = { unasked: 0.42, asked: 0.92 };
const MAX_OFFENCES = { unasked: 2, asked: 3 };
/** A longer clause is cut to the words that decide. */
const CLAUSE_CHARS = 160;
const ADDS_TO_SENTENCE = /併科することができる|罰金は、[^。]*以下と/;

export const asksPenalty = (question: string): boolean => /罰|違反|刑|過料|逮捕|違法/.test(question);

const paragraphKey = ({ law, clause }: Penalty): string => [law.id, clause.unit.index, clause.passage.paragraph].join();

interface Found {
  /** The paragraph that the penalties go with. */
  parent: Quote;
  penalties: Penalty[];
}

/** The best duty's come first, but another of the article's duties may be the one meant. */
async function ofWholeArticle(
  call: Call,
  { opened, quotes: [parent] }: Subject,
  duties: readonly Quote[],
): Promise<Found> {
  const places = [...duties.slice(0, 1).map(({ place }) => place), { unit: parent.place.unit }];
  const found = await Promise.all(places.map((place) => penaltiesFor(call, opened, place, [])));
  return { parent, penalties: found.flatMap(({ penalties }) => penalties) };
}

async function ofFirstPunished(call: Call, { opened, quotes }: Subject, duties: readonly Quote[]): Promise<Found> {
  for (const parent of duties) {
    const { penalties } = await penaltiesFor(call, opened, parent.place, []);
    if (penalties.length > 0) return { parent, penalties };
  }
  return { parent: quotes[0], penalties: [] };
}

/** The first offences, and the employer's fine for each. Undefined where there is no duty to lack a penalty. */
export async function penaltyText(call: Call, subject: Subject, isAsked: boolean): Promise<Quote[] | undefined> {
  const { opened, quotes, words } = subject;
  const { unit: article } = quotes[0].place;
  const isOffence = penalClausesIn(opened.statute, article).some(({ corporate }) => !corporate);
  const duties = isOffence
    ? [quotes[0]]
    : quotes.filter(({ place }) => place.paragraph && dutiesAt(opened.statute, place).some(binds));
  const kind = isAsked ? 'asked' : 'unasked';
  const { parent, penalties } = await (isAsked ? ofWholeArticle : ofFirstPunished)(call, subject, duties);
  const distinct = (some: Penalty[]) => firstOfEach(some, (one) => paragraphKey(one) + one.clause.passage.text);
  const isIndirect = ({ route }: Penalty): number => Number(route === 'through_order');
  const offences = distinct(penalties.filter(({ route }) => route !== 'corporate'))
    .sort((a, b) => isIndirect(a) - isIndirect(b))
    .slice(0, MAX_OFFENCES[kind]);
  const extendsOne = ({ via }: Penalty): boolean =>
    via.at(-1)?.unit === article ||
    offences.some(
      ({ clause: { unit, passage } }) => via.at(-1)?.unit === unit && via.at(-1)?.paragraph === passage.paragraph,
    );
  const fines = penalties.filter((one) => one.route === 'corporate' && extendsOne(one));
  const groups = [...offences.map((offence) => [offence]), ...groupBy(distinct(fines), paragraphKey).values()];

  const quoted = groups.flatMap((group, rank) => {
    const [{ law, statute, clause, route, via }] = group as [Penalty];
    const { unit, passage } = clause;
    const whole = quoteAt({ law, statute }, { unit, paragraph: passage.paragraph }, words, 'penalty');
    if (!whole) return [];
    const penaltyIn = (text: string) => group.find((one) => one.clause.passage.text === text);
    // The offence that was found may not be the one meant, and its fine alone would read as the employer's ceiling.
    const quote = narrowed(whole, ({ text }) => route === 'corporate' || penaltyIn(text) !== undefined);
    for (const [index, text] of quote.lines)
      quote.lines.set(index, cutLine(text, penaltyIn(text)?.mention, CLAUSE_CHARS));
    const valued = { ...quote, parent, value: parent.value * WORTH[kind] * 0.92 ** rank, route };
    // The penalty is for disobeying the order, which the reader has to see.
    const order = route === 'through_order' ? via.at(-1) : undefined;
    const step = order && quoteAt({ law, statute }, order, words, 'referenced');
    return [valued, ...(step ? [{ ...step, parent: valued, value: valued.value * 0.8 }] : [])];
  });
  return quoted.length === 0 && (isOffence || duties.length === 0) ? undefined : quoted;
}

/** Paragraphs that raise an offence's fine or allow both punishments. Without them its sentence reads as the ceiling. */
export function sentenceAdditions(offence: Quote, words: Words): Quote[] {
  const { statute, passages, place, role, parent, value, route, isUnsure, enforced } = offence;
  if (!passages.some(({ text }) => ADDS_TO_SENTENCE.test(text))) return [];
  if (!penalClausesIn(statute, place.unit).some(({ passage }) => passage.paragraph === place.paragraph)) return [];
  return clausesOf(statute, place.unit).flatMap(({ passage: { paragraph }, plain, mentions }) => {
    const adds = paragraph !== place.paragraph && ADDS_TO_SENTENCE.test(plain);
    const quote =
      adds &&
      mentions.some((one) => names(one, place)) &&
      quoteAt(offence, { unit: place.unit, paragraph }, words, role);
    return quote ? [{ ...quote, parent, value, route, isUnsure, enforced }] : [];
  });
}
