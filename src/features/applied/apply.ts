// Decides which rules alter a unit's text on a day, and in what order.
import type { Edit } from '../../citations/relations/as-read.ts';
import { reaches } from '../../citations/relations/reach.ts';
import type { Target } from '../../citations/types.ts';
import { provisionIndex } from '../../law/address/address.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type Line, linesOf, rewrite } from './rewrite.ts';
import { rulesOnUnit, type UnitRule } from './rules.ts';

export interface Application {
  lines: Line<UnitRule>[];
  /** In the order applied, each with its replacements by line. */
  applied: Map<UnitRule, (readonly Edit[])[]>;
  /** General and running, but their words are not found or they clash. */
  failed: Set<UnitRule>;
  /** Every rule that was not applied. */
  others: UnitRule[];
}

const isInForce = ({ general, term }: UnitRule): boolean => !!general && term.state === 'running';

export async function applyRules(call: Call, law: OpenedLaw, unit: Unit, day: string): Promise<Application> {
  const rules = await rulesOnUnit(call, law, unit, day);
  const running = rules.filter(isInForce);
  const standing = running.filter((rule) => !running.some(({ general }) => general?.despite.some(names(rule))));
  const failed = new Set<UnitRule>();
  for (const rule of standing) if (await isItselfReread(call, law, rule, standing, day)) failed.add(rule);

  // Two rules that replace the same words, neither naming the other: which wins is not ours to say.
  for (;;) {
    const { lines, applied, clash } = applyInOrder(
      law,
      unit,
      standing.filter((rule) => !failed.has(rule)),
    );
    for (const rule of clash) failed.add(rule);
    if (clash.length > 0) continue;
    for (const rule of standing) if (!applied.has(rule)) failed.add(rule);
    return { lines, applied, failed, others: rules.filter((rule) => !applied.has(rule)) };
  }
}

function applyInOrder(
  law: OpenedLaw,
  unit: Unit,
  rules: readonly UnitRule[],
): Pick<Application, 'lines' | 'applied'> & { clash: UnitRule[] } {
  const original = linesOf<UnitRule>(law.statute.node(unit));
  const applied: Application['applied'] = new Map();
  const waiting = new Set(rules);
  const isReady = ({ general }: UnitRule): boolean =>
    !!general?.onTopOf.every((target) => [...applied.keys()].some((rule) => names(rule)(target)));
  let lines = original;
  for (let rule = [...waiting].find(isReady); rule?.rereading; rule = [...waiting].find(isReady)) {
    waiting.delete(rule);
    const next = rewrite(lines, rule.rereading, rule);
    const isOnTop = !!rule.general?.onTopOf.length;
    const lostItsWords = !next && rewrite(original, rule.rereading, rule);
    if (!isOnTop && (lostItsWords || next?.overwritten.size))
      return { lines, applied, clash: [rule, ...(next?.overwritten ?? applied.keys())] };
    if (!next) continue;
    lines = next.lines;
    applied.set(rule, next.edits);
  }
  return { lines, applied, clash: [] };
}

/** Whether a citation in the same law means this rule. */
const names =
  ({ citings: [{ link, open }] }: UnitRule) =>
  (target: Target): boolean =>
    target.law.kind === 'self' &&
    provisionIndex(target) === link.provision &&
    reaches(target, open().unit, { paragraph: link.paragraph });

/** A rule whose own words are changed for everyone does not say what it prints. */
async function isItselfReread(
  call: Call,
  law: OpenedLaw,
  rule: UnitRule,
  onUnit: readonly UnitRule[],
  day: string,
): Promise<boolean> {
  const [{ own, link, open }] = rule.citings;
  if (!own) return false;
  const { unit } = open();
  const isOnUnit = ({ citings: [other] }: UnitRule): boolean =>
    onUnit.some(
      ({ citings: [one] }) =>
        one.law.id === other.law.id && one.link.unit === other.link.unit && one.link.paragraph === other.link.paragraph,
    );
  return (await rulesOnUnit(call, law, unit, day)).some(
    (other) =>
      isInForce(other) &&
      !isOnUnit(other) &&
      other.citings.some((one) => reaches(one.link.target, unit, { paragraph: link.paragraph })),
  );
}
