// How much a rule matters to an ordinary reader. A score of `NEEDED` or more earns a notice.
import { SHORT_RANGE, widthOf } from '../../citations/relations/bites.ts';
import { exempts, SPECIAL_CAPTION } from '../../citations/relations/qualifying.ts';
import { baseNumber } from '../../citations/relations/reach.ts';
import { leadOf, type RuleText, sentenceOf } from '../../citations/relations/rule-text.ts';
import type { Place } from '../../law/address/address.ts';
import { daysBetween } from '../../law/dates.ts';
import { yearOfLawNum } from '../../law/identifiers.ts';
import { parseNumeral } from '../../law/numerals.ts';
import type { LawSource } from '../../source/law-source.ts';
import type { Citing } from '../../source/links.ts';
import { citingLawCount } from '../../source/links.ts';
import { usageOf } from '../editorial/usage.ts';
import { amendLawNumOf, articleKey, type Rule } from './rule.ts';

export const NEEDED = 52;
/** What an editor chose starts here, less one for each earlier entry of the article. */
export const EDITORIAL = 100;

export interface Ranking {
  lawSource: LawSource;
  /** Of the law being read. */
  title: string;
  day: string;
  /** How many other laws override the place. The more there are, the more each is a routine clause. */
  otherLaws: number;
}

/** One region, one disaster, or the remains of a former scheme. */
const FEW_PEOPLE = /震災|激甚|被災|沖縄|小笠原|奄美|特別区域|特区|旧[一-鿿]{2,}(?:組合|期間|法人)|を廃止する/;
/** Bodies and arrangements that few readers act for. */
const SPECIALISED =
  /信託|受託|連結|通算|機構|共済|特別会計|恒久的施設|投資法人|特定目的|認定|指定[一-鿿]*機関|登録[一-鿿]*機関/;
/** It serves a scheme that its own article has just set up. */
const SERVES_A_SCHEME = /^(?:前[一二三四五各]?項|第[一二三四五六七八九十]+項)/;
/** Over how many years the older cases of a changeover thin out, by what they are. This only ranks. */
const FADES: readonly (readonly [RegExp, number])[] = [
  [/設定され|現に存する/, 45],
  [/契約|債権|債務|時効|相続(?!税)|遺言|著作物|免許/, 14],
  [/./, 5],
];
/** What a changeover has lost by then. */
const FADED = 16;
const YEARS = /(?<![和成正治〇一二三四五六七八九十百])([一二三四五六七八九十]{1,3})年(?![法度分])/g;
/** It ends when lawmakers act, which they may never do. */
const UNTIL_CHANGED = /(?:講ぜ|講じ|改定さ|定め)ら?れるまでの間/;

export const isOwnOrder = ({ law, own }: Citing, title: string): boolean =>
  !own && law.title.startsWith(`${title}施行`);

/** From what the link index knows, without reading the rule. */
export function scoreOfLink(citing: Citing, place: Place, ranking: Ranking): number {
  const { link, own } = citing;
  const width = widthOf(link);
  const reach = width === 0 ? 0 : width <= SHORT_RANGE ? -4 : width <= 60 ? -9 : -14;
  const isSibling = own && link.unit === place.unit.index;
  const effect = { overrides: 0, qualifies: -16, special: -20, borrows: -40 }[link.override?.effect ?? 'overrides'];
  return standingOf(citing, ranking) + reach + effect + (isSibling ? 6 : 0);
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

/** What the rule's own words add to `scoreOfLink`: how plainly it limits, and how general its subject is. */
export function scoreOfWords({ link, own, law }: Citing, text: RuleText, place: Place, { title }: Ranking): number {
  const { whole, after } = sentenceOf(text);
  const { caption, index } = text.unit;
  const isSibling = own && index === place.unit.index;
  const isMarked = SPECIAL_CAPTION.test(caption);
  let score = isMarked ? 3 : 0;
  if (link.override?.effect === 'qualifies') {
    if (own && link.provision && (isMarked || !link.override.amendLawNum) && leadOf(text)?.text.includes('当分の間'))
      score += 8;
    else if (exempts(whole) && (own || law.title.startsWith(title))) score += 9;
    else if (isMarked && (own || /^[^、。]{0,40}は、|^[^。]*を適用する。/.test(after))) score += 7;
    else if (own && /を履行したものとみなす/.test(whole)) score += 9;
  }
  // An exclusion from the whole law is read with its definitions, unless it sorts the articles one by one.
  if (text.passages[text.passage]?.text.slice(link.start, link.end) === 'この法律')
    score += whole.includes('の規定を除き') || /定義|適用/.test(place.unit.caption) ? 8 : -12;
  // Words that the place itself uses do not narrow it.
  const about = `${own ? '' : law.title}${caption}${whole.slice(0, 40)}`;
  const context = title + place.unit.caption + place.unit.headings.map((heading) => heading.title).join('');
  const isNarrow = (pattern: RegExp): boolean => !context.includes(pattern.exec(about)?.[0] ?? '');
  if (isNarrow(FEW_PEOPLE)) score -= 18;
  else if (isNarrow(SPECIALISED)) score -= 12;
  if (!isSibling && (link.paragraph ?? 1) > 1) score -= SERVES_A_SCHEME.test(whole) ? 9 : 2;
  return score;
}

/** Age lowers a rule that only divides old cases from new; an end lowers any. `words` are those of the place. */
export function scoreOfTerm(rule: Pick<Rule, 'term' | 'text' | 'address'>, day: string, words: () => string): number {
  const { term, text } = rule;
  const yearsSince = (then: string): number => Math.max(0, daysBetween(then, day) / 365);
  if (term.state === 'ended') return term.until && yearsSince(term.until) < 1 ? -16 : -60;
  const lawNum = text && (amendLawNumOf(rule) ?? text.statute.lawNum);
  const since = term.from ?? term.since ?? (lawNum ? `${yearOfLawNum(lawNum)}-07-01` : day);
  const age = yearsSince(since) || 0;
  if (term.kind === 'cutover' && text) {
    const about = text.unit.caption + sentenceOf(text).whole;
    // Under an article that counts ten years, older cases last ten years.
    const counted = [...words().matchAll(YEARS)].map(([, years = '']) => parseNumeral(years) ?? 0);
    const span = Math.max(FADES.find(([pattern]) => pattern.test(about))?.[1] ?? 1, ...counted);
    return -4 - Math.min(50, (FADED * age) / span);
  }
  if (term.state === 'unknown' && term.kind !== 'standing' && text && !UNTIL_CHANGED.test(sentenceOf(text).whole))
    return -Math.min(40, age * 3);
  return (term.state === 'upcoming' ? -3 : 0) - (amendLawNumOf(rule) ? Math.min(10, age / 4) : 0);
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
