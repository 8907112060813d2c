// Groups the rules that were not applied by whom they are for, each group in order of time.
import { type AppliedRule, messages, type Variant } from '../../../generated/specs/get_law.ts';
import { addDays } from '../../law/dates.ts';
import type { UnitRule } from './rules.ts';
import { coveredBy } from './words.ts';

export interface Listed {
  rule: UnitRule;
  entry: AppliedRule;
}

interface Group {
  subject: string | undefined;
  members: Listed[];
}

/** Of a long series, the latest few. */
const MAX_RULES = 5;
/** Ten years, after which hardly a claim or an assessment is still open. */
const RECENT_DAYS = 3653;

const timeOf = ({ rule: { term } }: Listed): string => term.from ?? term.until ?? term.since ?? '9999';

/** `listed` has the law's own rules first. Groups that ended long before `day` are only counted, as `old`. */
export function variantsOf(listed: readonly Listed[], day: string): { variants: Variant[]; old: number } {
  const groups: Group[] = [];
  for (const one of listed) {
    const subject = one.rule.general ? undefined : coveredBy(one.rule.citings[0]);
    const group = groups.find(
      ({ subject: its, members }) =>
        members.some(({ rule }) => follows(rule, one.rule) || interrupts(rule, one.rule)) ||
        (its === subject &&
          members.every(({ rule }) => (subject ? isSameLaw(rule, one.rule) : rule.general && one.rule.general))),
    );
    if (group) group.members.push(one);
    else groups.push({ subject, members: [one] });
  }
  const longAgo = addDays(day, -RECENT_DAYS);
  const recent = groups.filter(({ members }) =>
    members.some(({ rule: { term } }) => term.state !== 'ended' || (term.until ?? '') > longAgo),
  );
  return { variants: recent.sort((a, b) => rankOf(a) - rankOf(b)).map(variantOf), old: groups.length - recent.length };
}

const KINDS = ['period', 'standing', 'cutover', 'one_off'];

/** What has ended goes last, and what will end first. */
const rankOf = ({ members }: Group): number =>
  Math.min(
    ...members.map(({ rule: { term } }) => {
      if (term.state === 'ended') return 3;
      if (term.state === 'unknown') return 2;
      return KINDS.indexOf(term.kind) / KINDS.length;
    }),
  );

function variantOf({ subject, members }: Group): Variant {
  const rules = members.sort((a, b) => timeOf(a).localeCompare(timeOf(b))).map(({ entry }) => entry);
  const ends = rules.map(({ until }) => until);
  const day = ends.every(Boolean) && subject ? ends.sort().at(-1) : undefined;
  return {
    ...(subject && { applies_to: subject }),
    rules: rules.slice(-MAX_RULES),
    ...(day && { afterwards: messages.afterwards({ day }) }),
  };
}

const isSameLaw = (a: UnitRule, b: UnitRule): boolean => a.citings[0].law.id === b.citings[0].law.id;

/** 前項の規定にかかわらず: another period's rule for the same subject. */
function interrupts({ citings: [earlier] }: UnitRule, { citings: [later] }: UnitRule): boolean {
  const isSameUnit = earlier.law.id === later.law.id && earlier.link.unit === later.link.unit;
  return (
    isSameUnit &&
    /^前.?項の規定にかかわらず、同項に規定する/.test(later.open().passages[later.link.passage]?.text ?? '')
  );
}

/** The next step of a phase-in: it stands next to the earlier rule, and starts on the day after that one ends. */
function follows(earlier: UnitRule, later: UnitRule): boolean {
  const distance = later.citings[0].link.unit - earlier.citings[0].link.unit;
  const { until } = earlier.term;
  return isSameLaw(earlier, later) && distance <= 1 && !!until && addDays(until, 1) === later.term.from;
}
