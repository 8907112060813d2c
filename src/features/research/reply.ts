// research_question's reply, within its size and mostly of statute text.
import { type Args, messages, type Result } from '../../../generated/specs/research_question.ts';
import { firstOfEach, groupBy } from '../../collections.ts';
import type { Call } from '../../runtime/call.ts';
import { metaOf } from '../../runtime/meta.ts';
import { jsonBytes, shorten, shortList } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { distinctNotices } from '../../source/status-notices.ts';
import { explainGap } from '../history/gap.ts';
import { amendedSinceNotices } from '../history/since.ts';
import { revisionNotices } from '../notices/notices-for.ts';
import type { ResearchLaws } from './laws.ts';
import type { Leads } from './leads.ts';
import { citationOf, passagesFor } from './passages.ts';
import { type Quote, textOfQuote, unitKey } from './quote.ts';
import { replacedFigures } from './replaced-figures.ts';
import { type Findings, held, naming } from './research.ts';
import { choose, merged, ranked, thicken, withExcepted } from './selection.ts';
import { withSuccessors } from './successors.ts';

/** Past this size, a reply must be `TEXT_SHARE` statute text. */
const SHORT_BYTES = 8000;
const TEXT_SHARE = 0.7;
/** Kept from the quotes for notices, lists and sources, until the reply is measured. */
const OTHER_BYTES = 1500;
const MAX_LINES = 5;
const MIN_LINES = 2;
const LINE_CHARS = 90;
const MAX_NAMES = 8;
/** A paragraph that is worth less is not missed. */
const MISSED_VALUE = 0.3;

export async function researchReply(
  call: Call,
  laws: ResearchLaws,
  leads: Leads,
  findings: Findings,
  { max_bytes, at }: Args,
): Promise<Result> {
  const day = at ?? call.lawSource.today();
  const all = ranked(withSuccessors(call, withExcepted(merged(findings.quotes, day)), leads.words, day));
  const limit = max_bytes - (call.reserved?.bytes ?? 0);
  const picked = choose(all, limit - OTHER_BYTES);
  // A quote from the store is given only as the revision that holds on the day has it.
  const opened = await Promise.all(picked.map(({ law }) => laws.open(law.id, law.title)));
  const textsById = new Map(picked.map(({ law }, index) => [law.id, opened[index]]));
  function onTheDay(quote: Quote): Quote | [] {
    const text = textsById.get(quote.law.id);
    return quote.enforced ? quote : ((text && held(quote, text, leads)) ?? []);
  }
  const chosen = picked.flatMap(onTheDay);
  const spare = all.filter((quote) => !picked.includes(quote) && quote.role === 'governing');
  const [failure] = laws.failures.values();
  if (failure && picked.length > 0 && chosen.length === 0) throw failure;
  const lesser = chosen.filter((quote) => !quote.parent && !quote.enforced && !findings.followed.has(unitKey(quote)));
  const replaced = await replacedFigures(call, laws, lesser);

  async function build(lines: number): Promise<Result> {
    const passages = passagesFor(chosen, laws.opened, at, leads.weak);
    const texts = firstOfEach(
      chosen.toSorted((a, b) => b.value - a.value),
      ({ law }) => law.id,
    ).flatMap(({ law }) => laws.opened.get(law.id) ?? []);
    const [first] = texts;
    const { others, leftOut } = restOf(all, chosen);
    const doubts = await Promise.all(texts.map((text) => doubtsAbout(call, text, chosen)));
    const figures = chosen.flatMap((quote) => replaced.get(unitKey(quote)) ?? []);
    return {
      notices: distinctNotices([...(leads.notices ?? []), ...findings.notices, ...figures, ...doubts.flat()]),
      ...(leads.weak && { weak: true }),
      note: noteOf(laws, leads, findings, chosen, passages),
      passages,
      other_candidates: others.slice(0, lines),
      left_out: leftOut.slice(0, lines),
      ...(leftOut.length > lines && { more_left_out: leftOut.length - lines }),
      ...(first && { meta: { ...metaOf(first), confirmed: texts.every(({ confirmed }) => confirmed) } }),
    };
  }

  for (let lines = MAX_LINES; ; ) {
    const reply = await build(lines);
    const bytes = jsonBytes(reply);
    const text = reply.passages.reduce((sum, passage) => sum + Buffer.byteLength(passage.text), 0);
    const total = bytes + (call.reserved?.bytes ?? 0);
    const isThin = total > SHORT_BYTES && text < TEXT_SHARE * total;
    if (bytes <= limit && !isThin) return reply;
    if (bytes <= limit && lines > MIN_LINES) lines--;
    else if (bytes <= limit && chosen.length > 1) thicken(chosen, spare, onTheDay);
    else if (chosen.length > 1) chosen.pop();
    else if (bytes > limit && halve(chosen[0])) continue;
    else return reply;
  }
}

/** Cuts the end off the one quote of a very small reply. False when nothing is left to cut. */
function halve(quote: Quote | undefined): boolean {
  const [index, text] = [...(quote?.lines ?? [])].at(-1) ?? [];
  if (!quote || index === undefined || text === undefined || textOfQuote(quote).length < LINE_CHARS) return false;
  if (quote.lines.size > 1) return quote.lines.delete(index);
  quote.lines.set(index, shorten(text, Math.floor(text.length * 0.8)));
  return true;
}

async function doubtsAbout(call: Call, text: OpenedLaw, chosen: readonly Quote[]): Promise<Result['notices']> {
  const own = chosen.filter(({ law, enforced }) => law.id === text.law.id && !enforced);
  const places = own.map(({ place }) => place);
  const units = places.map(({ unit }) => unit);
  const doubts = await explainGap(call, text, places, revisionNotices(text, units));
  const governing = own.flatMap(({ role, place }) => (role === 'governing' ? { unit: place.unit } : []));
  return [...doubts, ...amendedSinceNotices(call, text, governing, doubts)].map((notice) => naming(text, notice));
}

/** `others`: articles that search found and that are not quoted. `leftOut`: what bears on those that are. */
function restOf(all: readonly Quote[], chosen: readonly Quote[]): { others: string[]; leftOut: string[] } {
  const units = new Set(chosen.map(unitKey));
  const partOf = (quote: Quote): string => `${unitKey(quote)}/${quote.place.paragraph ?? quote.place.item}`;
  const parts = new Set(chosen.map(partOf));
  const rest = all.filter((quote) => !parts.has(partOf(quote))).sort((a, b) => b.value - a.value);
  const [others, leftOut]: [string[], string[]] = [[], []];
  for (const quotes of groupBy(rest, unitKey).values() as Iterable<[Quote, ...Quote[]]>) {
    const [{ parent, place, role, value }] = quotes;
    const caption = place.unit.kind === 'article' ? place.unit.caption : '';
    if (units.has(unitKey(quotes[0]))) {
      if (role === 'governing' || value >= MISSED_VALUE) leftOut.push(shorten(citationOf(quotes), LINE_CHARS));
    } else if (!parent) others.push(shorten(citationOf(quotes, true) + caption, LINE_CHARS));
    else if (value >= MISSED_VALUE || /override|transitional|delegated|penalty/.test(role))
      leftOut.push(shorten(citationOf(quotes) + caption, LINE_CHARS));
  }
  return { others, leftOut };
}

function noteOf(
  laws: ResearchLaws,
  { weak, searched }: Leads,
  findings: Findings,
  chosen: readonly Quote[],
  passages: Result['passages'],
): string {
  const listed = (names: Iterable<string>, message: (facts: { names: string }) => string): string => {
    const distinct = [...new Set(names)].map((name) => shorten(name, LINE_CHARS));
    return distinct.length > 0 ? message({ names: shortList(distinct, MAX_NAMES) }) : '';
  };
  const units = new Set(chosen.map(unitKey));
  const unanswered = findings.unanswered.filter((quote) => units.has(unitKey(quote)));
  const isUnsure =
    chosen.some(({ role }) => role === 'governing') && !passages.some(({ role }) => role === 'governing');
  return [
    passages.length === 0 ? messages.nothingFound() : weak ? messages.weak() : isUnsure ? messages.unsure() : '',
    messages.quotesOnly(),
    listed(searched ?? [], messages.searchedOnly),
    listed(laws.unknown, messages.unknownLaws),
    listed([...laws.failures.keys(), ...laws.skipped], messages.unreadLaws),
    listed(
      unanswered.map((quote) => citationOf([quote])),
      messages.unanswered,
    ),
    findings.lacksOrders || laws.lacksOrders ? messages.ordersUnread() : '',
    findings.lacksPenalty ? messages.noPenaltyFound() : '',
    passages.some(({ partial_table }) => partial_table) ? messages.partialTable() : '',
    passages.some(({ not_held }) => not_held) ? messages.notHeld() : '',
    passages.some(({ basis }) => basis) ? messages.editorial() : '',
  ].join('');
}
