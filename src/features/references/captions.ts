// The article of an order that answers a delegation without citing it: （国税審判官の資格）.
import { covers } from '../../citations/places.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { shareIn } from '../../citations/relations/numbering.ts';
import { parseNum } from '../../law/numbering.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import type { OrderPassage } from './candidates.ts';
import { type Implementation, SAME_CAPTION, SAME_WORDS, SCORE } from './implementers.ts';
import { headed, isOnTopic, type Matter, withoutKana } from './matter.ts';
import { isBehind, type Orders } from './orders.ts';

const NUMBER = '[一二三四五六七八九十百千]+';
const OPENING = new RegExp(`^(.{0,60}?[法令）])(第${NUMBER}条(?:の${NUMBER})*)([^。]{0,50})`);
const OF_THE_ACT = new RegExp(`(?:(?<![一-鿿])法|「法」という。）)(第${NUMBER}条(?:の${NUMBER})*)`);
const NUMBERED = new RegExp(`^（法(第${NUMBER}条(?:の${NUMBER})*)(.*)`);
/** Words of any order's captions. */
const FORMAL = /方法|手続|様式|事項|申請|特例|等/g;
/** What is to be done in the manner that the order fixes: 請求する, 閲覧に供する. */
const ACT = /[一-鿿]{2}(?=を?(?:し[、なたて]|する|すべ|させ|行[うわい]|受け|命[ずじ]|求め)|に供)/g;
/** How many articles apart still count as near: in the order, and in the delegating law. */
const NEIGHBOURS = 2;
const NEAR_ARTICLES = 3;
const CLEARLY_CLOSER = 0.25;
const SAME_THING = 0.55;
const SHORT_CAPTION = 8;
const REPEATS_SENTENCE = 0.85;

export function byCaption(matter: Matter, { law, statute }: OpenedLaw, orders: Orders): Implementation[] {
  const { place, sentence, before, after, context, isCatchAll, topic, subject, noun } = matter;
  if (place.unit.provision) return [];
  const title = place.unit.caption || (place.unit.headings.at(-1)?.title.replace(/^\S+\s/, '') ?? '');
  // この節に定めるもののほか, with no article named.
  const isOpenEnded = isCatchAll && matter.citations.every(({ divisions }) => divisions);
  const delegated = withoutKana(place.unit.caption + sentence);
  const words = sentence.replace(/^.*ほか、|必要な事項|当該|規定|[前次同第][^、]{0,8}[条項号]/g, '、');
  const clause = `${before.split('、').at(-1)}、${after.replace(/^ところにより、?/, '').split('、')[0]}`;

  return statute.units.flatMap((unit): Implementation[] => {
    if (unit.provision || unit.kind !== 'article' || !/[一-鿿]{2}/.test(unit.caption)) return [];
    if (NUMBERED.test(unit.caption) && /に関する事項|令で定める/.test(unit.caption))
      return byNumberedCaption(matter, { law, statute, unit }, orders);
    const caption = /[一-鿿]{2}/.test(unit.caption.replace(FORMAL, ''))
      ? unit.caption.replace(FORMAL, '、')
      : unit.caption;
    const [inCaption, inTitle] = [shareIn(caption, delegated), shareIn(title, withoutKana(unit.caption))];
    if (inCaption < SAME_CAPTION && inTitle < SAME_CAPTION) return [];
    // The name of the party, or of what the whole law is about, is in many captions.
    const rest = caption
      .replace(subject, '、')
      .replace(/[一-鿿]{2,}/g, (word) => (orders.delegating.title.includes(word) ? '、' : word));
    if (topic === undefined && inTitle < SAME_CAPTION && !hasWordOf(rest, delegated)) return [];
    const passages = passagesOf(statute.node(unit));
    const text = withoutKana(unit.caption + passages.map((one) => one.text).join());
    const passage = likeliestParagraph(passages, words);
    if (!passage) return [];

    // One that opens with a citation answers the provision that it cites, unless that has been renumbered since.
    const opening = openingOf(passage.text.startsWith('前項') ? (passages[0] ?? passage) : passage, orders);
    const isOurs = opening?.cited?.index === place.unit.index;
    const isNamed = matter.citations.some(
      (target) => !!opening?.cited && covers(target, { article: opening.cited.num }),
    );
    const opener = caption + (splitBrackets(passage.text).main.text.split('は、')[0] ?? '');
    const hasMoved =
      isBehind(statute, orders) &&
      !isOurs &&
      (!opening?.cited ||
        shareIn(opener, withoutKana(textOf(orders.delegating.node(opening.cited)))) + CLEARLY_CLOSER <
          shareIn(opener, context));
    if (opening && !hasMoved && (opening.repeats || !(isOpenEnded || isOurs || isNamed))) return [];

    const isNear = isOurs || isNamed || standsNear(statute, unit, place.unit, orders);
    const inText = shareIn(words, text);
    const whole = headed(unit) + text;
    // Captions such as （変更の届出） recur for every kind of business.
    const isSameParty = subject ? shareIn(subject, whole) >= SAME_CAPTION : shareIn(clause, text) >= SAME_WORDS;
    const isSameCase =
      topic === undefined
        ? shareIn(noun, text) >= SAME_WORDS && (isNear || (isSameParty && shareIn(title, whole) >= SAME_WORDS))
        : isOnTopic(topic, whole) && (isNear || /[一-鿿]{2}/.test(topic.replace('適用', '')));
    // A thing that is to be fixed is named again where it is; a manner is told in new words.
    const least = topic !== undefined || after.startsWith('ところ') || !(noun || place.item) ? SAME_WORDS : SAME_THING;
    const isAlike =
      inCaption >= SAME_CAPTION
        ? Math.max(inText, isNear || caption.length > SHORT_CAPTION ? shareIn(clause, text) : 0) >= least &&
          (isNear || /[一-鿿]{2}.*[一-鿿]{2}/.test(unit.caption))
        : shareIn(words, withoutKana(passage.text)) >=
          (isOurs || isNamed || (isNear && title.length > SHORT_CAPTION) ? SAME_THING : REPEATS_SENTENCE);
    const isNamesake = Number(unit.caption === place.unit.caption);
    const score =
      SCORE.caption + isNamesake + shareIn(caption, context) + (inTitle + Number(isNear)) / 2 + 2 * inText - 1;
    return isSameCase && isAlike && speaksOfMatter(matter, unit, text)
      ? [{ law, statute, unit, passage, start: 0, basis: 'caption', score }]
      : [];
  });
}

const hasWordOf = (words: string, text: string): boolean =>
  /[一-鿿]{2}/.test(words) && shareIn(words, text) >= SAME_WORDS;

/** Like words are not enough: the article must be about the act, the exception or the list that is left to it. */
function speaksOfMatter({ place, before, after }: Matter, unit: Unit, text: string): boolean {
  if (after.startsWith('場合を除')) return /場合|例外|除外|特例|しない/.test(unit.caption);
  if (place.item && after === '事項' && /^(?:その他|前.{1,2}号に掲げる.{2}のほか、?)$/.test(before))
    return shareIn(place.unit.caption.replace(FORMAL, '、').replace('記載', '、'), headed(unit) + text) >= SAME_WORDS;
  const acts = after.startsWith('ところ') ? after.match(ACT) : null;
  return !acts || acts.some((act) => text.includes(act));
}

/** （法第十七条に関する事項）, or （法第二十条第一項の政令で定める法人） where the article has been renumbered since. */
function byNumberedCaption(
  { place, context, after, before }: Matter,
  article: Omit<OrderPassage, 'passage' | 'start'>,
  orders: Orders,
): Implementation[] {
  const { statute, unit } = article;
  const [, number = '', rest = ''] = NUMBERED.exec(unit.caption) ?? [];
  const cited = orders.delegating.article(0, parseNum(number, '条') ?? '');
  const isOurs = cited?.index === place.unit.index;
  const thing = /令で定める(.+)）/.exec(rest)?.[1];
  const isSameThing = !!thing && (after.startsWith(thing) || (after.startsWith('もの') && before.includes(thing)));
  if (isOurs ? !rest.startsWith('に関する') : !isSameThing || !isBehind(statute, orders)) return [];
  const passage = passagesOf(statute.node(unit)).find(({ role }) => role === 'body');
  const words = splitBrackets(passage?.text ?? '').main.text.replace(/^.*?は、/, '');
  const theirs = cited ? shareIn(words, textOf(orders.delegating.node(cited))) : 0;
  const hasMoved =
    (words.match(/[一-鿿]/g)?.length ?? 0) > SHORT_CAPTION &&
    shareIn(words, context) >= Math.max(SAME_CAPTION, theirs + CLEARLY_CLOSER);
  return passage && (isOurs || hasMoved)
    ? [{ ...article, passage, start: 0, basis: 'caption', score: SCORE.caption }]
    : [];
}

/** The first, unless another is much more like the delegating sentence. */
function likeliestParagraph(passages: readonly Passage[], words: string): Passage | undefined {
  const fit = ({ text, paragraph }: Passage): number => shareIn(words, text) + (paragraph === 1 ? SAME_WORDS : 0);
  return passages.filter(({ role, item }) => role === 'body' && !item).sort((a, b) => fit(b) - fit(a))[0];
}

function openingOf({ text }: Passage, { delegating }: Orders): { cited?: Unit; repeats: boolean } | undefined {
  const [, name = '', article, rest = ''] = OPENING.exec(text) ?? [];
  // 地方自治法（昭和二十二年法律第六十七号）第二百五十二条の十九 is another law's.
  if (!article || (/[一-鿿]法(?:（[^（）]*）)?$/.test(name) && !name.includes(delegating.title))) return undefined;
  return { cited: delegating.article(0, parseNum(article, '条') ?? ''), repeats: rest.includes('令で定める') };
}

/** An order follows its law from front to back, so the articles around one show which part of the law it serves. */
function standsNear(order: Statute, unit: Unit, delegating: Unit, orders: Orders): boolean {
  return order.units.slice(Math.max(0, unit.index - NEIGHBOURS), unit.index + NEIGHBOURS + 1).some((neighbour) => {
    const first = neighbour.kind === 'article' && passagesOf(order.node(neighbour))[0];
    const num = first && parseNum(OF_THE_ACT.exec(first.text)?.[1] ?? '', '条');
    const cited = num ? orders.delegating.article(0, num) : first && openingOf(first, orders)?.cited;
    return !!cited && Math.abs(cited.index - delegating.index) <= NEAR_ARTICLES;
  });
}
