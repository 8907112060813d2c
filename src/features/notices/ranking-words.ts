// What reading a rule adds to its score: how plainly it limits, how general its subject is, and how old it is.
import { figuresIn } from '../../citations/relations/deciding-words.ts';
import { exempts, SPECIAL_CAPTION } from '../../citations/relations/qualifying.ts';
import { baseNumber } from '../../citations/relations/reach.ts';
import { leadOf, type RuleText, replacementsOf, sentenceOf } from '../../citations/relations/rule-text.ts';
import type { Place } from '../../law/address/address.ts';
import { daysBetween } from '../../law/dates.ts';
import { yearOfLawNum } from '../../law/identifiers.ts';
import { parseNumeral } from '../../law/numerals.ts';
import type { Citing } from '../../source/links.ts';
import { type Ranking, scoreOfReach } from './ranking.ts';
import { amendLawNumOf, type Rule } from './rule.ts';

/** One region, one disaster, or the remains of a former scheme. */
const FEW_PEOPLE = /震災|復興|激甚|被災|沖縄|小笠原|奄美|特別区域|特区|旧[一-鿿]{2,}(?:組合|期間|法人)|を廃止する/;
/** Trusts, groups, public and appointed bodies, and the customs: few readers act for them. */
const SPECIALISED = new RegExp(
  '信託|受託|連結|通算|恒久的施設|投資法人|特定目的|認定|認可|' +
    '機構|共済|センター|特別会計|地方公共団体|指定[一-鿿]*機関|登録[一-鿿]*機関|税関|保税',
);
/** Uncommon parties and cases. Where the editors went through the law, they have chosen those that matter. */
const UNCOMMON = new RegExp(
  '^国、|国又は|外国|国外|国際|種類株|種類の株|種類創立|特例[一-鿿]*(?:者|会社)|災害|仮設|緊急|鉱山|坑内|日雇|失踪|' +
    '連結|二以上の種別|第[二三四]号厚生年金|国庫|交付金',
);
/** The citation is of an article that borrows the rule's real object. */
const ONLY_BORROWS = /^(?:の規定)?において準用する場合を含む/;
/** It serves a scheme that its own article has just set up. */
const SERVES_A_SCHEME = /^(?:前[一二三四五各]?項|第[一二三四五六七八九十]+項)/;
const CITATION = /第[一二三四五六七八九十百千]+条/g;
const MANY_CITATIONS = 6;
const SEVERAL_CITATIONS = 4;
/** The citation only says what a word means, or the sentence switches off some other provision. */
const IN_PASSING =
  /^(?:各号)?(?:に規定する|に掲げる|の規定により|において)(?![^、。]{1,40}は、)|規定は、?[^。]*適用しない|に対する[^。]*の適用については|についての[^。]*の適用については/;

const FILING = /申請|届出|調書|中間申告/;
/** Done in a day, whatever periods the article counts. */
const SOON_OVER = /^(?!.*(?:時効|期間|欠損))(?:.*(?:の申請|届出|調書)|.*施行後に行われる)/;
/** Over how many years the older cases of a changeover thin out, by what they are. This only ranks. */
const FADES: readonly (readonly [RegExp, number])[] = [
  [/^(?=.*(?:借地|地上|抵当|地役|永小作)権).*設定され/, 45],
  [/債権|債務|時効|相続(?!税)|遺言|著作権の|現に存する/, 13],
  [/契約/, 9],
  [FILING, 2],
  [/税|従前/, 3.5],
  [/./, 2.5],
];
/** What a changeover has lost by then. */
const FADED = 16;
const YEARS = /(?<![和成正治〇一二三四五六七八九十百])([一二三四五六七八九十]{1,3})年(?![法度分])/g;
const THRESHOLD = /[一二三四五六七八九十百千万億][^、。ぁ-ん]{1,8}(?:以[上下内]|未満|を超え|に満たない|前の日)/;
/** It ends when lawmakers act, which they may never do. */
const UNTIL_CHANGED = /(?:講ぜ|講じ|改定さ|定め)ら?れるまでの間/;

export function scoreOfWords(citing: Citing, text: RuleText, place: Place, ranking: Ranking): number {
  const { link, own } = citing;
  const { whole } = sentenceOf(text);
  const { caption, index } = text.unit;
  const isSibling = own && index === place.unit.index;
  let score = (SPECIAL_CAPTION.test(caption) ? 3 : 0) + scoreOfSubject(citing, text, place, ranking);
  if (link.override?.effect === 'qualifies') score += scoreOfQualifying(citing, text, place, ranking);
  if (link.relation === 'reread') score += scoreOfRereading(text);
  // An exclusion from the whole law is read with its definitions, unless it sorts the articles one by one.
  if (text.passages[text.passage]?.text.slice(link.start, link.end) === 'この法律')
    score += whole.includes('の規定を除き') || /定義|適用/.test(place.unit.caption) ? 9 : -12;
  else if (own && /適用の?除外/.test(caption)) score -= scoreOfReach(citing);
  if (!isSibling && (link.paragraph ?? 1) > 1) score -= SERVES_A_SCHEME.test(whole) ? 9 : own ? 2 : 4;
  return score + (ranking.isEdited ? scoreOfPassedOver(citing, text, place, ranking) : 0);
}

/** Of the rules that the editors passed over, these kinds are seldom what a reader lacks. */
function scoreOfPassedOver({ link }: Citing, text: RuleText, place: Place, { title }: Ranking): number {
  const { whole } = sentenceOf(text);
  const { caption, index, provision } = text.unit;
  if (index === place.unit.index || (link.relation === 'reread' && changesFigure(text))) return 0;
  const party = UNCOMMON.exec(whole.slice(0, provision > 0 ? 120 : 60))?.[0] ?? UNCOMMON.exec(caption)?.[0];
  if (party && !contextOf(place, title).includes(party)) return -11;
  if (ONLY_BORROWS.test(text.passages[text.passage]?.text.slice(link.end) ?? '')) return -11;
  if (/適用の?除外/.test(caption)) return 0;
  const citations = whole.match(CITATION)?.length ?? 0;
  if (provision > 0) {
    const startsAScheme = citations >= MANY_CITATIONS && whole.endsWith('適用する。') && !whole.includes('従前');
    return startsAScheme || (link.override?.effect === 'qualifies' && (link.paragraph ?? 1) > 1) ? -7 : 0;
  }
  // One scheme's list of the articles that it switches off or adjusts.
  return citations >= SEVERAL_CITATIONS ? -7 : link.relation === 'reread' && (link.paragraph ?? 1) > 1 ? -4 : 0;
}

/** An order's threshold decides cases. Its other lists are detail, which the article itself announces. */
export function scoreOfRelief({ passages, paragraph }: RuleText, { isEdited }: Ranking): number {
  const hasFigure = passages.some((one) => one.paragraph === paragraph && THRESHOLD.test(one.text));
  return isEdited && !hasFigure ? -4 : 0;
}

/** Words that the place itself uses do not narrow it. */
const contextOf = ({ unit }: Place, title: string): string =>
  title + unit.caption + unit.headings.map((heading) => heading.title).join('');

const changesFigure = (text: RuleText): boolean =>
  replacementsOf(text).some(({ from, to }) => to && figuresIn(from).join() !== figuresIn(to).join());

function scoreOfSubject({ own, law }: Citing, text: RuleText, place: Place, { title }: Ranking): number {
  const about = `${own ? '' : law.title}${text.unit.caption}${sentenceOf(text).whole.slice(0, 40)}`;
  const context = contextOf(place, title);
  const isNarrow = (pattern: RegExp): boolean => !context.includes(pattern.exec(about)?.[0] ?? '');
  return isNarrow(FEW_PEOPLE) ? -18 : isNarrow(SPECIALISED) ? -11 : 0;
}

/** Gives back part of what such a rule lost, where it plainly is about the place. */
function scoreOfQualifying({ link, own, law }: Citing, text: RuleText, place: Place, { title }: Ranking): number {
  const { whole, after } = sentenceOf(text);
  const isMarked = SPECIAL_CAPTION.test(text.unit.caption);
  const isNear = own && !link.provision && Math.abs(baseNumber(text.unit.num) - baseNumber(place.unit.num)) <= 1;
  if (IN_PASSING.test(after) && !isNear) return 0;
  const isStanding = own && link.provision > 0 && leadOf(text)?.text.includes('当分の間');
  if (isStanding && isMarked) return 5;
  if (exempts(whole) && (own || law.title.startsWith(title))) return 9;
  if (isMarked && (own || /^[^、。]{0,40}は、|^[^。]*を適用する。/.test(after))) return 7;
  return own && whole.includes('を履行したものとみなす') ? 11 : 0;
}

/** A new figure matters. Most other rereadings only fit a cross-reference or an office to another scheme. */
function scoreOfRereading(text: RuleText): number {
  const replacements = replacementsOf(text);
  const { whole } = sentenceOf(text);
  if (changesFigure(text)) return 5;
  const isAmongMany = (whole.match(CITATION)?.length ?? 0) >= MANY_CITATIONS;
  if (replacements.length === 0) return isAmongMany ? -8 : 0;
  return replacements.every(({ to }) => /第[一二三四五六七八九十百千]+[条項]/.test(to)) ? -22 : isAmongMany ? -8 : -3;
}

/** Age lowers a rule that only divides old cases from new; an end lowers any. `words` are those of the place. */
export function scoreOfTerm(
  rule: Pick<Rule, 'term' | 'address'> & { text: RuleText },
  { day, isEdited }: Ranking,
  words: () => string,
): number {
  const { term, text } = rule;
  const yearsSince = (then: string): number => Math.max(0, daysBetween(then, day) / 365) || 0;
  if (term.state === 'ended') return term.until && yearsSince(term.until) < 1 ? -19 : -60;
  const amendLawNum = amendLawNumOf(rule);
  const latest = term.window?.latest;
  const began = term.from ?? (latest && latest < day ? latest : term.since);
  const age = yearsSince(began ?? `${yearOfLawNum(amendLawNum ?? text.statute.lawNum)}-07-01`);
  const about = text.unit.caption + sentenceOf(text).whole;
  const isOpenEnded = leadOf(text)?.text.includes('当分の間') || UNTIL_CHANGED.test(about);
  const isOfItsDay = text.unit.provision > 0 && !term.until && !isOpenEnded && /経過|[新旧][一-鿿]*法/.test(about);
  const isUnsure = term.state === 'unknown' && term.kind === 'period' && !isOpenEnded;
  if (!isUnsure && (term.kind === 'cutover' || isOfItsDay)) {
    // Under an article that counts ten years, older cases last ten years.
    const counted = [...(SOON_OVER.test(about) ? '' : words()).matchAll(YEARS)].map(
      ([, years = '']) => parseNumeral(years) ?? 0,
    );
    const span = Math.max(FADES.find(([pattern]) => pattern.test(sentenceOf(text).whole))?.[1] ?? 1, ...counted);
    return -(isEdited ? 9 : 3) - Math.min(50, (FADED * age) / span);
  }
  const passedOver = isEdited ? -10 : 0;
  if (isUnsure) return passedOver - 8 - Math.min(40, age * 3);
  return passedOver - (term.state === 'upcoming' ? 3 : 0) - (amendLawNum ? Math.min(10, age / 4) : 0);
}
