// Whether a 読み替え is for everyone. It is only if its sentence holds nothing but provisions, times and quotations.
import type { Passage } from '../../law/passages.ts';
import { N } from '../commencement/day-words.ts';
import type { Citation, Target } from '../types.ts';
import { type BracketLevel, splitBrackets } from './brackets.ts';

export interface GeneralRule {
  /** Rules whose wording it changes further: Aの規定により読み替えて適用するBの規定の適用については. */
  onTopOf: Target[];
  /** Rules that it sets aside: Aの規定にかかわらず. */
  despite: Target[];
}

const CITED = '◎';
const DATE = `(?:(?:昭和|平成|令和)${N}年|同年)(?:度|${N}月(?:${N}日)?)?`;
const DAY = `(?:${DATE}|同日|(?:この(?:法律|政令|省令)の施行の日|[一-鿿]{0,8}(?:施行|適用)日))(?:(?:から起算して|以後)${N}(?:年|月)を経過する日)?(?:の[前翌]日)?`;
const TIME = `(?:当分の間|(?:${DAY}から)?${DAY}まで(?:の間|の各年度)?|${DATE}(?:及び${DATE})?)(?:における|においては|に限り|は)?`;
const LAW_NAME = '(?:(?:この(?:法律|政令|省令)|第[一-鿿の]{2,8}の規定)による改正後の)?[一-鿿]{0,20}';
const PROVISION = `${LAW_NAME}${CITED}(?:まで|本文|ただし書|[前後]段|各号(?:列記以外の部分)?)*`;
const READ_AS = 'の規定により読み替え(?:られた|て適用(?:する|される))';
const PROVISIONS = `${PROVISION}(?:(?:、|及び|並びに|又は|${READ_AS})${PROVISION})*`;
const ASIDES = `(?:(?:${TIME}|${PROVISIONS}の規定にかかわらず)、?)*`;
const OPENING = new RegExp(
  `^${ASIDES}(?:${PROVISIONS}の規定の適用については、${ASIDES})?(?:(?:${PROVISIONS}(?:の規定)?|これらの規定)中、?「」|次の表の上欄に掲げる(?:同法の)?規定中同表の中欄に掲げる字句は、)`,
);
const SUBSTITUTIONS = new RegExp(
  `^(?:「」|とあるのは|とあり|それぞれ|とし|と|、|及び|又は|(?:${PROVISION}(?:の規定)?(?:中|、|及び|並びに)))*`,
);
const TABLE_END = /^(?:それぞれ)?同表の下欄に掲げる字句(?:とする|に読み替えるものとする)。$/;
const BY_PERIOD = new RegExp(
  `^次の表の上欄に掲げる(?:期間|年度)における${PROVISIONS}の規定の適用については、${PROVISION}中(?:「」とあるのは|同表の中欄に掲げる字句は)、(?:同表の上欄の区分に応じて?、?)?それぞれ同表の下欄に掲げる字句とする。$`,
);
const HARMLESS_BRACKET =
  /^(?:[^、。]{2,8}年(?:法律|政令)第[^、。]+号。?)?(?:以下[^「]*「」という。)?$|^[^。]*準用する場合を含む。$/;
/** Longer sentences are never this plain, and the patterns need not be tried on them. */
const MAX_CHARS = 2000;

/** `citations` are those of the passage that opens the rule's paragraph. Undefined unless the rule is general. */
export function generalRule({ text }: Passage, citations: readonly Citation[]): GeneralRule | undefined {
  const split = splitBrackets(text);
  const brackets = new Set<BracketLevel>();
  for (const { index } of text.matchAll(/（/g)) {
    const level = split.pointAt(index + 1)?.level;
    if (level?.outer?.level === split.main) brackets.add(level);
  }
  if ([...brackets].some((level) => !HARMLESS_BRACKET.test(level.text))) return undefined;

  const rule: GeneralRule = { onTopOf: [], despite: [] };
  let masked = '';
  let read = 0;
  for (const { start, end, target } of citations) {
    const [from, to] = [split.pointAt(start), split.pointAt(end)];
    if (from?.level !== split.main || to?.level !== split.main || from.at < read) continue;
    // An article of the amending law, which `LAW_NAME` takes as words.
    if (split.main.text.startsWith('の規定による改正後の', to.at)) continue;
    if (!target || target.version === 'old') return undefined;
    masked += split.main.text.slice(read, from.at) + CITED;
    read = to.at;
    const after = split.main.text.slice(read);
    if (after.startsWith('の規定により読み替え')) rule.onTopOf.push(target);
    else if (after.startsWith('の規定にかかわらず')) rule.despite.push(target);
  }
  masked += split.main.text.slice(read);

  if (masked.length > MAX_CHARS) return undefined;
  if (BY_PERIOD.test(masked)) return rule;
  const opening = OPENING.exec(masked)?.[0];
  if (!opening) return undefined;
  const rest = masked.slice(opening.length);
  const isPlain = opening.endsWith('「」')
    ? /^(?:する|読み替えるものとする)。$/.test(rest.replace(SUBSTITUTIONS, ''))
    : TABLE_END.test(rest);
  return isPlain ? rule : undefined;
}
