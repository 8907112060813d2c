// The rules that change how one unit applies, each with its term and the words that it replaces.

import type { RuleTerm } from '../../citations/commencement/term.ts';
import { type GeneralRule, generalRule } from '../../citations/relations/generality.ts';
import { reaches } from '../../citations/relations/reach.ts';
import { substitutionsByPeriod } from '../../citations/relations/substitutions.ts';
import { groupBy } from '../../collections.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { type Citing, linksTo } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { type Rereading, rereadingOf } from '../notices/as-read.ts';
import { citesPlace } from '../notices/citing.ts';
import { termOf } from './term.ts';

/** One paragraph that overrides the unit. */
export interface UnitRule {
  /** Each of its citations of the unit. */
  citings: [Citing, ...Citing[]];
  term: RuleTerm;
  rereading: Rereading | undefined;
  /** Set when it is for everyone. */
  general: GeneralRule | undefined;
}

/** The law's own first, in the order in which it prints them. */
export async function rulesOnUnit(call: Call, law: OpenedLaw, unit: Unit, day: string): Promise<UnitRule[]> {
  const citings = (await linksTo(call, law, { unit, day, overridingOnly: true }))
    .filter(({ link }) => link.override?.effect === 'overrides')
    .filter((citing) => (citing.own && citing.link.unit === unit.index) || citesPlace(law, { unit })(citing))
    .filter(({ link }) => reaches(link.target, unit))
    .sort(
      (a, b) =>
        Number(b.own) - Number(a.own) ||
        a.law.id.localeCompare(b.law.id) ||
        a.link.unit - b.link.unit ||
        a.link.passage - b.link.passage ||
        a.link.start - b.link.start,
    );
  const printed = new Map<string, UnitRule['citings']>();
  for (const group of groupBy(citings, ({ law, link }) => `${law.id}/${link.unit}/${link.paragraph}`).values()) {
    const [first] = group as UnitRule['citings'];
    // Every law that an Act amends prints that Act's 附則.
    const key = `${first.link.override?.amendLawNum ?? first.law.id + first.link.provision}/${first.open().unit.num}/${first.link.paragraph}`;
    if (!printed.has(key)) printed.set(key, group as UnitRule['citings']);
  }
  return [...printed.values()].flatMap((group) => byPeriod(call, ruleOf(call, group, unit, day), day));
}

function byPeriod(call: Call, rule: UnitRule, day: string): UnitRule[] {
  const {
    rereading,
    citings: [citing],
  } = rule;
  const periods = rereading
    ? substitutionsByPeriod(citing.open().passages, rereading.citations, citing.link.paragraph)
    : [];
  if (!rereading || periods.length === 0) return [rule];
  return periods.map(({ passage, substitutions }) => ({
    ...rule,
    term: termOf(call, { ...citing, link: { ...citing.link, passage } }, day),
    rereading: { ...rereading, substitutions },
  }));
}

function ruleOf(call: Call, citings: UnitRule['citings'], unit: Unit, day: string): UnitRule {
  const [citing] = citings;
  const term = termOf(call, citing, day);
  const rereading = citings.some(({ link }) => link.relation === 'reread') ? rereadingOf(citing, unit) : undefined;
  const { passages } = citing.open();
  const lead = passages.findIndex(({ paragraph, role }) => paragraph === citing.link.paragraph && role === 'body');
  const passage = passages[lead];
  // With no time stated, a rule outside the law's own original 附則 has its scope from what surrounds it.
  const standsAlone =
    term.kind === 'period' ||
    passage?.text.includes('当分の間') ||
    (citing.own && citing.link.provision > 0 && !term.since);
  const general =
    rereading && passage && standsAlone
      ? generalRule(
          passage,
          rereading.citations.filter((citation) => citation.passage === lead),
        )
      : undefined;
  return { citings, term, rereading, general };
}
