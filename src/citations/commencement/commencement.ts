// When each stage of a law, or of an amending law whose 附則 it prints, comes into force.
import { parseWrittenDate } from '../../law/dates.ts';
import { lawNumberKey, yearOfLawNum } from '../../law/identifiers.ts';
import { compareNums } from '../../law/numbering.ts';
import { passagesOf } from '../../law/passages.ts';
import { type Statute, type Unit, unitsOf } from '../../law/statute.ts';
import { type CoveredRange, coveredBy, type StageWords, stagesIn } from './clause.ts';
import { type DayContext, N, numOf, timesIn } from './day-words.ts';
import { type Day, exactDay, exactly, laterOf, mayBe, UNKNOWN_DAY } from './periods.ts';

export interface Stage extends StageWords {
  day: Day;
  /**
   * - `clause`: the day, or the window for an order, follows from the clause alone
   * - `other_act`: from the clause of the Act to which it is tied
   * - `revision`, `order`: the clause leaves it open, and e-Gov's revisions or an order give it
   * - `unread`: it waits for something of which nothing is known
   */
  basis: 'clause' | 'other_act' | 'revision' | 'order' | 'unread';
}

export interface Commencement {
  promulgated: Day;
  stages: Stage[];
}

/** One 附則. */
export interface Suppl {
  statute: Statute;
  provision: number;
}

/** What is known beyond the statute's own text. Each part is optional. */
export interface KnownDays {
  /** For the original 附則, which prints no date. */
  promulgated?(statute: Statute): string | undefined;
  /** The settled days on which this 附則's law changed the statute. */
  enforced?(suppl: Suppl): readonly string[];
  /** The day that an order prints for a stage. */
  printed?(suppl: Suppl, stage: Stage): string | undefined;
  /** A law by its title or number. */
  statute?(name: string): Statute | undefined;
}

/** Acts are tied to Acts that are tied to others, and now and then to each other. */
const MAX_TIES = 3;
const OWN = /(?:^|[、はがて]|この(?:法律|政令|[省府]令|規則|命令)の?|本[法令]ノ?|から|又は)$/;
const ITEM = new RegExp(`(?:附則第一[条項])?(?:第一項)?第(${N})号((?:の${N})*)[イ-ン]?に掲げる(?:改正)?規定の$`);
const ACT_NAME = /([^、。は〔〕]*?)(?:〔([^〕]+)〕)?の?$/;
const AMENDING_TITLE = /^(.+?)(?:及び.+?)?等?の?(?:一部を改正する等?の?法律|(?:一部)?改正法)$/;

export const unitAt = (statute: Statute, index: number): Unit | undefined =>
  index < 0 ? undefined : statute.unit ? statute.unit(index) : statute.units[index];

const firstUnit = ({ statute, provision }: Suppl): Unit | undefined =>
  statute.article(provision, '1') ?? unitsOf(statute, provision)[0];

/** The day in 平成二八年三月三一日法律第一五号. */
export const promulgationOf = (amendLawNum: string | undefined): string | undefined =>
  parseWrittenDate(/^.+?年.+?月.+?日/.exec(amendLawNum ?? '')?.[0] ?? '');

/** `opening` is the 附則's first unit, if it is at hand. */
export function readCommencement(suppl: Suppl, known: KnownDays = {}, opening = firstUnit(suppl)): Commencement {
  return read(suppl, known, opening, 0);
}

function read(suppl: Suppl, known: KnownDays, opening: Unit | undefined, ties: number): Commencement {
  const promulgated = promulgation(suppl, known);
  const stages: Stage[] = [];
  let isTied = false;
  const context: DayContext = {
    promulgated: () => promulgated,
    names: () => [],
    named: () => undefined,
    dayOfItem: (item) => stageDay(stages, item),
    commencementOf(before) {
      const item = ITEM.exec(before);
      const name = before.slice(0, item?.index);
      if (OWN.test(name)) return stageDay(stages, item ? numOf(item[1] ?? '', item[2]) : undefined);
      isTied = true;
      const other = ties < MAX_TIES ? otherAct(suppl, name, known) : undefined;
      if (!other) return UNKNOWN_DAY;
      const { stages: theirs } = read(other, known, firstUnit(other), ties + 1);
      return stageDay(theirs, item ? numOf(item[1] ?? '', item[2]) : undefined);
    },
  };

  const worded = opening ? stagesIn(passagesOf(suppl.statute.node(opening))) : [];
  for (const stage of worded) {
    isTied = false;
    // 同年 and 同日 look back to the stage before.
    const earlier = /^同[年月日]/.test(stage.words) ? `${stages.at(-1)?.words}、` : '';
    const words = earlier + stage.words;
    const time = timesIn(words, context).at(-1);
    const day = time?.end === words.length && time.span === 'day' ? time.first : UNKNOWN_DAY;
    const isLeftOpen = /^(?:別に)?(?:政令|法律)で定める日$|^勅令/.test(words);
    const basis = day.latest || isLeftOpen ? (isTied ? 'other_act' : 'clause') : 'unread';
    // Nothing commences before it is promulgated, whatever it is tied to.
    stages.push({ ...stage, day: exactDay(day) && !isTied ? day : laterOf([day, earliestOf(promulgated)]), basis });
  }
  fixByRevisions(stages, promulgated, known.enforced?.(suppl) ?? []);
  for (const stage of stages) {
    const printed = exactDay(stage.day) ? undefined : known.printed?.(suppl, stage);
    if (printed && mayBe(stage.day, printed)) Object.assign(stage, { day: exactly(printed), basis: 'order' });
  }
  return { promulgated, stages };
}

const earliestOf = ({ earliest }: Day): Day => exactly(earliest);

function promulgation({ statute, provision }: Suppl, known: KnownDays): Day {
  const amendLawNum = statute.provisions[provision]?.amendLawNum;
  const day = amendLawNum ? promulgationOf(amendLawNum) : known.promulgated?.(statute);
  const year = yearOfLawNum(amendLawNum ?? statute.lawNum);
  return day || !year ? exactly(day) : { earliest: `${year}-01-01`, latest: `${year}-12-31` };
}

/** The day of an item, or without one of the main stage. */
export function stageDay(stages: readonly Stage[], item: string | undefined): Day {
  const found = stages.filter((stage) => (item ? stage.item === item : stage.kind === 'main'));
  return (found.length === 1 && found[0]?.day) || UNKNOWN_DAY;
}

/** A revision does not say which stage made it, so a day is taken only where no other stage could have. */
function fixByRevisions(stages: readonly Stage[], promulgated: Day, enforced: readonly string[]): void {
  const open = stages.filter(({ day }) => !exactDay(day));
  // e-Gov files a day that is still undecided under the last of its window.
  const days = [...new Set(enforced)].filter(
    (day) => day !== promulgated.latest && !stages.some((stage) => stage.day.latest === day),
  );
  // The widest window goes first: once its day is known, it no longer competes for the others.
  open.sort((a, b) => (b.day.latest ?? '9999').localeCompare(a.day.latest ?? '9999'));
  for (const stage of open) {
    const [own, second] = days.filter((day) => open.every((other) => mayBe(other.day, day) === (other === stage)));
    if (own && !second) Object.assign(stage, { day: exactly(own), basis: 'revision' });
  }
}

/** The 附則 of the Act that `words` end with: printed in this statute, in the Act itself, or in the law it amended. */
function otherAct({ statute, provision }: Suppl, words: string, known: KnownDays): Suppl | undefined {
  const [, written = '', num] = ACT_NAME.exec(words) ?? [];
  const title = written.replace(/^.*日又/, '');
  const numbered = (holder: Statute | undefined): Suppl | undefined => {
    const found = holder?.provisions.find(({ amendLawNum }) => amendLawNum && lawNumberKey(amendLawNum) === num);
    return holder && found && { statute: holder, provision: found.index };
  };
  const printedHere = num && numbered(statute);
  if (printedHere) return printedHere;

  const amendedTitle = AMENDING_TITLE.exec(title)?.[1];
  const act = num || !amendedTitle ? (known.statute?.(num ?? title) ?? newAct(title, known)) : undefined;
  const original = act?.provisions.find(({ index, amendLawNum }) => index > 0 && !amendLawNum);
  if (act && original) return { statute: act, provision: original.index };

  const amended = amendedTitle === statute.title ? statute : amendedTitle && known.statute?.(amendedTitle);
  if (!amended) return undefined;
  if (num) return numbered(amended);
  // An Act that is named without its number went through the Diet with this one.
  const own = statute.provisions[provision]?.amendLawNum;
  const companions = amended.provisions.filter(
    ({ amendLawNum }) => own && amendLawNum !== own && amendLawNum?.startsWith(own.slice(0, own.indexOf('日') + 1)),
  );
  return companions.length === 1 && companions[0] ? { statute: amended, provision: companions[0].index } : undefined;
}

/** 新不動産登記法: an Act that replaces one of the same title. */
const newAct = (title: string, known: KnownDays): Statute | undefined =>
  title.startsWith('新') ? known.statute?.(title.slice(1)) : undefined;

/** The stage on which an article of the law's own main provision or 附則 commences. */
export function stageCovering(
  stages: readonly Stage[],
  part: 'main' | 'suppl',
  num: string,
  paragraph?: number,
): Stage | undefined {
  const holds = ({ first, last }: CoveredRange): boolean => compareNums(first, num) <= 0 && compareNums(num, last) <= 0;
  const ranges = stages.map(({ covers }) => coveredBy(covers)[part].filter(holds));
  const by = (test: (range: CoveredRange) => boolean): Stage | undefined =>
    stages[ranges.findIndex((own) => own.some(test))];
  return (
    by(({ paragraphs }) => !!paragraphs?.includes(paragraph ?? 1)) ??
    by(({ paragraphs }) => !paragraphs) ??
    stages.find(({ kind }) => kind === 'main')
  );
}
