// When a rule holds, read from its own words and from the commencement of its 附則.
import { yearOfLawNum } from '../../law/identifiers.ts';
import { parseNumeral } from '../../law/numerals.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Steps } from '../../law/steps.ts';
import { type Bounds, boundsOf } from './bounds.ts';
import { plainText } from './clause.ts';
import { type KnownDays, stageCovering, unitAt } from './commencement.ts';
import { N, numOf, timesIn } from './day-words.ts';
import { type Day, exactDay } from './periods.ts';
import { contextOf, EACH_STAGE, type RuleContext } from './suppl-context.ts';

/** A paragraph. `passage` (an index into the unit's) and `start` (an offset in it) narrow it to a row or sentence. */
export interface RuleSite {
  statute: Statute;
  unit: Unit;
  paragraph: number | undefined;
  passage?: number | undefined;
  start?: number | undefined;
}

export type RuleState = 'running' | 'upcoming' | 'ended' | 'unknown';

export interface RuleTerm {
  kind: Bounds['kind'];
  state: RuleState;
  /** The first day, or for a cutover the day that divides the cases. Only when it is known. */
  from?: string;
  /** The last day. Only when it is known. */
  until?: string;
  /** What the dates test, in the rule's words. */
  event?: string;
  /** Where `from` lies when it is left to an order whose day is not known. */
  window?: { earliest: string; latest?: string };
  /** For a rule in an amending law's 附則, about when it began. It tells the rule's age and is not for showing. */
  since?: string;
}

const BY_STAGE = /この法律（[^（）]*当該各?(?:改正)?規定[^（）]*）/g;
const DEPENDS_ON = new RegExp(
  `(?:^|[^一-鿿〕])(?:(前条)|附則第(${N})条((?:の${N})*)|(?=前項|第${N}項))(?:(前項)|第(${N})項)?` +
    '(?:の規定が適用される|の場合|の規定の適用[をが]|の規定により(?:読み替え|適用|[^、。]{0,40}とみなされる)|に規定する(?:期間|場合|間))',
);
const MAX_DEPENDENCIES = 3;
const NEXT_PERIOD = /翌(?:課税期間|事業年度|年)/;
const NEXT_CLAUSE = 'について、';

export function ruleTerm(site: RuleSite, day: string, known: KnownDays = {}): RuleTerm {
  const { statute, unit, paragraph } = site;
  const context = contextOf(statute, unit, known);
  const isAmending = !!statute.provisions[unit.provision]?.amendLawNum;
  const bounds = statedBounds(site, context, known, 0);
  // A main provision that names days long before its own law is telling history, not its term.
  const isHistory =
    !unit.provision && Number.parseInt(bounds?.from?.latest ?? '', 10) < yearOfLawNum(statute.lawNum) - 1;
  const stated = isHistory ? undefined : bounds;
  const kind = stated?.kind ?? (isAmending ? 'cutover' : 'standing');
  const commences = isAmending
    ? stageCovering(
        context.commencement().stages,
        'suppl',
        unit.num || String(paragraph),
        unit.num ? paragraph : undefined,
      )?.day
    : undefined;
  // An article with a branch number was put in later, and a period with no stated start may end as its Act commences.
  const startsWithAct = !unit.num.includes('_') && (commences?.latest ?? '') <= (stated?.until?.earliest ?? '9999');
  const start = stated?.from ?? (startsWithAct ? commences : undefined);
  const [from, until] = [exactDay(start), exactDay(stated?.until)];
  const since = from ?? start?.earliest ?? (isAmending ? context.promulgated().earliest : undefined);
  const window = !from &&
    start?.earliest && { earliest: start.earliest, ...(start.latest && { latest: start.latest }) };
  return {
    kind,
    state: stateOn(day, start?.earliest ? start : commences, stated?.until),
    ...(from && { from }),
    ...(until && { until }),
    ...(stated?.event && { event: stated.event }),
    ...(window && { window }),
    ...(since && { since }),
  };
}

function stateOn(day: string, from: Day | undefined, until: Day | undefined): RuleState {
  if (until?.latest && until.latest < day) return 'ended';
  if (from?.earliest && day < from.earliest) return 'upcoming';
  const hasBegun = !from || (from.latest ?? '9999') <= day;
  return hasBegun && (!until || day <= (until.earliest ?? '')) ? 'running' : 'unknown';
}

/** The terms of the paragraphs of a statute that start or end on a known day from `first` through `last`. */
export function* rulesChangingIn(
  statute: Statute,
  [first, last]: readonly [string, string],
  known: KnownDays = {},
): Steps<{ site: RuleSite; term: RuleTerm }[]> {
  const isInside = (day: string | undefined): boolean => !!day && first <= day && day <= last;
  const found: { site: RuleSite; term: RuleTerm }[] = [];
  for (const unit of statute.units) {
    if (unit.kind !== 'article' && unit.kind !== 'paragraphs') continue;
    yield;
    const dated = passagesOf(statute.node(unit)).filter(
      ({ role, text }) => role !== 'amendment' && /(?:平成|令和).{1,3}年|経過する日|施行日から|年間/.test(text),
    );
    for (const paragraph of new Set(dated.map((one) => one.paragraph))) {
      const site = { statute, unit, paragraph };
      const term = ruleTerm(site, first, known);
      if (term.kind !== 'cutover' && (isInside(term.from) || isInside(term.until))) found.push({ site, term });
    }
  }
  return found;
}

function statedBounds(site: RuleSite, context: RuleContext, known: KnownDays, depth: number): Bounds | undefined {
  const { statute, unit } = site;
  const sentences = sentencesFor(site, passagesOf(statute.node(unit)));
  for (const sentence of sentences) {
    const bounds = boundsOf(sentence, timesIn(sentence, context), unit.provision ? settledDay(context) : undefined);
    if (bounds) return bounds;
  }
  const parent = depth < MAX_DEPENDENCIES ? dependedOn(site, sentences.join('')) : undefined;
  if (!parent) return undefined;
  const itsContext = parent.unit === unit ? context : contextOf(statute, parent.unit, known);
  const bounds = statedBounds(parent, itsContext, known, depth + 1);
  // A rule for the period after its parent's outlasts it, by how much the words do not say.
  const outlasts = bounds?.until && NEXT_PERIOD.test(sentences.join(''));
  return outlasts
    ? { ...bounds, until: { earliest: bounds.until?.earliest, latest: undefined }, event: undefined }
    : bounds;
}

function settledDay({ commencement }: RuleContext): string {
  const { promulgated, stages } = commencement();
  const days = [promulgated, ...stages.map(({ day }) => day)];
  return (
    days
      .map(({ earliest, latest }) => latest ?? earliest ?? '')
      .sort()
      .at(-1) ?? ''
  );
}

/** The sentences that may set a rule's time, the nearest first. */
function sentencesFor({ paragraph, passage, start }: RuleSite, passages: readonly Passage[]): string[] {
  const plain = (text: string): string => plainText(text.replace(BY_STAGE, EACH_STAGE));
  const own = passages.filter((one) => one.paragraph === (paragraph ?? passages.at(0)?.paragraph));
  const lead = own.find(({ role, item }) => role === 'body' && !item);
  const cited = passage === undefined ? undefined : passages[passage];
  if (!lead) return cited ? [plain(cited.text)] : [];

  const reached = cited === lead ? plain(lead.text.slice(0, start ?? 0)).split('。').length : 1;
  const sentences = plain(lead.text).split('。').slice(0, reached).reverse();
  if (cited === lead && sentences[0]?.includes('それぞれ適用'))
    sentences.unshift(clauseAt(sentences[0], plain(lead.text.slice(0, start ?? 0))));
  // The last cells of a 読み替え table are quoted words.
  const conditionOf = ({ cells, text }: Passage): string =>
    plain(
      cells && /字句/.test(lead.text) ? cells.slice(0, /中欄|第二欄/.test(lead.text) ? -2 : -1).join('、') : text,
    ).replaceAll('　', '、');
  if (/掲げる(?:期間|年度|年分|月分)/.test(lead.text)) {
    const listed = own.slice(own.indexOf(lead) + 1, cited && cited !== lead ? own.indexOf(cited) + 1 : undefined);
    const periods = listed.map(conditionOf).filter((words) => /[年日]/.test(words));
    // A row whose first cell is merged takes the period of the row above.
    sentences.unshift(`${(cited && cited !== lead ? periods.slice(-1) : periods).join('、')}、は、`);
  } else if (cited && cited !== lead) sentences.push(conditionOf(cited));
  return sentences;
}

/** Aの規定は…について、Bの規定は…について、それぞれ適用する: the clause that `before` runs into. */
function clauseAt(sentence: string, before: string): string {
  const passed = before.split('。').at(-1)?.split(NEXT_CLAUSE).length ?? 1;
  return `${sentence.split(NEXT_CLAUSE)[passed - 1] ?? ''}について適用する`;
}

/** 前項の場合, 前条の規定が適用される間: a rule that sets no time lasts as long as the one it serves. */
function dependedOn({ statute, unit, paragraph = 1 }: RuleSite, text: string): RuleSite | undefined {
  const match = DEPENDS_ON.exec(text);
  if (!match) return undefined;
  const [, previousArticle, article, branches, previousParagraph, numeral] = match;
  const other = previousArticle
    ? unitAt(statute, unit.index - 1)
    : article
      ? statute.article(unit.provision, numOf(article, branches))
      : unit;
  const its = previousParagraph ? paragraph - 1 : (parseNumeral(numeral ?? '') ?? 1);
  return other?.provision === unit.provision ? { statute, unit: other, paragraph: its } : undefined;
}
