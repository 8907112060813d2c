// Everything that changes how some places apply, as data.
import { firstOfEach, groupBy } from '../../collections.ts';
import type { Place } from '../../law/address/address.ts';
import type { Call } from '../../runtime/call.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { specialRulesOf } from '../editorial/special-rules.ts';
import { citedRules } from './cited-rules.ts';
import { editorialRules } from './editorial-rules.ts';
import { isCommonNeed } from './passed-over.ts';
import { inOrder, NEEDED } from './ranking.ts';
import { amendLawNumOf, type Rule, ruleKey } from './rule.ts';

/** Where the editors have chosen an article's rules, one that they passed over needs this score to follow the first few. */
const FEW = 4;
const PRESSING = 53;

export interface Rules {
  /** One for each paragraph, the most pressing first. Ended rules are among them. */
  rules: Rule[];
  /** How many of the first `rules` an ordinary reader must know. */
  needed: number;
  /** Further citing paragraphs, which rank too low to have been read. */
  unread: number;
}

/** As of the day for which `law` was opened. A rule that stands in the places is left out. Makes no request. */
export async function rulesOn(call: Call, law: OpenedLaw, places: readonly Place[]): Promise<Rules> {
  const day = law.at ?? call.lawSource.today();
  const cited = await citedRules(call, law, places, day);
  const all = [...editorialRules(call, law, places, day), ...cited.rules].sort((a, b) => b.score - a.score);
  const merged = [...groupBy(all, ruleKey).values()].flatMap(merge);
  const ranked = inOrder(firstOfEach(merged, printKey));
  const entries = specialRulesOf(call.lawSource, law.law.id);
  const isEdited = ranked.some(({ entry }) => entry);
  const needed = ranked
    .filter((rule) => rule.score >= NEEDED && (rule.entry || entries.length === 0 || isCommonNeed(rule, entries, day)))
    .filter(({ score }, rank) => !isEdited || rank < FEW || score >= PRESSING);
  return { rules: [...new Set([...needed, ...ranked])], needed: needed.length, unread: cited.unread };
}

/** An entry's words and rank, with the citation if the rule has one. */
function merge(same: Rule[]): Rule[] {
  const best = same.find(({ entry }) => entry) ?? same[0];
  return best ? [{ ...best, citing: best.citing ?? same.find(({ citing }) => citing)?.citing }] : [];
}

/** Every law that an Act amends prints that Act's 附則. */
function printKey(rule: Rule): string {
  const amendLawNum = rule.text && amendLawNumOf(rule);
  return amendLawNum ? `${amendLawNum}/${rule.address.article}/${rule.address.paragraph}` : ruleKey(rule);
}
