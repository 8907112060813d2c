// The rules that an editor would print beside an article: data/special-rules.
import { lazy } from '../../cache.ts';
import { groupBy } from '../../collections.ts';
import { readEditorialData } from '../../editorial-data.ts';
import type { LawSource } from '../../source/law-source.ts';
import type { Entry } from './entry.ts';

export interface SpecialRule {
  lawId: string;
  /** The article being read. */
  read: Entry;
  ruleLawId: string;
  rule: Entry;
  appliesTo: string;
  effect: string;
  from: string;
  until: string;
}

const COLUMNS = [
  'law_id',
  'place',
  'phrase',
  'rule_law_id',
  'rule_place',
  'rule_phrase',
  'applies_to',
  'effect',
  'from',
  'until',
] as const;

/** By the id of the law being read. An article's most important rule comes first. */
export const allSpecialRules = lazy((): ReadonlyMap<string, SpecialRule[]> => {
  const rules = readEditorialData('special-rules', COLUMNS).map((row) => ({
    lawId: row.law_id,
    read: { place: row.place, phrase: row.phrase },
    ruleLawId: row.rule_law_id,
    rule: { place: row.rule_place, phrase: row.rule_phrase },
    appliesTo: row.applies_to,
    effect: row.effect,
    from: row.from,
    until: row.until,
  }));
  return groupBy(rules, ({ lawId }) => lawId);
});

export const specialRulesOf = ({ config }: LawSource, lawId: string): readonly SpecialRule[] =>
  (config.editorial && allSpecialRules().get(lawId)) || [];
