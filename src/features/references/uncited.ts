// What answers a delegation without citing it: the paragraphs that a catch-all clause rounds off, or a whole order.
import { issuerFits } from '../../citations/issuers.ts';
import { covers } from '../../citations/places.ts';
import { shareIn } from '../../citations/relations/numbering.ts';
import { passagesOf } from '../../law/passages.ts';
import { textOf } from '../../law/tree.ts';
import type { Relative } from '../../source/names/related-laws.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import type { Candidate } from './candidates.ts';
import { type Implementation, likeness, SAME_CAPTION, SAME_WORDS, SCORE } from './implementers.ts';
import { headed, isOnTopic, type Matter, withoutKana, wordShare } from './matter.ts';
import { isBehind, type Orders } from './orders.ts';

const OPENING_CHARS = 7;
const MIN_TOPIC_CHARS = 3;
const TELLING_CHARS = 8;
const SAME_TITLE = 0.6;
const TITLE_FORMULA =
  /^法|^人事院規則|[一-鿿]*令で定める|等|関係|に基づく|に関する|を?(?:定める|指定する)|[政省府命]?令$|(?:施行)?規則$/g;

/**
 * The paragraphs about the provisions that a catch-all clause rounds off. Those that answer one of the article's other
 * delegations, its `rivals`, are left out, or come last if they only seem to.
 */
export function forCatchAll(
  matter: Matter,
  rivals: readonly Matter[],
  candidates: readonly Candidate[],
  orders: Orders,
): Implementation[] {
  const { delegation, place, topic = '' } = matter;
  const seemsToAnswer = ({ start, isTopic, target }: Candidate): boolean =>
    isTopic &&
    start < OPENING_CHARS &&
    target.article === place.unit.num &&
    rivals.some(
      (rival) => rival.place.paragraph === target.paragraph && rival.delegation.instrument === delegation.instrument,
    );
  const taken = new Set(candidates.filter(seemsToAnswer).map(({ law, unit }) => `${law.id}/${unit.index}`));
  return candidates.flatMap((one): Implementation[] => {
    const { law, statute, unit, passage, echo } = one;
    const isOwn = law.id === orders.own?.id;
    const isOrder = isOwn || (orders.ids.has(law.id) && issuerFits(delegation, law.num) !== 'no');
    if (
      !isOrder ||
      echo ||
      one.target.divisions ||
      passage.role !== 'body' ||
      passage.item ||
      unit.kind === 'enactment'
    )
      return [];
    const text = withoutKana(headed(unit) + passage.text);
    const isDoubtful = !isOwn || isBehind(statute, orders);
    if (isDoubtful && !isOnTopic(topic, text)) return [];
    const against = (taken.has(`${law.id}/${unit.index}`) ? SCORE.ownOrder : 0) + (isOwn ? 0 : 1);
    const aside = !unit.provision === !place.unit.provision ? 0 : SCORE.ownOrder;
    return [
      { ...one, basis: 'catch_all', score: likeness(matter, one) + 3 * wordShare(topic, text) - against - aside },
    ];
  });
}

/** Orders that say they are made under the article. They keep the numbers of that day, so the title must fit too. */
export function byEnactment(matter: Matter, candidates: readonly Candidate[], orders: Orders): Implementation[] {
  const { delegation, place, sentence, topic } = matter;
  const article = place.unit.num || undefined;
  return candidates.flatMap((one): Implementation[] => {
    const { law, unit, target } = one;
    if (unit.kind !== 'enactment' || law.id === orders.own?.id || issuerFits(delegation, law.num) === 'no') return [];
    if (target.appendix || (!place.unit.provision && law.title.includes('施行に伴う'))) return [];
    const name = law.title.replace(/[政省府]?令$|規則$/, '');
    const fit = shareIn(name, orders.delegating.title + place.unit.caption + sentence);
    // 特許登録令, for 登録に関して必要な事項, whichever paragraph that was at the time.
    const isNamedFor =
      !!topic && /[一-鿿]{2}/.test(topic) && wordShare(topic, name.replace(orders.delegating.title, '')) === 1;
    if (isNamedFor) return [{ ...one, basis: 'enacting_statement', score: SCORE.wording }];
    return fit >= SAME_CAPTION && covers(target, { ...place, article })
      ? [{ ...one, basis: 'enacting_statement', score: SCORE.wholeOrder + fit }]
      : [];
  });
}

/** The order of the law that is named for the matter: 一般国道の指定区間を指定する政令, 電気用品安全法関係手数料令. */
export function orderNamedFor(
  { delegation, place, context: passage, sentence, inProviso }: Matter,
  family: readonly Relative[],
  title: string,
): string | undefined {
  // A proviso or an item delegates something other than what the main sentence is about.
  const context = inProviso || place.item ? sentence : passage;
  const named = family.flatMap(({ law, relation }) => {
    if (relation !== 'subordinate_order' || law.repeal || issuerFits(delegation, law.num) === 'no') return [];
    const name = law.title.replace(title.replace(/法$/, ''), '').replace(TITLE_FORMULA, '、');
    const head = name.match(/[一-鿿]{2,}/g)?.at(-1) ?? '';
    const share = /[一-鿿]{3}/.test(name) && shareIn(name, title) < SAME_WORDS ? shareIn(name, context) : 0;
    const isNamed = share >= SAME_TITLE && context.includes(share >= SAME_CAPTION ? head.slice(-2) : head);
    return isNamed ? { id: law.id, fit: share * name.length } : [];
  });
  return named.sort((a, b) => b.fit - a.fit)[0]?.id;
}

/** One thing that is to be fixed fills a whole order only if the title says so. */
export const isWholeAnswer = ({ noun, after }: Matter, title: string): boolean =>
  after.startsWith('もの')
    ? /を(?:定める|指定する)/.test(title)
    : shareIn(noun.split('ノ')[0] ?? '', title) >= SAME_WORDS;

/**
 * The last resort for …に関し必要な事項: the order's chapter or article that is headed with the topic, or the
 * paragraph that borrows another order's rules for it.
 */
export function byTopic({ topic = '', place }: Matter, { law, statute }: OpenedLaw): Implementation[] {
  const words = topic.replace(/^.*、する/, '').replace(/(?:については|は)?、/g, '');
  if (place.unit.provision || words.length < MIN_TOPIC_CHARS) return [];
  for (const unit of statute.units.filter(({ provision, kind }) => !provision && kind === 'article')) {
    const isHeaded =
      unit.headings.some(({ title }) => title.endsWith(words)) ||
      (words.length >= TELLING_CHARS && unit.caption.endsWith(`${words}）`));
    const passage = passagesOf(statute.node(unit)).find(
      ({ role, text }) => role === 'body' && (isHeaded || text.includes(`${words}に準用する`)),
    );
    if (passage) return [{ law, statute, unit, passage, start: 0, basis: 'caption', score: SCORE.caption }];
  }
  return [];
}

/**
 * For a topic that lists sides of one thing (運行管理者試験の試験科目、受験手続その他…): the chapter that is headed with the
 * thing, a paragraph on its first side, or an article whose caption spells out what 前項の申請 stands for.
 */
export function byThing(
  { topic = '', before, place }: Matter,
  { law, statute }: OpenedLaw,
  orders: Orders,
): Implementation[] {
  const [, thing = '', side = ''] =
    /([一-鿿ァ-ー]{2,})(?:(?:及び|又は)[一-鿿]+)?(?:の([一-鿿]{2,}))?/.exec(topic) ?? [];
  if (place.unit.provision || !thing) return [];
  const article = withoutKana(textOf(orders.delegating.node(place.unit)));
  const isBorrowed = law.id === orders.own?.id && new RegExp(`^(?:前|第.)項の${thing}`).test(before);
  const isTelling = thing.length > MIN_TOPIC_CHARS;
  for (const unit of statute.units.filter(({ provision, kind }) => !provision && kind === 'article')) {
    const of = isBorrowed && new RegExp(`^（([一-鿿]{4,})の${thing}）`).exec(unit.caption)?.[1];
    const isHeaded =
      isTelling && before.includes('その他') && unit.headings.some(({ title }) => title.split(/\s/).at(-1) === thing);
    const passage = passagesOf(statute.node(unit)).find(
      ({ role, text }) =>
        role === 'body' &&
        (isHeaded ||
          (of && article.includes(`「${of}」`)) ||
          (isTelling && side && text.includes(`${thing}の${side}は、`))),
    );
    if (passage) return [{ law, statute, unit, passage, start: 0, basis: 'caption', score: SCORE.caption }];
  }
  return [];
}

/** この法律の実施のため必要な事項 is laid down by the whole of the law's own order. */
export const isForWholeLaw = ({ isCatchAll, before }: Matter): boolean =>
  isCatchAll && /この法律(?:の規定)?[のを](?:実施|施行)/.test(before) && !before.includes('経過措置');

/** Bodies of every kind are registered under two orders, which list their Acts in a table and cite no article. */
export const registrationOrders = ({ delegation, after }: Matter): string[] =>
  delegation.instrument === 'cabinet_order' && /^ところにより、?[^、]{0,6}登記/.test(after)
    ? ['組合等登記令', '独立行政法人等登記令']
    : [];

export const listsLaw = ({ statute }: OpenedLaw, lawNum: string): boolean =>
  statute.units.some((unit) => unit.kind === 'appendix' && textOf(statute.node(unit)).includes(lawNum));

export function wholeOrder({ law, statute }: OpenedLaw, score = SCORE.wording): Implementation[] {
  const unit = statute.units.find(({ kind }) => kind === 'enactment' || kind === 'article');
  const passage = unit && passagesOf(statute.node(unit))[0];
  return unit && passage ? [{ law, statute, unit, passage, start: 0, basis: 'enacting_statement', score }] : [];
}
