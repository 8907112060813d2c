import { type Passage, type Position, passagesOf } from '../law/passages.ts';
import type { Statute, Unit } from '../law/statute.ts';
import { type PlacedTerm, termsOfUnit } from './grammar/terms.ts';
import { holdsAt, scopeOf } from './scopes.ts';
import type { Definition } from './types.ts';

const MAX_TERM = 30;
const LOOK_AHEAD = 5000;
const WORD_START = /(?<![一-鿿ァ-ヺー])[一-鿿ァ-ヺ](?<!及|又|若|並|係|関|対)/g;
const NOUN = '(?:[一-鿿々ァ-ヺー・][れけしきみりいちてめえげ]?)+';
// Nouns and what joins them. A verb or a citation belongs to the sentence, not to the term.
const NOUN_PHRASE = new RegExp(
  `^(?!.の|金額に|.*[一二三四五六七八九十前同次][条項])${NOUN}(?:(?:の|に係る|に関する|又は|若しくは|及び)${NOUN})*$`,
);
const PLAIN_NOUN =
  /^(?:場合|事項|者|額|金額|日|期間|規定|部分|事由|数|残額|割合|方法|状態|行為|措置|物|時|旨|[一二三四五六七八九十百千]+[年月日])$/;
const POINTS_TO_ACT = /(?:[^一-鿿]法|「法」という。）)第[^。]{0,600}に規定する([^。]{1,2000})をいう。$/;
const BORROWS_TERMS = /用語(?:の意義)?は、?.{0,300}?(?:例による|と同一の意義|定めるところによる)/;

/** The terms that one unit defines, in text order. */
export function definitionsIn(statute: Statute, unit: Unit): Definition[] {
  const passages = passagesOf(statute.node(unit));
  return termsOfUnit(passages).flatMap((mark): Definition[] => {
    const { style, start, end, scopeWords, passage, index } = mark;
    const term = mark.quoted ? undefined : wholeTerm(mark, passages);
    if (!term) return [];
    const { paragraph, item, subitems } = passage;
    const scope = scopeOf(statute, unit, passage, scopeWords);
    // Unmarked, a cut inside 第四十五条 would read as another article.
    const cut = start > 0 && !'。（'.includes(passage.text.charAt(start - 1)) ? '…' : '';
    const words = passage.text.slice(start, end);
    const opensList = style === 'bracket' ? bracketOpensList(mark) : /[次左][のに]/.test(words);
    const text = cut + words + (opensList ? listUnder(passages, index) : '');
    return [{ term, style, unit, passage: index, paragraph, item, subitems, text, scope }];
  });
}

export const governs = ({ scope, unit: home }: Definition, unit: Unit, at: Partial<Position> = {}): boolean =>
  holdsAt(scope, home, unit, at);

/** Smaller for a definition that holds in fewer places, and so prevails over a wider one of the same term. */
export function breadthOf({ scope }: Definition): number {
  if (scope.reach !== 'places') return scope.reach === 'law' ? 4 : 3;
  if (scope.places.some(({ divisions }) => divisions)) return 2;
  return scope.places.every(({ paragraph }) => paragraph) ? 0 : 1;
}

/** 「X」とは、法第二条に規定するXをいう: an order takes over its Act's term unchanged. */
export function pointsToAct({ term, text }: Definition): boolean {
  const meant = POINTS_TO_ACT.exec(text)?.[1];
  return !!meant && meant.split(/、|又は|及び|若しくは/).includes(term);
}

/** The opening article, if any, in which an order says that it uses its Act's terms. */
export function borrowingClause(statute: Statute): Unit | undefined {
  return statute.units
    .slice(0, 6)
    .find((unit) => passagesOf(statute.node(unit)).some(({ text }) => BORROWS_TERMS.test(text) && !/各号/.test(text)));
}

/** In 次に掲げる場合には、X（…をいう。） the items are the sentence's, and no part of what X means. */
function bracketOpensList({ passage, start, end, nounEnd, meaningEnd }: PlacedTerm): boolean {
  const bracket = nounEnd ?? meaningEnd;
  const lead = passage.text.slice(start, bracket).replace(/（[^（）]*）/g, '');
  return /次に掲げる|(?:次の|当該)各号/.test(lead.replace(/^.*は、/s, '') + passage.text.slice(bracket, end));
}

/** 次に掲げるものをいう says nothing without the lines under it. */
function listUnder(passages: readonly Passage[], index: number): string {
  const depthOf = ({ item, subitems }: Passage): number => (item ? 1 + subitems.length : 0);
  const head = passages[index];
  if (!head) return '';
  let text = '';
  for (let at = index + 1, line = passages[at]; line && depthOf(line) > depthOf(head); line = passages[++at])
    text += `\n${line.label}　${line.text}`;
  return text;
}

/**
 * In 課税仕入れに係る消費税額（…をいう。以下同じ。） nothing marks where the term starts. It is the term that the bracket
 * borrows (…に規定するXをいう); else the longest noun phrase that the following text uses again; else the last noun, unless
 * that means nothing alone.
 */
function wholeTerm(
  { term, nounEnd, meaningEnd, passage, index, end }: PlacedTerm,
  passages: readonly Passage[],
): string | undefined {
  if (nounEnd === undefined) return term;
  const lead = passage.text.slice(Math.max(0, nounEnd - MAX_TERM), nounEnd).replace(/^.*[、。（）「」　]/s, '');
  const borrowed = /に規定する([^、。（）]+)$/.exec(passage.text.slice(nounEnd, meaningEnd))?.[1];
  if (borrowed && borrowed.length >= term.length && lead.endsWith(borrowed) && !PLAIN_NOUN.test(borrowed))
    return borrowed;
  const later = [
    passage.text.slice(end, end + LOOK_AHEAD),
    ...passages.slice(index + 1, index + 30).map(({ text }) => text),
  ];
  for (const { index: start } of lead.matchAll(WORD_START)) {
    const phrase = lead.slice(start).replace(/^当該|^他の(?=..)/, '');
    if (phrase.length > term.length && NOUN_PHRASE.test(phrase) && later.some((text) => text.includes(phrase)))
      return phrase;
  }
  return PLAIN_NOUN.test(term) ? undefined : term;
}
