// Which paragraphs of an order answer one delegation, and how surely.
import { scanDelegations } from '../../citations/delegations.ts';
import { issuerFits } from '../../citations/issuers.ts';
import { parseSubitems } from '../../citations/parse-address.ts';
import { covers } from '../../citations/places.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { shareIn } from '../../citations/relations/numbering.ts';
import type { Delegation, Target } from '../../citations/types.ts';
import type { Place } from '../../law/address/address.ts';
import { kanjiLabel } from '../../law/numbering.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import type { Citing } from '../../source/links.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

export interface Implementation {
  law: Citing['law'];
  statute: Statute;
  unit: Unit;
  passage: Passage;
  /** Where the citation of the delegating provision starts in the passage. */
  start: number;
  /** The spec's `Implementer` says what each means. */
  basis: 'wording' | 'citation' | 'caption' | 'catch_all' | 'enacting_statement';
  /** Only for ordering. */
  score: number;
}

/** What one delegation leaves to an order. */
export interface Matter {
  delegation: Delegation;
  /** Where the matter is delegated: elsewhere, for 第三条第二項の政令で定める基準. */
  place: Place;
  order: Citing['law'] | undefined;
  /** The delegating law's. */
  title: string;
  /** The delegating sentence. */
  sentence: string;
  /** The words before and after the delegation's own. */
  before: string;
  after: string;
  /** …に関し必要な事項は、政令で定める. */
  isCatchAll: boolean;
}

interface Candidate extends Omit<Implementation, 'basis' | 'score'> {
  end: number;
  target: Target;
  /** It is about the cited provision, which it does not just mention. */
  isTopic: boolean;
  /** The delegation that it repeats after the citation, with the words around that. */
  echo: (Pick<Delegation, 'instrument' | 'issuers'> & { before: string; after: string }) | undefined;
}

// 第九条において準用する法第五条の政令で定める… implements article 9, and so does 第九条の政令で定める法第五条の届出.
const APPLIED_ELSEWHERE = /(?:準用する|読み替えて適用(?:する|される)|読み替えられた|令で定める)$/;
const CATCH_ALL = /(?:必要な(?:事項|手続|細[目則]|経過措置)|その他[^、]*事項)(?:について)?は、$/;
const NEAR_CHARS = 14;
/** What each sign adds to a candidate's score. Likeness of words adds up to 1 for each comparison. */
const SCORE = {
  wording: 10,
  ownOrder: 3,
  topic: 1.5,
  exactPlace: 1.5,
  sameProvisionKind: 2,
  caption: 5,
  wholeOrder: 4,
};
const SAME_CAPTION = 0.7;
const SAME_WORDS = 0.4;

export function matterOf(
  delegation: Delegation,
  place: Place,
  passages: readonly Passage[],
  { title, order }: Pick<Matter, 'title' | 'order'>,
): Matter {
  const text = passages[delegation.passage]?.text ?? '';
  const split = splitBrackets(text);
  const point = split.pointAt(delegation.start) ?? { level: { text }, at: delegation.start };
  const before = point.level.text.slice(0, point.at).split('。').at(-1) ?? '';
  const after = point.level.text.slice(point.at + delegation.raw.length).split('。')[0] ?? '';
  return {
    delegation,
    place,
    title,
    order,
    before,
    after,
    sentence: before + after,
    isCatchAll: CATCH_ALL.test(before),
  };
}

export function candidatesIn(citings: readonly Citing[]): Candidate[] {
  return citings.flatMap(({ law, own, link, open }): Candidate[] => {
    if (own || law.num.includes('法律') || link.relation === 'penalty') return [];
    const { statute, unit, passages } = open();
    const { start, end } = link;
    const passage = passages[link.passage];
    if (passage && unit.kind === 'enactment')
      return [{ law, statute, unit, passage, start, end, target: link.target, isTopic: false, echo: undefined }];
    if (passage?.role !== 'body' || APPLIED_ELSEWHERE.test(passage.text.slice(Math.max(0, start - 12), start)))
      return [];
    const split = splitBrackets(passage.text);
    const point = split.pointAt(end);
    if (point?.level !== split.main) return [];
    // The graph keeps no sub-items.
    const written =
      link.target.item && /号(?:の[一二三四五六七八九十]+)*([ァ-ヺ][^号]*)$/.exec(passage.text.slice(start, end))?.[1];
    const subitems = written && !link.target.through ? parseSubitems(written) : undefined;
    const rest = split.main.text.slice(point.at).split(/は、|。/)[0] ?? '';
    const words = scanDelegations(rest)[0];
    const isFirstTopic = !passage.item && !/は、[^。]*$/.test(split.main.text.slice(0, point.at));
    const echo = words && { ...words, before: rest.slice(0, words.start), after: rest.slice(words.end) };
    const isTopic =
      link.relation === 'implementation' || (!passage.item && /^(?:[前後]段|本文|ただし書)?の規定により/.test(rest));
    // Further on in a sentence, 法第五条の政令で定める額 only uses what another paragraph has laid down.
    const repeated = isFirstTopic || link.relation === 'implementation' ? echo : undefined;
    return [{ law, statute, unit, passage, start, end, target: { ...link.target, subitems }, isTopic, echo: repeated }];
  });
}

/** An order that repeats the words of a delegation (法第五条の環境省令で定める…) has said which one it answers. */
export function byCitation(matter: Matter, candidates: readonly Candidate[]): Implementation[] {
  const { delegation, place, order } = matter;
  const { unit, paragraph, item, subitems } = place;
  const citing = candidates.filter(
    ({ law, target }) =>
      covers(target, { article: unit.num || undefined, paragraph, item, subitems }) &&
      // An order that went with one amendment cites the numbers of that day.
      (unit.provision || !law.title.includes('施行に伴う')),
  );
  const { instrument, issuers } = delegation;
  // An ordinance keeps the number of the ministries that first made it, whichever is its issuer now.
  const speakAsIssuer = new Set(
    candidates.flatMap(({ law, echo }) =>
      echo?.issuers.join() === issuers.join() && !law.num.includes('政令') ? law.id : [],
    ),
  );
  const madeUnder = citing.filter((one) => one.unit.kind === 'enactment').map(({ law }) => law.id);
  return citing.flatMap((candidate): Implementation[] => {
    const { law, target, echo, isTopic } = candidate;
    const fits = issuerFits(delegation, law.num) !== 'no' || (instrument === 'ordinance' && speakAsIssuer.has(law.id));
    const repeats = echo?.issuers.join() === delegation.issuers.join();
    if (repeats ? !(delegation.instrument === 'ordinance' ? !law.num.includes('政令') : fits) : !fits) return [];
    if (candidate.unit.kind === 'enactment') {
      // Its numbers are those of the day on which the order was made, so its title must fit too.
      const fit = shareIn(law.title.replace(/[政省府]?令$|規則$/, ''), matter.title + unit.caption + matter.sentence);
      const isWhole = law.id !== order?.id && fit >= SAME_CAPTION;
      return isWhole ? [{ ...candidate, basis: 'enacting_statement', score: SCORE.wholeOrder + fit }] : [];
    }

    const isOwn = law.id === order?.id || madeUnder.includes(law.id);
    const isExact = !target.through && (target.paragraph ?? 1) === paragraph && target.item === item;
    const score = likeness(matter, candidate) + (isExact ? SCORE.exactPlace : 0) + (isOwn ? SCORE.ownOrder : 0);
    // What answers an item is only a lead for the words that introduce the items.
    if (target.item && !item) return isOwn && isTopic && !repeats ? [{ ...candidate, basis: 'citation', score }] : [];
    if (repeats && echo) return [{ ...candidate, basis: 'wording', score: score + echoScore(matter, echo) }];
    // A list of the powers that a minister hands down cites much of the Act.
    if (candidate.unit.caption.includes('権限の委任') && !matter.sentence.includes('委任')) return [];
    if (!regulates(matter, candidate)) return [];
    const isAside = !!target.through || !candidate.unit.provision !== !unit.provision;
    const isOnMatter = isTopic && (!order || shareIn(candidate.unit.caption, matter.sentence) >= SAME_CAPTION);
    const isLead = echo?.instrument !== delegation.instrument && (isAside ? isOwn && isTopic : isOwn || isOnMatter);
    return isLead ? [{ ...candidate, basis: 'citation', score }] : [];
  });
}

/** A paragraph that cites the provision for something else of its own shows none of these signs. */
function regulates({ place, sentence, after }: Matter, { unit, passage, end }: Candidate): boolean {
  if (passage.item) return false;
  const following = splitBrackets(passage.text.slice(end)).main.text;
  const noun = /^[^、]{0,4}?(?:の|に規定する)([一-鿿]{2,})/.exec(following)?.[1] ?? '';
  const isApplication = following.slice(0, 20).includes('を受けようとする');
  const delegated = withoutKana(place.unit.caption + sentence);
  return (
    /^[^。]{0,80}?の規定によ[りる]|^において/.test(following) ||
    (noun !== '規定' && delegated.includes(noun) && (after.startsWith('ところ') || !isApplication)) ||
    shareIn(unit.caption, delegated) >= SAME_WORDS
  );
}

/** One paragraph may delegate several things: the words beside the delegation tell which. */
function echoScore({ before, after }: Matter, echo: NonNullable<Candidate['echo']>): number {
  if (after.startsWith('ところ') && !echo.after.startsWith('ところ')) return -SCORE.topic;
  // 防火対象物で政令で定めるもの is answered as 政令で定める防火対象物.
  const noun = after.startsWith('もの') ? shareIn(echo.after, before.slice(-2 * NEAR_CHARS)) / 2 : 0;
  const following = Math.max(noun, sharedStart(echo.after, after));
  return SCORE.wording + 2 * following + sharedStart(reversed(echo.before), reversed(before));
}

/**
 * The paragraphs about the provisions that a catch-all clause rounds off. Those that answer one of the article's own
 * `delegations` are left out, or come last if they only seem to.
 */
export function forCatchAll(
  matter: Matter,
  candidates: readonly Candidate[],
  delegations: readonly Delegation[],
): Implementation[] {
  const seemsToAnswer = ({ start, isTopic, target }: Candidate): boolean =>
    isTopic &&
    start < NEAR_CHARS / 2 &&
    target.article === matter.place.unit.num &&
    delegations.some(
      ({ paragraph, instrument }) => paragraph === target.paragraph && instrument === matter.delegation.instrument,
    );
  const taken = new Set(candidates.filter(seemsToAnswer).map(({ law, unit }) => `${law.id}/${unit.index}`));
  return candidates
    .filter(
      ({ law, echo, passage }) => law.id === matter.order?.id && !echo && passage.role === 'body' && !passage.item,
    )
    .map((one) => ({
      ...one,
      basis: 'catch_all',
      score: likeness(matter, one) - (taken.has(`${one.law.id}/${one.unit.index}`) ? SCORE.ownOrder : 0),
    }));
}

/** Articles that cite no other provision, and are captioned with what is delegated: （国税審判官の資格）. */
export function byCaption(matter: Matter, { law, statute }: OpenedLaw): Implementation[] {
  const { place, sentence, isCatchAll } = matter;
  const delegated = withoutKana(place.unit.caption + sentence);
  const words = sentence.replace(/^.*ほか、|必要な事項|当該/g, '');
  const ownArticle = kanjiLabel(place.unit.num || '1', '条');
  return statute.units.flatMap((unit): Implementation[] => {
    const { provision, caption } = unit;
    if (provision || place.unit.provision || !/[一-鿿]{2}.*[一-鿿]{2}/.test(caption)) return [];
    const inCaption = shareIn(caption, delegated);
    if (inCaption < SAME_CAPTION) return [];
    const passages = passagesOf(statute.node(unit));
    const passage = passages.find(({ role }) => role === 'body');
    const inText = shareIn(words, caption + passages.map(({ text }) => text).join());
    // One that opens with a citation answers the provision that it cites.
    const opening = /^.{0,40}?[法令](第.{0,60})/.exec(passage?.text ?? '')?.[1];
    const isElsewhere = opening && (opening.includes('令で定める') || !(isCatchAll || opening.startsWith(ownArticle)));
    if (!passage || isElsewhere || inText < SAME_WORDS) return [];
    return [{ law, statute, unit, passage, start: 0, basis: 'caption', score: SCORE.caption + inCaption + 2 * inText }];
  });
}

/** With 届出 beside 届け出 and 取消 beside 取り消, as captions spell them. */
const withoutKana = (text: string): string => `${text}、${text.replace(/(?<=[一-鿿])[けりしきち](?=[一-鿿])/g, '')}`;

function likeness({ place: { unit }, sentence, after }: Matter, candidate: Candidate): number {
  const { caption, provision } = candidate.unit;
  // 法第五条の規定による届出 answers …で定めるところにより届け出なければならない.
  const act = /^[^、]{0,4}の(?:規定による)?([一-鿿]{2,})/.exec(candidate.passage.text.slice(candidate.end))?.[1];
  const citations = candidate.passage.text.split('は、')[0]?.match(/第[^、第]+条/g)?.length ?? 1;
  return (
    (candidate.isTopic ? SCORE.topic : 0) +
    (!provision === !unit.provision ? SCORE.sameProvisionKind : 0) +
    (act && act !== '規定' && withoutKana(after).includes(act) ? SCORE.topic : 0) -
    // A paragraph on a long list of provisions says what they have in common.
    Math.min(citations, 8) / 4 +
    shareIn(sentence, caption + candidate.passage.text) +
    (caption ? shareIn(caption, sentence + unit.caption) : 0) -
    // An order lays a matter down before it builds on it.
    (candidate.passage.text.includes('前項の規定にかかわらず') ? 1 : 0) -
    (candidate.passage.paragraph ?? 1) / 10
  );
}

const reversed = (text: string): string => [...text.slice(-NEAR_CHARS)].reverse().join('');

/** From 0 to 1; two characters in common, the length of most nouns, already give half. */
function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < NEAR_CHARS && a[length] && a[length] === b[length]) length++;
  return length / (length + 2);
}
