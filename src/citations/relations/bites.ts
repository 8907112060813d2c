// Whether a rule that cites a range, a division or a borrowed copy changes anything in one article of it.
import type { Unit } from '../../law/statute.ts';
import { splitBrackets } from './brackets.ts';
import { baseNumber } from './reach.ts';
import { matterOfDivision } from './roles.ts';
import { type RuleText, sentenceOf } from './rule-text.ts';
import type { Link } from './types.ts';

/** A range of up to this many numbers was chosen article by article. */
export const SHORT_RANGE = 12;
/** Another law's division is not resolved to its articles. */
const DIVISION_WIDTH = 50;

/** In 第一項において準用する会社法第一条、第二条, the whole list is the borrowed copy. */
const BORROWED_LIST = /において(?:読み替えて)?準用する[^、。ぁ-ん]{1,30}法第(?:(?!法第|の規定)[^。はをがに]|並びに)*$/;
const DEEMED = /(?:とみな|と看做)/;
const LAST_NOUN = /([一-鿿ァ-ー]{2,})(?:でないもの|であるもの|であつた者)?$/;
const ADJUSTS = /^[^。]{0,80}?(?:の適用|を適用する場合)(?:について|に関して|において)は/;
/** The numbers in a rule made for one changeover are those of its day. */
const CHANGEOVER = /復帰に伴う|施行に伴う|経過措置/;

/** How many article numbers a link spans; 0 for one article. */
export function widthOf({ target: { article, through, divisions } }: Link): number {
  if (!article) return divisions ? DIVISION_WIDTH : 0;
  if (!through?.article || through.article === article) return 0;
  return Math.max(1, baseNumber(through.article) - baseNumber(article));
}

/** `text` is that of the place being read. */
export function bites(link: Link, rule: RuleText, cited: Unit, text: () => string): boolean {
  const passage = rule.passages[rule.passage];
  const { before, after } = sentenceOf(rule);
  if (!passage || BORROWED_LIST.test(before)) return false;
  const matter = matterOfDivision(passage.text, link);
  if (matter) return matter.split(/、|及び|又は|並びに/).some((word) => (cited.caption || text()).includes(word));

  const width = widthOf(link);
  if (width === 0) return true;
  if (link.override?.effect === 'qualifies') return width <= SHORT_RANGE || /適用(?:する|しない)。?$/.test(after);
  const isUnresolved = !link.target.article;
  if (isUnresolved && (link.provision > 0 || CHANGEOVER.test(rule.statute.title))) return false;
  if (link.relation !== 'reread') return true;

  const replaced = passage.cells?.slice(-2, -1) ?? replacedWords(passage.text, link.end);
  if (replaced.length > 0) return replaced.some((words) => text().includes(words));
  const isDivision = /[編章節款目]/.test(passage.text.slice(link.start, link.end));
  if (!isDivision && width <= SHORT_RANGE) return !after.includes('中「');
  const deemed = ADJUSTS.test(after) && DEEMED.test(after) && LAST_NOUN.exec(after.split(DEEMED)[0] ?? '')?.[1];
  return !!deemed && text().includes(deemed);
}

/** What a 読み替え replaces in the provisions cited at `end`, up to the point at which it names another place. */
export function replacedWords(text: string, end: number): string[] {
  const split = splitBrackets(text);
  const start = split.pointAt(end);
  if (!start) return [];
  const { level } = start;
  const words: string[] = [];
  let read = start.at;
  for (const quotation of split.quotations) {
    if (quotation.level !== level || quotation.at < start.at) continue;
    const gap = level.text.slice(read, quotation.at);
    const namesAnother =
      words.length > 0 ? /中、?$/.test(gap) : /は、.*(?:[条項号]|段|書|文)(?:の規定)?中、?$/.test(gap);
    if (namesAnother || gap.includes('。')) break;
    read = quotation.at + 2;
    if (/^(?:とあ[りる]|トア|(?:、|及び|又は)「」とあ)/.test(level.text.slice(read, read + 8)))
      words.push(quotation.words);
  }
  return words;
}
