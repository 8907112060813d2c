// The caption or quotation that a writer sets beside a citation.
import { matchAt } from '../grammar/characters.ts';
import type { Phrase } from '../grammar/phrase.ts';
import type { Around, Claims, DocumentCitation } from './types.ts';

const INNER = '(?:[^（）()《》【】「」\\n。]|[（(][^（）()\\n]{1,40}[）)]|「[^「」\\n]{1,40}」){2,100}';
const BRACKETED = new RegExp(` ?(?:[（(]{2}(${INNER})[）)]{2}|[（(《【](${INNER})[）)》】])`, 'y');
const AFTER_ARTICLE = /条(?:の[0-9０-９一二三四五六七八九十]+)*(?=[（(])/;
// What is said in brackets about a citation, as opposed to what its article is called.
const REMARK =
  /^(?:以下|注|※|現行?|旧|新|当時|[前後上下][述記掲]|ただし|但し?書|本文|[前後]段|柱書|抄|抜粋|要旨|概要|一部|全文|[いな]わゆる|なお|例|https?:)(?:$|[^一-鿿]|条|法$)|(?:除く|含む|限る|参照|類推|類推適用|いう|同じ|ます|です|改正[前後]?|追加|新設|削除|現在|時点|[0-9０-９日月年]施行|による|抜粋)$|[0-9０-９]|^[一-十イ-ンa-zA-Z]{1,2}$/;
const OF_DOCUMENT =
  /^(?:本[契規件条書]|[当弊貴]社|[甲乙丙][がのはに]|同[法条項旨])|(?:など|準ずる|基づく|あり|なし|[前後上下別][述記掲紙]|重要|参考|要?確認中|要確認|念のため|とおり|通り)$|^[ -~]+$/;
// ストレスチェック and 雇止め法理 name articles that use neither word. Captions have particles, and hardly a loanword.
const POPULAR_NAME = /\p{sc=Katakana}{2}|^[^のに等及]+$/u;
const QUOTED = '「((?:[^「」]|「[^「」]{0,100}」){2,2000})」';
const ADJACENT = new RegExp(`[ 　:：]?${QUOTED}`, 'y');
const STATED = new RegExp(
  `(?:に?は|では|に|が|で|によれば|によると|においては?)、? ?${QUOTED} ?(?:と|旨を?|旨が)、?(?:規定|定め|明記|あり|ある|の規定|いう規定)`,
  'y',
);
const QUOTED_BEFORE = /「([^「」]{12,})」 ?[（(]$/;
// A shorter quotation with no verb is a name for the article.
const SENTENCE = /。|(?:ない|する|できる|負う|処す)$/;

export function claimsBeside(text: string, { start, end, after }: Phrase): Claims {
  const inside = AFTER_ARTICLE.exec(text.slice(start, end));
  const bracket = matchAt(BRACKETED, text, inside ? start + inside.index + inside[0].length : end);
  const bracketed = (bracket?.[1] ?? bracket?.[2])?.trim();
  const next = Math.max(after, bracket ? bracket.index + bracket[0].length : end);

  const adjacent = matchAt(ADJACENT, text, next)?.[1];
  const isSentence = adjacent !== undefined && SENTENCE.test(adjacent);
  const leading = /[）)]/.test(text.charAt(end)) && text[start - 2] === '」';
  const before = leading ? QUOTED_BEFORE.exec(text.slice(Math.max(0, start - 1000), start))?.[1] : undefined;
  const name = bracketed ?? (isSentence ? undefined : adjacent);
  return {
    caption: name,
    mayBeRemark: name !== undefined && (REMARK.test(name) || OF_DOCUMENT.test(name)),
    mayBePopularName: name !== undefined && POPULAR_NAME.test(name),
    quotation: isSentence
      ? adjacent
      : (matchAt(STATED, text, next)?.[1] ?? (before && SENTENCE.test(before) ? before : undefined)),
  };
}

const NEXT_CELL = /(?: ?[\t|] ?|[ 　])([^\t|\n。0-9０-９]{2,40}?) ?(?:[\t|\n]|$|第[0-9０-９]+条 )/y;

export const captionInNextCell = (text: string, { end }: Phrase): string | undefined =>
  matchAt(NEXT_CELL, text, end)?.[1];

const REACH = 100;
// …とする。これは第5条による: the citation is the ground of the sentence before.
const REFERS_BACK = /。(?:なお、)?(?:これら?|この[^、。\n]{1,8})は、?$/;
// The document's own caption, such as 目的, says nothing of the statute.
const OWN_HEADING = /^[# ]*第[^条]{1,5}条(?:の[0-9０-９]+)?[ 　]?[（(【][^）)】]{1,40}[）)】]/;

/** Where two citations share a sentence, the last comma between them parts their words. */
export function wordsAround(text: string, citations: readonly DocumentCitation[], at: number): Around {
  const { start = 0, end = 0 } = citations[at] ?? {};
  const from = Math.max(0, start - REACH, citations[at - 1]?.end ?? 0);
  const to = Math.min(end + REACH, citations[at + 1]?.start ?? text.length);
  // A number that is cut in two would read as another.
  const lead = text
    .slice(from, start)
    .replace(from === start - REACH ? /^[0-9０-９.．,，〇一二三四五六七八九十百千万]+/ : /^/, '');
  const rest = text.slice(end, to);
  const isAside = /[（(]$/.test(lead) && /^[^。、，]{0,4}[）)]/.test(rest);
  const opening = lead
    .replace(REFERS_BACK, '、')
    .replace(/^.*(?:\n|。(?![）)（(]$|[）)]))/s, '')
    .replace(OWN_HEADING, '');
  const closing = rest.replace(/(?:\n|。(?![）)])).*/s, '');
  const followsAnother = opening === lead && from === citations[at - 1]?.end;
  const precedesAnother = closing === rest && to === citations[at + 1]?.start;
  const before = followsAnother ? opening.replace(isAside ? /^[^、，]*[、，]/ : /^.*[、，]|^.*$/, '') : opening;
  const after = precedesAnother ? closing.replace(/[、，][^、，]*$/, '') : closing;
  return { before, after: isAside && (followsAnother || precedesAnother) ? '' : after };
}
