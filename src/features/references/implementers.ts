// Which of the paragraphs that cite a provision answer one of its delegations, and how surely.
import { issuerFits } from '../../citations/issuers.ts';
import { covers } from '../../citations/places.ts';
import { splitBrackets } from '../../citations/relations/brackets.ts';
import { shareIn } from '../../citations/relations/numbering.ts';
import { textOf } from '../../law/tree.ts';
import type { Candidate, Echo, OrderPassage } from './candidates.ts';
import { type Matter, NEAR_CHARS, sharedStart, withoutKana } from './matter.ts';
import { isBehind, type Orders } from './orders.ts';

export interface Implementation extends OrderPassage {
  /** The spec's `Implementer` says what each means. */
  basis: 'wording' | 'citation' | 'caption' | 'catch_all' | 'enacting_statement';
  /** Only for ordering. */
  score: number;
}

/** What each sign adds to a candidate's score. Likeness of words adds up to 1 for each comparison. */
export const SCORE = {
  wording: 10,
  ownOrder: 3,
  otherOrder: 2,
  topic: 1.5,
  exactPlace: 1.5,
  sameProvisionKind: 2,
  caption: 5,
  wholeOrder: 4,
  namedOrder: 7,
};
export const SAME_CAPTION = 0.7;
export const SAME_WORDS = 0.4;
/** By this much another delegation must fit an echo better to take it. */
const CLEARLY_BETTER = 0.5;
const MANY_BORROWINGS = 3;
/** （法第五条第一項の書類の様式） is about what follows the numbers. */
const NUMBERED = /^（法第.*[条項号](?:の[一二三四五六七八九十]+)*(?=.*[一-鿿]{2})/;
const LATER_PARAGRAPH = 0.4;

const takesIn = ({ target, part }: Candidate, { place, inProviso, inFirstSentence }: Matter): boolean =>
  covers(target, { ...place, article: place.unit.num || undefined }) &&
  part !== (inProviso ? '本文' : 'ただし書') &&
  !(part === '後段' && inFirstSentence);

const repeats = ({ echo }: Candidate, { delegation }: Matter): boolean =>
  echo?.issuers.join() === delegation.issuers.join();

/**
 * An order that repeats the words of a delegation (法第五条の環境省令で定める…) has said which one it answers.
 * `rivals` are all the delegations of the article.
 */
export function byCitation(
  matter: Matter,
  rivals: readonly Matter[],
  candidates: readonly Candidate[],
  orders: Orders,
): Implementation[] {
  const { delegation, place } = matter;
  // An ordinance keeps the number of the ministries that first made it, whichever is its issuer now.
  const speakAsIssuer = new Set(candidates.flatMap((one) => (repeats(one, matter) ? one.law.id : [])));
  const fits = ({ law }: Candidate): boolean =>
    issuerFits(delegation, law.num) !== 'no' ||
    (delegation.instrument === 'ordinance' && speakAsIssuer.has(law.id) && !law.num.includes('政令'));
  // It repeats a delegation at a place that has none: the article has been renumbered inside since.
  const isAdrift = (one: Candidate): boolean =>
    repeats(one, matter) &&
    isBehind(one.statute, orders) &&
    !rivals.some((rival) => takesIn(one, rival) && (rival.place.item || !one.target.item));

  return candidates.filter(fits).flatMap((candidate): Implementation[] => {
    const { law, target, echo, unit } = candidate;
    // An order that went with one amendment cites the numbers of that day.
    if (unit.kind === 'enactment' || (!place.unit.provision && law.title.includes('施行に伴う'))) return [];
    const isExact = !target.through && (target.paragraph ?? 1) === place.paragraph && target.item === place.item;
    const standing = law.id === orders.own?.id ? SCORE.ownOrder : orders.ids.has(law.id) ? SCORE.otherOrder : 0;
    const score = likeness(matter, candidate) + (isExact ? SCORE.exactPlace : 0) + standing;
    if (!echo || !repeats(candidate, matter))
      return takesIn(candidate, matter) && isLead(matter, candidate, orders)
        ? [
            {
              ...candidate,
              basis: 'citation',
              score: score - (isAside(candidate) || onlyMentions(candidate) ? SCORE.ownOrder : 0),
            },
          ]
        : [];

    const fit = echoFit(matter, echo);
    const isBest = (among: readonly Matter[]): boolean =>
      among.every((rival) => !repeats(candidate, rival) || echoFit(rival, echo) < fit + CLEARLY_BETTER);
    if (!takesIn(candidate, matter)) {
      const hasMoved = standing > 0 && !target.item === !place.item && fit >= 1 && isAdrift(candidate);
      return hasMoved && isBest(rivals) && sharesCaption(matter, candidate)
        ? [{ ...candidate, basis: 'citation', score }]
        : [];
    }
    if (target.item && !place.item) return [];
    // With no item cited, it answers the words that introduce the items, if they fit as well.
    const isOfLeadIn = (rival: Matter): boolean =>
      !rival.place.item && takesIn(candidate, rival) && repeats(candidate, rival) && echoFit(rival, echo) >= fit;
    if (place.item && !target.item && rivals.some(isOfLeadIn)) return [];
    // What fixes the details of a procedure is a lead for its manner.
    if (matter.after.startsWith('ところ') && !echo.after.startsWith('ところ'))
      return isBehind(candidate.statute, orders) &&
        (namesStranger(matter, candidate) || !sharesCaption(matter, candidate))
        ? []
        : [{ ...candidate, basis: 'citation', score: score - SCORE.ownOrder }];
    if (!isBest(rivals.filter((rival) => takesIn(candidate, rival)))) return [];
    // A noun of one character has no pairs to share: 者, 額.
    const isOther = /^[一-鿿]$/.test(echo.after)
      ? !!matter.noun && !matter.noun.endsWith(echo.after)
      : shareIn(echo.after, matter.context) < SAME_WORDS;
    if (fit === 0 && isBehind(candidate.statute, orders) && isOther) return [];
    return [{ ...candidate, basis: 'wording', score: score + SCORE.wording + fit }];
  });
}

/** 法第五条第二項の規定により、同条第一項に規定する状況について…: it is about the provision that it cites first. */
export const isAside = ({ passage, start }: OrderPassage): boolean =>
  /法第[^、]+の規定によ[りる].*[、は]/.test(splitBrackets(passage.text.slice(0, start)).main.text);

/** It uses what another paragraph has laid down, or is one of many things for which rules are borrowed. */
function onlyMentions({ passage, end, echo }: Candidate): boolean {
  const { text } = splitBrackets(passage.text).main;
  const isUsed = !echo && /^(?:の|に規定する)[^、]{0,12}令で定める(?![^。]*準用する)/.test(passage.text.slice(end));
  return isUsed || (text.includes('準用する') && text.split('の規定は').length > MANY_BORROWINGS);
}

/** Whether a paragraph that cites the place without repeating the delegation may still answer it. */
function isLead(matter: Matter, candidate: Candidate, orders: Orders): boolean {
  const { place, sentence, noun, delegation } = matter;
  const { law, statute, unit, passage, target, isTopic, echo } = candidate;
  const isOrder = law.id === orders.own?.id || orders.ids.has(law.id);
  // What answers an item is only a lead for the words that introduce the items.
  if (target.item && !place.item)
    return isOrder && (isTopic || (!!target.through && unit.caption.includes(matter.after.slice(0, 2))));
  // A list of the powers that a minister hands down cites much of the Act.
  if (unit.caption.includes('権限の委任') && !sentence.includes('委任')) return false;
  // A 読み替え changes the provision, and fills in nothing that it leaves open.
  if (/の適用については、.*とあるのは/.test(passage.text) && !/読替え|読み替え|適用|特例/.test(sentence)) return false;
  // An article that is cited whole is cited for its first paragraph, unless the words show otherwise.
  const isFurtherOn = !target.paragraph && !target.item && (place.paragraph ?? 1) > 1;
  if (isFurtherOn && shareIn(unit.caption || passage.text, withoutKana(sentence)) < SAME_WORDS / 2) return false;
  if (echo?.instrument === delegation.instrument || !regulates(matter, candidate)) return false;
  if (place.subitems?.length && !target.item) return false;
  // The paragraph that introduces the items may be cited for anything.
  const isAboveItem = place.item && !target.item && !noun && !matter.after.startsWith('ところ');
  if (isAboveItem && shareIn(unit.caption || passage.text, matter.context) < SAME_CAPTION) return false;
  if (shareIn(noun, unit.caption + passage.text) < SAME_WORDS) return false;
  if (isBehind(statute, orders) && (namesStranger(matter, candidate) || !sharesCaption(matter, candidate)))
    return false;
  if (target.through || !unit.provision !== !place.unit.provision) return law.id === orders.own?.id && isTopic;
  return isOrder || (isTopic && (!orders.own || shareIn(unit.caption, sentence) >= SAME_CAPTION));
}

/** （帳簿の備付け）, where the article of that number now has no word of books. */
const namesStranger = ({ context }: Matter, { unit }: Candidate): boolean =>
  (unit.caption.match(/帳簿|名簿|台帳|機関|センター|手数料/g) ?? []).some((thing) => !context.includes(thing));

/** An old number is believed only where the order's article is visibly about what now bears that number. */
function sharesCaption({ place, context }: Matter, { unit, statute, passage, end }: Candidate): boolean {
  const thing = /^(?:の規定による|に規定する|の)([一-鿿]{4,})/.exec(passage.text.slice(end))?.[1];
  if (thing && !/(?:者|機関|法人|会|令|規則)$/.test(thing) && context.includes(thing)) return true;
  const following = splitBrackets(passage.text.slice(end)).main.text;
  if (/^（(?:通則|総則)）$/.test(unit.caption)) return shareIn(following.split('は、')[0] ?? '', context) >= SAME_WORDS;
  if (!unit.caption) return shareIn(place.unit.caption, withoutKana(textOf(statute.node(unit)))) >= SAME_WORDS / 2;
  const caption = unit.caption.replace(/法第.*定める|法?第[^の]+|申請|手続|方法|様式|事項|等/g, '、');
  return shareIn(caption, context) >= SAME_WORDS / 2;
}

/** A paragraph that cites the provision for something else of its own shows none of these signs. */
function regulates({ place, sentence, context, after }: Matter, { unit, passage, end, isListed }: Candidate): boolean {
  if (isListed) return true;
  const following = splitBrackets(passage.text.slice(end)).main.text;
  if (passage.item || (following.startsWith('において準用する') && !context.includes('準用'))) return false;
  const noun = /^[^、]{0,4}?(?:の|に規定する)([一-鿿]{2,})/.exec(following)?.[1] ?? '';
  const isApplication = following.slice(0, 20).includes('を受けようとする');
  return (
    /^[^。]{0,80}?の規定によ[りる]|^において|^に規定する場合に/.test(following) ||
    (noun !== '' && noun !== '規定' && context.includes(noun) && (after.startsWith('ところ') || !isApplication)) ||
    shareIn(
      unit.caption.replace(NUMBERED, '') || following.split('。')[0] || '',
      withoutKana(place.unit.caption + sentence),
    ) >= SAME_WORDS
  );
}

/** One paragraph may delegate several things: the words beside the delegation tell which. From 0 to 3. */
function echoFit({ before, after }: Matter, echo: Echo): number {
  // 防火対象物で政令で定めるもの is answered as 政令で定める防火対象物.
  const named = /[一-鿿ァ-ー]{2}/.test(echo.after) ? shareIn(echo.after, before) : Number(before.includes(echo.after));
  const following = Math.max(after.startsWith('もの') ? named / 2 : 0, sharedStart(echo.after, after));
  return 2 * following + sharedStart(reversed(echo.before), reversed(before));
}

export function likeness({ place: { unit }, sentence, after }: Matter, candidate: Candidate): number {
  const { caption, provision } = candidate.unit;
  const { text, paragraph = 1 } = candidate.passage;
  // 法第五条の規定による届出 answers …で定めるところにより届け出なければならない.
  const act = /^[^、]{0,4}の(?:規定による)?([一-鿿]{2,})/.exec(splitBrackets(text.slice(candidate.end)).main.text)?.[1];
  const topic = splitBrackets(text).main.text.split('は、')[0] ?? '';
  const citations = text.split('は、')[0]?.match(/第[^、第]+条/g)?.length ?? 1;
  const noun = /^[一-鿿ァ-ー]{2,}/.exec(after)?.[0];
  return (
    (candidate.isTopic ? SCORE.topic : 0) +
    (!provision === !unit.provision ? SCORE.sameProvisionKind : 0) +
    (act && act !== '規定' && withoutKana(after).includes(act) ? SCORE.topic : 0) +
    (noun && topic.endsWith(noun) ? SCORE.topic : 0) -
    // A paragraph on a long list of provisions says what they have in common.
    Math.min(citations, 8) / 4 +
    shareIn(sentence, caption + text) +
    (caption ? shareIn(caption, sentence + unit.caption) : 0) -
    // An order lays a matter down before it builds on it.
    (/項の規定にかかわらず|前条|ことができない。/.test(text) ? 1 : 0) -
    (paragraph > 1 && !candidate.echo ? LATER_PARAGRAPH : 0) -
    paragraph / 10
  );
}

const reversed = (text: string): string => [...text.slice(-NEAR_CHARS)].reverse().join('');
