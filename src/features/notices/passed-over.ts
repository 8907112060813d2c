// In a law that the editors went through, which of the rules that they passed over can still earn a notice.
import { SHORT_RANGE, widthOf } from '../../citations/relations/bites.ts';
import { figuresIn } from '../../citations/relations/deciding-words.ts';
import { topicOf } from '../../citations/relations/numbering.ts';
import { SPECIAL_CAPTION } from '../../citations/relations/qualifying.ts';
import { leadOf, type RuleText, replacementsOf, sentenceOf } from '../../citations/relations/rule-text.ts';
import type { Link } from '../../citations/relations/types.ts';
import { daysBetween } from '../../law/dates.ts';
import { yearOfLawNum } from '../../law/identifiers.ts';
import type { Unit } from '../../law/statute.ts';
import { parsePlace } from '../editorial/entry.ts';
import type { SpecialRule } from '../editorial/special-rules.ts';
import { amendLawNumOf, type Rule } from './rule.ts';

/** Articles on public money, appointed bodies and the largest groups, by their captions and headings. */
const FEW_READERS =
  /国庫|交付金|拠出金|基金|積立金|指定[一-鿿]*機関|委員会$|通算|国際最低|多国籍|外国法人|国際出願|二以上の種別|日雇|特別清算|清算持分/;
const SETS_THE_SCOPE = /定義|適用範囲/;
const EXCLUDES = /適用の?除外/;
const EASES = /要しない|軽微|緩和|免除|除外/;
/** It adjusts a scheme that another 附則 or an earlier paragraph has set up. */
const SERVES_A_SCHEME = /^(?:この場合|ただし|前[一二三四五各]?項|第[一二三四五六七八九十]+項)|附則第/;
/** Private rights, whose older cases last for many years. */
const LASTS = /借地|賃貸借|抵当|債[権務]|時効|相続(?!財産)|遺[言贈]|保護期間/;
const KEEPS_OLD_LAW = /従前の例|適用しない/;
const DIVIDES_CASES = /(?:従前の例による|適用する|適用しない)。?$/;
const PAPERWORK = /申請|申立|届[出書]|調書|申告書|閲覧|の請求について|書面/;
/** For this long, returns, audits and disputes still turn on the old law. */
const RECENT_DAYS = 900;

/** `entries` are the editors' for the law being read. The other rules are only listed. */
export function isCommonNeed(rule: Rule, entries: readonly SpecialRule[], day: string): boolean {
  const { text, citing, place, own, term } = rule;
  if (!text || !citing || (own && text.unit.index === place.unit.index)) return true;
  const { link } = citing;
  if (isForFew(place.unit) || (own && isForFew(text.unit)) || FEW_READERS.test(rule.appliesTo ?? '')) return false;
  if (rule.isRelief) return EASES.test(text.unit.caption) || sentenceOf(text).after.startsWith('ただし書');
  if (term.kind === 'cutover' || term.kind === 'one_off') return isLiveChangeover(rule, text, entries, day);
  // An exclusion from a whole law or chapter would stand on every page of it.
  if (widthOf(link) > SHORT_RANGE && !term.until) return SETS_THE_SCOPE.test(place.unit.caption);
  if ((!text.unit.provision || term.until) && isChosenElsewhere(rule, entries))
    return link.override?.effect === 'overrides';
  if (link.relation === 'reread' && replacementsOf(text).length > 0) return replacesFigure(text) && !isForAScheme(text);
  return text.unit.provision > 0 ? isStandingException(text, link) : isPlainException(rule, text, link);
}

const isForFew = ({ caption, headings }: Unit): boolean =>
  FEW_READERS.test(caption) || headings.some(({ title }) => FEW_READERS.test(title));

/** Adding a condition that happens to hold a number does not count. */
const replacesFigure = (text: RuleText): boolean =>
  replacementsOf(text).some(({ from, to }) => to && figuresIn(from).some((one) => !figuresIn(to).includes(one)));

const isForAScheme = (text: RuleText): boolean =>
  (text.paragraph ?? 1) > 1 && SERVES_A_SCHEME.test(sentenceOf(text).whole);

/** The editors chose it for another article, so it is for many readers. */
function isChosenElsewhere({ law, address, text }: Rule, entries: readonly SpecialRule[]): boolean {
  const isSuppl = !!text?.unit.provision;
  return entries.some(({ ruleLawId, rule }) => {
    if (ruleLawId !== law.id) return false;
    const { suppl, article, paragraph = 1 } = parsePlace(rule.place);
    return !!suppl === isSuppl && article === address.article && paragraph === (address.paragraph ?? 1);
  });
}

/** It lies ahead, is recent and about more than paperwork, or keeps the old law for rights that last. */
function isLiveChangeover(rule: Rule, text: RuleText, entries: readonly SpecialRule[], day: string): boolean {
  const { state, from, since } = rule.term;
  const { whole } = sentenceOf(text);
  const began = from ?? since;
  if (state === 'upcoming') return true;
  if (began && daysBetween(began, day) < RECENT_DAYS && DIVIDES_CASES.test(whole)) return !PAPERWORK.test(whole);
  if (!KEEPS_OLD_LAW.test(whole) || whole.includes('税')) return false;
  if (LASTS.test(topicOf(text.unit.caption) ?? '')) return true;
  return (LASTS.test(whole) || whole.includes('契約')) && isOfNamedReform(rule, entries);
}

/** The editors chose another rule of the same 附則. */
function isOfNamedReform(rule: Rule, entries: readonly SpecialRule[]): boolean {
  const yearOf = (amendLawNum: string | undefined): number => (amendLawNum ? yearOfLawNum(amendLawNum) : 0);
  return entries.some(({ ruleLawId, rule: { place } }) => {
    const address = parsePlace(place);
    const isSameYear = yearOf(amendLawNumOf({ address })) === yearOf(amendLawNumOf(rule));
    return ruleLawId === rule.law.id && !!address.suppl && isSameYear;
  });
}

/** A 附則 that sets the article aside for everyone, for the time being or until a known day. */
function isStandingException(text: RuleText, link: Link): boolean {
  const { whole } = sentenceOf(text);
  const lasts = !!leadOf(text)?.text.includes('当分の間') || /までの間/.test(whole);
  return lasts && link.override?.effect === 'overrides' && !SERVES_A_SCHEME.test(whole);
}

/** The main point of its own article, and in the chapter of the place unless its caption announces it. */
function isPlainException({ own, place }: Rule, text: RuleText, link: Link): boolean {
  const { caption } = text.unit;
  if (!own) return !isForAScheme(text);
  const isNear = chapterOf(text.unit) === chapterOf(place.unit);
  if (EXCLUDES.test(caption)) return true;
  const isMainPoint = (text.paragraph ?? 1) === 1 && !SERVES_A_SCHEME.test(sentenceOf(text).whole);
  return isMainPoint && (isNear || (SPECIAL_CAPTION.test(caption) && link.relation === 'exception' && isAlone(text)));
}

const chapterOf = ({ headings }: Unit): string =>
  headings.flatMap(({ tag, num }) => (tag === 'Part' || tag === 'Chapter' ? num : [])).join();

/** It names one article, and is no list of what some scheme switches off. */
const isAlone = (text: RuleText): boolean => (sentenceOf(text).whole.match(/第[^条、]{1,6}条/g)?.length ?? 0) <= 1;
