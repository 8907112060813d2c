// Everything that may go into a reply: the leads, and what bears on the best of them.
import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/research_question.ts';
import { ruleTerm } from '../../citations/commencement/term.ts';
import { firstOfEach, groupBy } from '../../collections.ts';
import type { Call } from '../../runtime/call.ts';
import { futureTexts } from '../../source/future.ts';
import { knownDays } from '../../source/known-days.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { noticeOf } from '../notices/overriding.ts';
import { pendingChangeNotices } from '../notices/pending.ts';
import type { ResearchLaws } from './laws.ts';
import { inRevision, type Leads } from './leads.ts';
import { asksPenalty, penaltyText, sentenceAdditions } from './penalty-text.ts';
import { type Quote, unitKey } from './quote.ts';
import {
  citedText,
  definitionsUsed,
  delegatedText,
  exceptionsToRules,
  overridingRules,
  referencesOf,
  type Subject,
} from './related.ts';

export interface Findings {
  /** In no order. One paragraph may be among them several times, once for each reason. */
  quotes: Quote[];
  notices: Notice[];
  /** The units whose rules were looked for, by `unitKey`. */
  followed: Set<string>;
  /** Paragraphs that leave something to an order in which it was not found. */
  unanswered: Quote[];
  /** A lead is a duty, and no penalty was found for any. */
  lacksPenalty: boolean;
  /** Some order could not be listed or read. */
  lacksOrders: boolean;
}

/** How many units are followed up, and the least that one must be worth. */
const MAX_SUBJECTS = 3;
const SUBJECT_VALUE = 0.6;
const PARAGRAPH_VALUE = 0.45;
const MAX_PARAGRAPHS = 8;
const MAX_UNREAD_RULES = 2;

export async function research(
  call: Call,
  laws: ResearchLaws,
  leads: Leads,
  question: string,
  day: string,
): Promise<Findings> {
  const findings: Findings = {
    quotes: [],
    notices: [],
    followed: new Set(),
    unanswered: [],
    lacksPenalty: false,
    lacksOrders: false,
  };
  const { words } = leads;
  const { followed } = findings;
  for (const [key, found] of groupBy(leads.quotes, unitKey)) {
    const [best] = found;
    const isSubject = best && !best.enforced && best.value >= SUBJECT_VALUE && followed.size < MAX_SUBJECTS;
    const opened = isSubject ? await laws.open(best.law.id, best.law.title) : undefined;
    const quotes = opened ? found.flatMap((quote) => held(quote, opened, leads) ?? []) : found;
    findings.quotes.push(...quotes);
    const [first] = quotes;
    if (!opened || !first) continue;
    const others = firstOfEach(quotes, ({ place }) => `${place.paragraph}/${place.item}`).slice(1);
    const near = others.filter(({ value }) => value >= PARAGRAPH_VALUE).slice(0, MAX_PARAGRAPHS - 1);
    await followUp(
      call,
      laws,
      { opened, quotes: [first, ...near], words },
      { isFirst: followed.size === 0, question },
      findings,
    );
    followed.add(key);
  }
  findings.quotes.push(
    ...findings.quotes.flatMap((quote) =>
      quote.value >= PARAGRAPH_VALUE || quote.role === 'penalty' ? sentenceAdditions(quote, words) : [],
    ),
  );
  findings.lacksPenalty &&= !findings.quotes.some(({ role }) => role === 'penalty');
  for (const quote of findings.quotes) quote.term ??= ownTerm(call, quote, day);
  return findings;
}

async function followUp(
  call: Call,
  laws: ResearchLaws,
  subject: Subject,
  { isFirst, question }: { isFirst: boolean; question: string },
  findings: Findings,
): Promise<void> {
  const { opened, quotes } = subject;
  const { citations, delegations } = referencesOf(subject);
  const units = [quotes[0].place.unit];
  // The future comes first: its list of revisions also fixes days that a rule leaves to an order.
  const future = quotes[0].role === 'governing' ? await futureTexts(call, opened, { units }) : undefined;
  const pending = future ? await pendingChangeNotices(call, opened, future, units) : [];
  const rules = await overridingRules(call, laws, subject);
  // An exception in the same article (前項の規定にかかわらず) often leaves its figure to an order.
  const exceptions = rules.quotes.filter((one) => unitKey(one) === unitKey(quotes[0]) && one.value >= PARAGRAPH_VALUE);
  const delegated = await delegatedText(call, { ...subject, quotes: [...quotes, ...exceptions] }, delegations);
  const hasPenalty = findings.quotes.some(({ role }) => role === 'penalty');
  const isAsked = asksPenalty(question) && (!hasPenalty || quotes[0].role === 'governing');
  const penalties = isFirst || isAsked ? await penaltyText(call, subject, isAsked) : undefined;
  findings.quotes.push(
    ...rules.quotes,
    ...(await exceptionsToRules(call, laws, subject, rules.quotes)),
    ...delegated.quotes,
    ...(await citedText(call, laws, subject, citations)),
    ...(await tablesOfOrders(call, laws, subject, delegated.quotes)),
    ...(quotes[0].role === 'governing' ? definitionsUsed(subject) : []),
    ...(penalties ?? []),
  );
  const unread = isFirst ? rules.unread.slice(0, MAX_UNREAD_RULES).map((rule) => noticeOf(rule, opened)) : [];
  findings.notices.push(...[...unread, ...pending].map((notice) => naming(opened, notice)));
  findings.unanswered.push(...delegated.unanswered);
  findings.lacksOrders ||= !delegated.complete;
  findings.lacksPenalty ||= penalties?.length === 0;
}

/** An order often answers with 別表第一のとおりとする. */
async function tablesOfOrders(call: Call, laws: ResearchLaws, { words }: Subject, answers: readonly Quote[]) {
  const found: Quote[] = [];
  for (const answer of answers.filter(({ lines }) => [...lines.values()].some((line) => line.includes('別表')))) {
    const opened = await laws.open(answer.law.id, answer.law.title);
    if (!opened || !isInText(answer, opened)) continue;
    const subject: Subject = { opened, quotes: [answer], words };
    const tables = referencesOf(subject).citations.filter(({ target }) => target?.appendix);
    found.push(...(await citedText(call, laws, subject, tables)));
  }
  return found;
}

/** A reply speaks of several laws, so each notice says which. */
export const naming = ({ law }: OpenedLaw, notice: Notice): Notice =>
  notice.message.includes(law.title) || notice.kind === 'unconfirmed'
    ? notice
    : { ...notice, message: messages.ofLaw({ title: law.title, message: notice.message }) };

function isInText({ statute, place: { unit } }: Quote, opened: OpenedLaw): boolean {
  const own = opened.statute.unit?.(unit.index) ?? opened.statute.units[unit.index];
  if (!own) return false;
  const key = statute.textKey?.(unit);
  return key === undefined ? statute.node(unit) === opened.statute.node(own) : key === opened.statute.textKey?.(own);
}

/** The quote as the revision that holds on the day has it. Undefined if that has no such place. */
export const held = (quote: Quote, opened: OpenedLaw, { words }: Pick<Leads, 'words'>): Quote | undefined =>
  isInText(quote, opened) ? quote : inRevision(quote, opened, words);

/** A paragraph that search found may itself be a rule with dates. */
function ownTerm({ lawSource }: Call, { law, statute, place, role, lines }: Quote, day: string): Quote['term'] {
  const { unit, paragraph } = place;
  const isDated =
    unit.provision > 0 || [...lines.values()].some((line) => /(?:平成|令和)[^、。]{1,12}日まで/.test(line));
  if (!isDated || !paragraph || role === 'upcoming') return undefined;
  const term = ruleTerm({ statute, unit, paragraph }, day, knownDays(lawSource, law.id));
  return unit.provision || term.until ? term : undefined;
}
