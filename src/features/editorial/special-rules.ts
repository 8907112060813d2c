// The rules that an editor would print beside an article: data/special-rules.
import { lazy } from '../../cache.ts';
import { parseTable, readEditorialTexts } from '../../editorial-data.ts';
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

const files = lazy(() => readEditorialTexts('special-rules'));
// Bounded by the data. An entry keeps its identity, by which what was found for it is remembered.
const byLaw = new Map<string, SpecialRule[]>();

export function prepareSpecialRules({ config }: LawSource): void {
  if (config.editorial) files();
}

/** The rules on one law, or on all. An article's most important rule comes first. */
export function readSpecialRules(lawId = ''): SpecialRule[] {
  // Parsing every row would take as long as a first read does.
  const rows = files().flatMap(({ name, text }) => {
    if (!text.includes(`\n${lawId}`)) return [];
    const lines = text.split('\n').filter((line) => line.startsWith(lawId) || line.startsWith(COLUMNS[0]));
    return parseTable(name, lines.join('\n'), COLUMNS);
  });
  return rows.map((row) => ({
    lawId: row.law_id,
    read: { place: row.place, phrase: row.phrase },
    ruleLawId: row.rule_law_id,
    rule: { place: row.rule_place, phrase: row.rule_phrase },
    appliesTo: row.applies_to,
    effect: row.effect,
    from: row.from,
    until: row.until,
  }));
}

export function specialRulesOf({ config }: LawSource, lawId: string): readonly SpecialRule[] {
  if (!config.editorial) return [];
  const rules = byLaw.get(lawId) ?? readSpecialRules(lawId);
  if (rules.length > 0) byLaw.set(lawId, rules);
  return rules;
}
