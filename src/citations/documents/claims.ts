// Whether a caption or a quotation fits the provision that it stands beside.
import { memoize } from '../../cache.ts';
import type { Place } from '../../law/address/address.ts';
import { findParagraph } from '../../law/address/find.ts';
import { quotationKey } from '../../law/fold.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { childText, element, type LawNode } from '../../law/tree.ts';
import type { Claims } from './types.ts';

export interface Misfit {
  claim: 'caption' | 'quotation';
  claimed: string;
  /** False for a caption that may be the writer's own words for the article. */
  isSure: boolean;
  /** The article's own caption, or the one that it shares with those before it. */
  actual: string;
  /** The article that has the caption given. */
  bearer?: Unit;
}

const ELLIPSIS = /[…‥]+|・{2,}|\.{3,}|[（(〔［[][中前後]?略[）)〕］\]]|中略/;
const TERMS = /[\p{sc=Han}\p{sc=Katakana}ー]{2,}/gu;
// The share of a gloss's character pairs that the article must have for the gloss to be possible.
const SOME = 1 / 3;
// Captions end like this, and so do a writer's asides.
const EITHER = /(?:場合|とき|もの|関係|準用)$/;

export function misfitOf(statute: Statute, { unit, paragraph }: Place, claims: Claims): Misfit | undefined {
  const { caption = '', mayBeRemark, mayBePopularName, quotation } = claims;
  if (!caption && !quotation) return undefined;
  const unitNode = statute.node(unit);
  const node = (paragraph && findParagraph(unitNode, paragraph)) || unitNode;
  const actual = unit.caption || childText(node, 'ParagraphCaption') || sharedCaption(statute, unit);
  if (quotation && !isQuoted(quotation, spellingsOf(node)))
    return { claim: 'quotation', claimed: quotation, isSure: true, actual };

  const gloss = quotationKey(caption);
  if (!gloss || gloss === quotationKey(actual)) return undefined;
  const misfit = { claim: 'caption', claimed: caption, actual } as const;
  const isPart = quotationKey(actual).includes(gloss);
  const bearer =
    bearersIn(statute).get(`${unit.provision}/${gloss}`) ??
    (isPart ? undefined : bearersIn(statute).get(`${unit.provision}/${gloss}等`));
  // A shortened caption that is another article's whole caption may be meant as either.
  if (bearer) return { ...misfit, isSure: !isPart, bearer };
  // 不当表示の禁止 is 不当な表示の禁止.
  if (isPart || mayBeRemark || (actual && withoutKana(actual) === withoutKana(gloss))) return undefined;

  const names = quotationKey(actual + unit.headings.map(({ title }) => title).join(''));
  const terms = (caption.match(TERMS) ?? []).map(quotationKey);
  if (terms.length > 0 && terms.every((term) => names.includes(term))) return undefined;
  const [words = ''] = spellingsOf(unitNode);
  if (words.includes(gloss)) return undefined;
  const pairs = terms.flatMap((term) => Array.from({ length: term.length - 1 }, (_, at) => term.slice(at, at + 2)));
  const shared = pairs.filter((pair) => names.includes(pair) || words.includes(pair));
  const mayBeGloss = mayBePopularName || !actual || gloss.includes(quotationKey(actual)) || EITHER.test(gloss);
  return { ...misfit, isSure: !mayBeGloss && shared.length < SOME * pairs.length };
}

const withoutKana = (caption: string): string => quotationKey(caption).replace(/[ぁ-ゖ等]/g, '');

export function sharedCaption({ units }: Statute, unit: Unit): string {
  for (let before = units[unit.index - 1]; before; before = units[before.index - 1]) {
    if (before.provision !== unit.provision || before.headings.at(-1) !== unit.headings.at(-1)) break;
    if (before.caption) return before.caption;
  }
  return '';
}

/** Articles by provision and caption. The first of a caption wins. */
const bearersIn = memoize((statute: Statute) => {
  const articles = statute.units.filter(({ kind, caption }) => kind === 'article' && caption).reverse();
  return new Map(articles.map((unit) => [`${unit.provision}/${quotationKey(unit.caption)}`, unit]));
});

/** Word for word, but for marked omissions. */
function isQuoted(quotation: string, spellings: readonly string[]): boolean {
  const pieces = quotation.split(ELLIPSIS).map(quotationKey);
  return spellings.some((text) => {
    let from = 0;
    return pieces.every((piece) => {
      const at = text.indexOf(piece, from);
      from = at + piece.length;
      return at >= 0;
    });
  });
}

/** A provision's words as they may be copied: plain, with the numbers of its lines, and without its brackets. */
const spellingsOf = memoize((node: LawNode) => {
  const passages = passagesOf(element('', node));
  const whole = passages.map(({ text }) => text).join('');
  return [whole, passages.map(({ label, text }) => label + text).join(''), withoutBrackets(whole)].map(quotationKey);
});

function withoutBrackets(text: string): string {
  const shorter = text.replace(/（[^（）]*）/g, '');
  return shorter === text ? text : withoutBrackets(shorter);
}
