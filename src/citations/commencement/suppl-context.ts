// What the days in a rule refer to: the stages of its 附則, and the days to which that 附則 gives names.
import { lazy, memoize } from '../../cache.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import { splitBrackets } from '../relations/brackets.ts';
import {
  type Commencement,
  type KnownDays,
  readCommencement,
  stageCovering,
  stageDay,
  unitAt,
} from './commencement.ts';
import { type DayContext, keepDayBrackets, N, numOf, oneDay, type TimeValue, timesIn } from './day-words.ts';
import { type Day, earlierOf, laterOf, UNKNOWN_DAY } from './periods.ts';

/** （以下「適用期限」という。）, with the words before the bracket. */
interface Naming {
  name: string;
  before: string;
  /** The name holds in its own article only. */
  isLocal: boolean;
}

const NAMING = /「([^「」]{1,24}(?:日|期限|期間))」という/;
const WHOLE_LAW = /(?:この(?:法律|政令|[省府]令|規則|命令)の?|本[法令]ノ?|^|[^一-鿿の〕]|及び|当該)$/;
const ITEM = new RegExp(
  `(?:(?:^|[^法律令〕])(?:附則第一[条項]|前[条項])(?:第一項)?第(${N})号((?:の${N})*)[イ-ン]?に掲げる(?:改正)?規定の|第(${N})号)$`,
);
const ARTICLE = new RegExp(`(?:^|[^一-鿿〕])(附則)?第(${N})条((?:の${N})*)の規定の$`);
/** Stands for この法律（附則第一条各号に掲げる規定にあっては、当該規定）, which commences stage by stage. */
export const EACH_STAGE = 'この法律の各規定';

const namingsIn = memoize((statute: Statute) =>
  memoize((unit: Unit): Naming[] =>
    passagesOf(statute.node(unit))
      .filter(({ text }) => NAMING.test(text))
      .flatMap(({ text }) =>
        splitBrackets(keepDayBrackets(text)).quotations.flatMap(({ level, at, words }) => {
          if (!level.outer || !level.text.startsWith('という', at + 2) || !/(?:日|期限|期間)$/.test(words)) return [];
          const isLocal = /この[条項号]において/.test(level.text.slice(0, at));
          return { name: words, before: level.outer.level.text.slice(0, level.outer.at), isLocal };
        }),
      ),
  ),
);

export interface RuleContext extends DayContext {
  /** Of the 附則 in which the rule stands; for the main provision, of the original 附則. */
  commencement(): Commencement;
}

const NO_CLAUSE: Commencement = { promulgated: UNKNOWN_DAY, stages: [] };
const commencements = memoize((_known: KnownDays) => memoize((_statute: Statute) => new Map<number, Commencement>()));

const NAMED_PERIOD = /(?:特例|指定|経過|移行|猶予)(?:対象|適用)?期間/g;
const MAX_LOOK_BACK = 20;

/**
 * The unit and those before it that may name its days, nearest first: its whole 附則, or in a main provision, which is
 * long and seldom does so, a few articles when the unit uses a period's name without giving it.
 */
function namingUnits(statute: Statute, unit: Unit): Unit[] {
  const lacksName = (): boolean => {
    const text = textOf(statute.node(unit));
    return !!text.match(NAMED_PERIOD)?.some((name) => !text.includes(`${name}」`));
  };
  const first = unit.provision ? 0 : unit.index - (lacksName() ? MAX_LOOK_BACK : 0);
  const units = [unit];
  for (let index = unit.index - 1; index >= first; index--) {
    const before = unitAt(statute, index);
    if (before?.provision !== unit.provision) break;
    units.push(before);
  }
  return units;
}

export function contextOf(statute: Statute, unit: Unit, known: KnownDays): RuleContext {
  const namings = lazy(() =>
    namingUnits(statute, unit).flatMap((one) =>
      namingsIn(statute)(one).filter(({ isLocal }) => one === unit || !isLocal),
    ),
  );
  const values = new Map<string, TimeValue | undefined>();

  function commencement(): Commencement {
    const provision = unit.provision || statute.provisions.findIndex(({ index, amendLawNum }) => index && !amendLawNum);
    if (provision < 0) return NO_CLAUSE;
    const read = commencements(known)(statute);
    const found =
      read.get(provision) ??
      readCommencement({ statute, provision }, known, unit.provision && unit.kind === 'paragraphs' ? unit : undefined);
    read.set(provision, found);
    return found;
  }

  function named(name: string): TimeValue | undefined {
    if (values.has(name)) return values.get(name);
    // While its own definition is read, a name is only words.
    values.set(name, undefined);
    const value = timeEnding(namings().find((one) => one.name === name)?.before ?? '', context);
    return values.set(name, value ?? (/(?:施行|適用)日$/.test(name) ? oneDay(UNKNOWN_DAY) : undefined)).get(name);
  }

  function commencementOf(before: string): Day {
    const { stages } = commencement();
    if (before.endsWith(`${EACH_STAGE}の`)) {
      const days = stages.map(({ day }) => day);
      return { earliest: earlierOf(days).earliest, latest: laterOf(days).latest };
    }
    const [, item, branches, shortItem] = ITEM.exec(before) ?? [];
    if (item ?? shortItem) return stageDay(stages, numOf(item ?? shortItem ?? '', branches));
    const [, suppl, article, articleBranches] = ARTICLE.exec(before) ?? [];
    if (article)
      return stageCovering(stages, suppl ? 'suppl' : 'main', numOf(article, articleBranches))?.day ?? UNKNOWN_DAY;
    return WHOLE_LAW.test(before) ? stageDay(stages, undefined) : UNKNOWN_DAY;
  }

  const context: RuleContext = {
    promulgated: () => commencement().promulgated,
    names: () => [...new Set(namings().map(({ name }) => name))].sort((a, b) => b.length - a.length),
    named,
    commencement,
    commencementOf,
    dayOfItem: (item) => stageDay(commencement().stages, item),
  };
  return context;
}

/** The day, or the period AからBまでの間, with which a text ends. */
function timeEnding(text: string, context: DayContext): TimeValue | undefined {
  const times = timesIn(text, context);
  const [previous, last] = [times.at(-2), times.at(-1)];
  if (!last || last.end === text.length) return last;
  const isPeriod = previous && text.slice(previous.end, last.start) === 'から';
  return isPeriod && /^までの期?間$/.test(text.slice(last.end))
    ? { first: previous.first, last: last.last, span: 'period' }
    : undefined;
}
