// Rules that change how a provision applies without にかかわらず or 読み替え: they deem, exempt, void or limit.
import { matchesAt } from '../grammar/characters.ts';
import type { PassageContext } from './label.ts';
import type { CitationUse } from './roles.ts';

const EXEMPTS =
  '(?:と|支給|算入|適用|徴収|給付)しない|[をは、]行わない|含まない|罰しない|課さない|要しない|免除する|消滅する|支給を停止する|' +
  '無効とする|効力を(?:生じ|有し)ない|に限り、?適用する|なお従前の例による';
const DEEMS = 'みなす|看做ス|アリタルモノトス|みなして[^。]*適用する';
const CONTRACTS_OUT = '特約[^。、]{0,12}(?:してはならない|無効)|特約は、無効';

/** Every rule that this file finds holds one of these, or has a special caption. */
export const LIMITING_WORDS = new RegExp(`${EXEMPTS}|${DEEMS}|${CONTRACTS_OUT}|ことができない|当分の間`);
export const SPECIAL_CAPTION = /特例|特則|適用除外|暫定措置|の例外/;

const ending = (words: string): RegExp => new RegExp(`(?:${words})(?:ものとする)?。?$`);
const ENDS_EXEMPTING = ending(EXEMPTS);
const ENDS_LIMITING = ending(`${EXEMPTS}|${DEEMS}|ことができない`);
/** A citation that only says what a word means, or under which provision something else happened. */
const IN_PASSING = /(?:に規定する|に掲げる|の規定によ[りる]|において準用する)(?![^、。]{1,40}は、)/y;
const EASES_ITS_OWN_RULE = /^法第.*、(?:前|第.{1,2})項の規定にかかわらず、.*ことができる。$/;
const SPARED = /(?:の規定|の場合|に[^、。]{1,20})?を除[きく]/y;
const IS_DEEMED = /(?:の規定による|の|ノ)[^、。]{1,30}(?:(?:があ[つっ]た|を履行した)ものとみなす|アリタルモノトス)/y;
const AGAINST_CONTRACT = new RegExp(`(?:に規定する|の規定に)[^。]{0,80}?(?:${CONTRACTS_OUT})`, 'y');

export const exempts = (sentence: string): boolean => ENDS_EXEMPTING.test(sentence);

/** The sentence of `text` in which an offset lies. */
export function sentenceAt(text: string, at: number): string {
  const end = text.indexOf('。', at);
  return text.slice(text.lastIndexOf('。', at - 1) + 1, end < 0 ? undefined : end + 1);
}

/** What the provision demands is deemed done, or a contract may not depart from it. */
export const setsAside = ({ tail: { level, at } }: CitationUse): boolean =>
  matchesAt(IS_DEEMED, level.text, at) || matchesAt(AGAINST_CONTRACT, level.text, at);

/** Errs towards yes: how much such a rule matters is judged when it is read. */
export function qualifies({ citation, tail, secondHand }: CitationUse, context: PassageContext): boolean {
  const { main, leadIn, caption, part, isOrder } = context;
  const isOwn = citation.target?.law.kind === 'self';
  const outermost = tail.level === main ? tail : tail.level.outer;
  if (secondHand || outermost?.level !== main || matchesAt(SPARED, tail.level.text, tail.at)) return false;
  const sentence = leadIn ? sentenceAt(leadIn, 0) : sentenceAt(main.text, outermost.at);
  if (tail.level !== main) return isOwn && part === 'main' && !leadIn && exempts(sentence);
  const isStanding = part !== 'main' && (leadIn + main.text).includes('当分の間');
  if (isOwn && !isOrder) return ENDS_LIMITING.test(sentence) || isStanding || SPECIAL_CAPTION.test(caption);
  // An order that eases its own rule under an article eases the article.
  if (isOrder && !isOwn && !leadIn && part === 'main' && EASES_ITS_OWN_RULE.test(sentence)) return true;
  if (leadIn || matchesAt(IN_PASSING, main.text, tail.at)) return false;
  return ENDS_LIMITING.test(sentence) || isStanding || SPECIAL_CAPTION.test(caption);
}
