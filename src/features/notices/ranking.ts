// How much a rule matters to an ordinary reader. A score of `NEEDED` or more earns a notice.
import { SHORT_RANGE, widthOf } from '../../citations/relations/bites.ts';
import { baseNumber } from '../../citations/relations/reach.ts';
import type { Place } from '../../law/address/address.ts';
import { yearOfLawNum } from '../../law/identifiers.ts';
import type { LawSource } from '../../source/law-source.ts';
import { type Citing, citingLawCount } from '../../source/links.ts';
import { usageOf } from '../editorial/usage.ts';
import { articleKey, type Rule } from './rule.ts';

export const NEEDED = 49;
/** What an editor chose starts here, less one for each earlier entry of the article. */
export const EDITORIAL = 100;

export interface Ranking {
  lawSource: LawSource;
  /** Of the law being read. */
  title: string;
  day: string;
  /** How many other laws override the place. The more there are, the more each is a routine clause. */
  otherLaws: number;
  /** The editors went through the law being read, so a rule that they did not choose is less likely to be needed. */
  isEdited?: boolean;
}

export const isOwnOrder = ({ law, own }: Citing, title: string): boolean =>
  !own && law.title.startsWith(`${title}施行`);

/** From what the link index knows, without reading the rule. */
export function scoreOfLink(citing: Citing, place: Place, ranking: Ranking): number {
  const { link, own } = citing;
  const isSibling = own && link.unit === place.unit.index;
  const effect = { overrides: 0, qualifies: -16, special: -20, borrows: -40 }[link.override?.effect ?? 'overrides'];
  return standingOf(citing, ranking) + scoreOfReach(citing) + effect + (isSibling ? 6 : 0);
}

export function scoreOfReach({ link }: Citing): number {
  const width = widthOf(link);
  return width === 0 ? 0 : width <= SHORT_RANGE ? -4 : width <= 60 ? -9 : -14;
}

/** As `scoreOfLink`, with a guess from its law's year at what reading will take off for age. */
export function guessScore(citing: Citing, place: Place, ranking: Ranking): number {
  const amendLawNum = citing.link.override?.amendLawNum;
  const age = amendLawNum ? Number(ranking.day.slice(0, 4)) - yearOfLawNum(amendLawNum) : 0;
  return scoreOfLink(citing, place, ranking) - Math.min(age, 40) / 2;
}

function standingOf(citing: Citing, { lawSource, title, otherLaws }: Ranking): number {
  const { law, own, link } = citing;
  if (own) return link.provision ? 72 : 62;
  if (isOwnOrder(citing, title)) return 59;
  // Without the editors' word, a law is as widely used as it is widely cited.
  const usage = lawSource.config.editorial
    ? usageOf(lawSource, law.id)
    : Math.min(5, 3.6 + 0.6 * Math.log10(1 + citingLawCount(lawSource, law.id)));
  return 37 + 5 * usage - 1.5 * Math.log2(Math.max(1, otherLaws)) - (law.num.includes('法律') ? 0 : 6);
}

/** The most pressing first. Each further rule of one article, number or other law counts less, so none crowds the list. */
export function inOrder(rules: readonly Rule[]): Rule[] {
  const seen = new Map<string, number>();
  const earlier = (key: string): number => {
    const count = seen.get(key) ?? 0;
    seen.set(key, count + 1);
    return count;
  };
  return rules
    .toSorted(byScore)
    .map((rule) => {
      const { law, own, address, place, text } = rule;
      const isSibling = own && text?.unit.index === place.unit.index;
      const crowding =
        (isSibling ? 0 : 7 * Math.min(3, earlier(`${articleKey(rule)}>${place.unit.index}`))) +
        // 32の3 and 32の4 are variations on 32の2, and must not bury 36 and 41.
        (isSibling || address.suppl ? 0 : 1.5 * Math.min(3, earlier(`${law.id}/${baseNumber(address.article)}`))) +
        (own ? 0 : 4 * Math.min(3, earlier(law.id)));
      return rule.entry ? rule : { ...rule, score: rule.score - crowding };
    })
    .sort(byScore);
}

const byScore = (a: Rule, b: Rule): number =>
  b.score - a.score ||
  a.law.id.localeCompare(b.law.id) ||
  (a.text?.unit.index ?? 0) - (b.text?.unit.index ?? 0) ||
  (a.address.paragraph ?? 0) - (b.address.paragraph ?? 0);
