// What one delegation leaves to an order, read from the words around it.

import { covers } from '../../citations/places.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { shareIn } from '../../citations/relations/numbering.ts';
import type { Citation, Delegation, Target } from '../../citations/types.ts';
import type { Place } from '../../law/address/address.ts';
import { findArticleOrParagraphs } from '../../law/address/find.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { keptReader } from './reader.ts';

export interface Matter {
  delegation: Delegation;
  place: Place;
  /** The delegating sentence, or the bracket that holds the delegation. */
  sentence: string;
  /** The words before and after the delegation's own. */
  before: string;
  after: string;
  /** The article's caption, the words that introduce the item, and the whole passage. */
  context: string;
  /** Whom the sentence is about, if it names them: 特定自動運行実施者. */
  subject: string;
  /** The thing to be fixed (政令で定める規模). Empty where it is a manner, or has no name of its own. */
  noun: string;
  /** For …に関し必要な事項は、政令で定める: the words that say what about. */
  topic: string | undefined;
  /** …に関し必要な事項は、政令で定める. */
  isCatchAll: boolean;
  inProviso: boolean;
  inFirstSentence: boolean;
  /** The citations of the same law in the delegating sentence. */
  citations: Target[];
  /** The provision cited just before the delegation's words. */
  speaksOf: Target | undefined;
  /** It stands in another provision's words that a 読み替え replaces. */
  isReplaced: boolean;
}

const WORD = '[一-鿿ァ-ー]';
const WORDS = new RegExp(`${WORD}{2,}`, 'g');
const CATCH_ALL =
  /(?:必要な(?:事項|手続|細[目則]|経過措置)|その他[^、]*事項|の手続|に関する細[目則])(?:について)?は、$/;
const FILLER =
  /^.*(?:ほか|[のも]の?外)、|に?(?:関し|関して|ついて)?、?必要な[一-鿿]+|当該|その他|規定|事項|[前次同]?第?[一二三四五六七八九十百千各]*[条項号](?![一-鿿])/g;
/** Said of any topic, and seldom by the order that deals with it. */
const ANY_SIDE = /の(?:手続|執行|実施)|に関する細[目則]/g;
export const NEAR_CHARS = 14;
const RETOLD_CHARS = 8;
const SAME_WORD = 0.7;
const MANNER = /^(?:方法|方式|手続|基準|様式|区分)$/;

export function mattersIn(statute: Statute, unit: Unit): Matter[] {
  const passages = passagesOf(statute.node(unit));
  const { delegations, citations } = keptReader(statute).read(unit, passages);
  return delegations.map((delegation) => matterOf(delegation, unit, passages, citations));
}

/** 第三条第二項の政令で定める基準 delegates nothing itself: it speaks of what that provision of `statute` delegates. */
export function matterCited(statute: Statute, { speaksOf, delegation, after }: Matter): Matter | undefined {
  const unit = speaksOf && findArticleOrParagraphs(statute, speaksOf);
  if (!speaksOf || !unit) return undefined;
  return mattersIn(statute, unit)
    .filter(
      (one) =>
        one.delegation.raw === delegation.raw && covers(speaksOf, { ...one.place, article: unit.num || undefined }),
    )
    .sort((a, b) => sharedStart(b.after, after) - sharedStart(a.after, after))[0];
}

/** A penalty retells the duty that it cites, delegation and all. */
export function matterRepeated(statute: Statute, { citations, delegation, before, after }: Matter): Matter | undefined {
  if (before.length < RETOLD_CHARS || !after) return undefined;
  return citations
    .flatMap((target) => {
      const unit = findArticleOrParagraphs(statute, target);
      return (unit ? mattersIn(statute, unit) : []).filter(({ place }) =>
        covers(target, { ...place, article: place.unit.num || undefined }),
      );
    })
    .find(
      (one) =>
        one.delegation.raw === delegation.raw &&
        one.before.endsWith(before.slice(-RETOLD_CHARS)) &&
        one.after.startsWith(after.slice(0, 2)),
    );
}

function matterOf(
  delegation: Delegation,
  unit: Unit,
  passages: readonly Passage[],
  citations: readonly Citation[],
): Matter {
  const { paragraph, item, subitems } = delegation;
  const place = { unit, paragraph, item, subitems };
  const text = passages[delegation.passage]?.text ?? '';
  const split = splitBrackets(text);
  const point = split.pointAt(delegation.start) ?? { level: split.main, at: delegation.start };
  // 権限（政令で定めるものを除く。） is about what stands before the bracket.
  const from = point.at === 0 ? (point.level.outer ?? point) : point;
  const before = from.level.text.slice(0, from.at).split('。').at(-1) ?? '';
  const after = point.level.text.slice(point.at + delegation.raw.length).split('。')[0] ?? '';
  let outermost = point;
  while (outermost.level.outer) outermost = outermost.level.outer;
  const lead = passages.find(({ paragraph, role }) => role === 'body' && paragraph === delegation.paragraph)?.text;
  const noun = new RegExp(`^${WORD}+`).exec(after.replace(/又は|及び|若しくは|並びに/, '、'))?.[0] ?? '';
  const adjoining = citations.find(
    ({ passage, end }) =>
      passage === delegation.passage && /^(?:の|に規定する|の規定に基づく)$/.test(text.slice(end, delegation.start)),
  )?.target;
  return {
    delegation,
    place,
    before,
    after,
    sentence: before + after,
    context: withoutKana(place.unit.caption + (delegation.item ? lead : '') + text),
    subject: new RegExp(`^[^、]*?(${WORD}{3,})は、`).exec(split.main.text)?.[1] ?? '',
    noun: MANNER.test(noun) ? '' : noun,
    topic: !after && before.endsWith('は、') ? before.replace(FILLER, '、') : undefined,
    isCatchAll: CATCH_ALL.test(before),
    citations: citations.flatMap(({ passage, target, start, end }) => {
      const between = split.main.text.slice(split.pointAt(end)?.at, outermost.at);
      const isBefore =
        passage === delegation.passage && start < delegation.start && split.pointAt(end)?.level === split.main;
      return isBefore && target?.law.kind === 'self' && !between.includes('。') ? target : [];
    }),
    speaksOf: adjoining,
    isReplaced: /^[^「」]*」とある/.test(text.slice(delegation.end)),
    inFirstSentence: !split.main.text.slice(0, outermost.at).includes('。'),
    inProviso: /。(?:ただし|但し)、/.test(split.main.text.slice(0, outermost.at)),
  };
}

/** With 届出 beside 届け出 and 取消 beside 取り消, as captions spell them. */
export const withoutKana = (text: string): string =>
  `${text}、${text.replace(/(?<=[一-鿿])[いけりしきちみ](?=[一-鿿])/g, '')}`;

export const headed = ({ headings, caption }: Unit): string => headings.map(({ title }) => title).join('、') + caption;

/** Word by word, so that a long name does not outweigh what is said of it: 無人航空機の登録. */
export function wordShare(words: string, text: string): number {
  const all = [...new Set(words.match(WORDS))];
  return all.length > 0 ? all.filter((word) => shareIn(word, text) >= SAME_WORD).length / all.length : 1;
}

/** A topic may list several things, of which one is enough. */
export function isOnTopic(topic: string, text: string): boolean {
  const things = topic
    .replace(ANY_SIDE, '')
    .split(/、|及び|並びに|又は/)
    .filter((thing) => thing.match(WORDS));
  return things.length === 0 || things.some((thing) => wordShare(thing, text) > 0.5);
}

/** From 0 to 1; two characters in common, the length of most nouns, already give half. */
export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < NEAR_CHARS && a[length] && a[length] === b[length]) length++;
  return length / (length + 2);
}
