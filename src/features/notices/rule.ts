import type { RuleTerm } from '../../citations/commencement/term.ts';
import type { RuleText } from '../../citations/relations/rule-text.ts';
import type { Address, Place } from '../../law/address/address.ts';
import type { Citing } from '../../source/links.ts';
import type { SpecialRule } from '../editorial/special-rules.ts';

/** One paragraph that changes how a place applies. It has a `citing`, an `entry` or both. */
export interface Rule {
  law: { id: string; title: string };
  /** It stands in the law being read. */
  own: boolean;
  /** Where it stands. `suppl` is an index if its text was read. */
  address: Address;
  /** Absent when the rule's law is not at hand. */
  text?: RuleText | undefined;
  /** What it bears on. */
  place: Place;
  citing?: Citing | undefined;
  entry?: SpecialRule | undefined;
  /** It is an order's list of the cases that the place itself exempts. */
  isRelief?: boolean | undefined;
  appliesTo: string | undefined;
  term: RuleTerm;
  /** Greater matters more; see ranking.ts. */
  score: number;
}

export const articleKey = ({ law, address: { suppl, article, appendix } }: Pick<Rule, 'law' | 'address'>): string =>
  `${law.id}/${suppl ?? 0}/${article ?? appendix ?? ''}`;

export const ruleKey = (rule: Pick<Rule, 'law' | 'address'>): string =>
  `${articleKey(rule)}/${rule.address.paragraph ?? 1}`;

/** The paragraph in which a citation stands, told without reading it. */
export const citingKey = ({ law, link }: Citing): string => `${law.id}/${link.unit}/${link.paragraph}`;

export const amendLawNumOf = ({ text, address: { suppl } }: Pick<Rule, 'text' | 'address'>): string | undefined =>
  text
    ? (text.unit.provision && text.statute.provisions[text.unit.provision]?.amendLawNum) || undefined
    : typeof suppl === 'string' && suppl.endsWith('号')
      ? suppl
      : undefined;
