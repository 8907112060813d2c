// The penal clauses that go with a governing article.
import { firstOfEach, groupBy } from '../../collections.ts';
import type { Call } from '../../runtime/call.ts';
import { penalClausesIn } from '../penalties/clauses.ts';
import { binds, dutiesAt } from '../penalties/duties.ts';
import { type Penalty, penaltiesFor } from '../penalties/penalties.ts';
import { cutLine, narrowed, type Quote, quoteAt, textOfQuote } from './quote.ts';
import type { Subject } from './related.ts';

/** Beside the duty's own worth. */
const WORTH = { unasked: 0.42, asked: 0.92 };
const MAX_OFFENCES = { unasked: 2, asked: 3 };
/** A longer clause is cut to the words that decide. */
const CLAUSE_CHARS = 160;

export const asksPenalty = (question: string): boolean => /罰|違反|刑|過料|逮捕|違法/.test(question);

const paragraphKey = ({ law, clause }: Penalty): string => [law.id, clause.unit.index, clause.passage.paragraph].join();

/** The first offences, and the employer's fine for each. Undefined where there is no duty to lack a penalty. */
export async function penaltyText(call: Call, subject: Subject, isAsked: boolean): Promise<Quote[] | undefined> {
  const { opened, quotes, words } = subject;
  const { unit: article } = quotes[0].place;
  const isOffence = penalClausesIn(opened.statute, article).some(({ corporate }) => !corporate);
  const duty = quotes.find(({ place }) => place.paragraph && dutiesAt(opened.statute, place).some(binds));
  const parent = isOffence ? quotes[0] : duty;
  if (!parent) return undefined;
  const kind = isAsked ? 'asked' : 'unasked';
  // The article's other duties may carry another penalty, and one of them may be the duty meant.
  const places = isAsked ? [parent.place, { unit: article }] : [parent.place];
  const found = await Promise.all(places.map((place) => penaltiesFor(call, opened, place, [])));
  const penalties = found.flatMap((one) => one.penalties);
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
  // The fines of one paragraph are one quote, or the lower might be shown alone.
  const groups = [...offences.map((offence) => [offence]), ...groupBy(distinct(fines), paragraphKey).values()];

  const quoted = groups.flatMap((group, rank) => {
    const [{ law, statute, clause, route, via }] = group as [Penalty];
    const { unit, passage } = clause;
    const whole = quoteAt({ law, statute }, { unit, paragraph: passage.paragraph }, words, 'penalty');
    if (!whole) return [];
    const penaltyIn = (text: string) => group.find((one) => one.clause.passage.text === text);
    const quote = narrowed(whole, ({ text }) => penaltyIn(text) !== undefined);
    for (const [index, text] of quote.lines)
      quote.lines.set(index, cutLine(text, penaltyIn(text)?.mention, CLAUSE_CHARS));
    const valued = { ...quote, parent, value: parent.value * WORTH[kind] * 0.92 ** rank, route };
    // The penalty is for disobeying the order, which the reader has to see.
    const order = route === 'through_order' ? via.at(-1) : undefined;
    const step = order && quoteAt({ law, statute }, order, words, 'referenced');
    // 前項の罪を犯した者には、…併科することができる adds to the sentence.
    const both = quoteAt({ law, statute }, { unit, paragraph: (passage.paragraph ?? 1) + 1 }, words, 'penalty');
    const adds =
      both && /^前項の[^。]*併科/m.test(textOfQuote(both)) ? [{ ...both, parent, value: valued.value, route }] : [];
    return [valued, ...adds, ...(step ? [{ ...step, parent: valued, value: valued.value * 0.8 }] : [])];
  });
  return isOffence && quoted.length === 0 ? undefined : quoted;
}
