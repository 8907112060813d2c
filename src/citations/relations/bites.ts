// Whether a rule that cites a range, a division or a borrowed copy changes anything in one article of it.
import type { Unit } from '../../law/statute.ts';
import { readerOf } from '../reader.ts';
import { baseNumber, reaches } from './reach.ts';
import { matterOfDivision } from './roles.ts';
import { type RuleText, replacementsOf, sentenceOf } from './rule-text.ts';
import type { Link } from './types.ts';

/** A range of up to this many numbers was chosen article by article. */
export const SHORT_RANGE = 12;
/** Another law's division is not resolved to its articles. */
const DIVISION_WIDTH = 50;

/** In 第一項において準用する会社法第一条、第二条, the whole list is the borrowed copy. */
const BORROWED_LIST =
  /において、?(?:それぞれ|読み替えて)?準用する[^、。ぁ-ん]{1,30}法第(?:(?!法第|の規定)[^。はをがに]|並びに)*$/;
const BUT_FOR = /^の規定（(?:(?!部分|本文|ただし書|[前後]段)[^（）])*を除く。）/;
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

/** In この節の規定（第三条を除く。）, の規定 parts the brackets from the division, so the link does not hold them. */
function isSpared({ statute, unit, passages, passage, end }: RuleText, cited: Unit): boolean {
  const brackets = BUT_FOR.exec(passages[passage]?.text.slice(end) ?? '')?.[0];
  if (!brackets) return false;
  return readerOf(statute)
    .read(unit, passages)
    .citations.filter((one) => one.passage === passage && end < one.start && one.end < end + brackets.length)
    .some(({ target }) => target?.article && !target.paragraph && !target.item && reaches(target, cited));
}

/** `text` is that of the place being read. */
export function bites(link: Link, rule: RuleText, cited: Unit, text: () => string): boolean {
  const passage = rule.passages[rule.passage];
  const { before, after } = sentenceOf(rule);
  if (!passage || BORROWED_LIST.test(before)) return false;
  if (isSpared(rule, cited)) return false;
  const matter = matterOfDivision(passage.text, link);
  if (matter) return matter.split(/、|及び|又は|並びに/).some((word) => (cited.caption || text()).includes(word));

  const width = widthOf(link);
  if (width === 0) return true;
  if (link.override?.effect === 'qualifies') return width <= SHORT_RANGE || /適用(?:する|しない)。?$/.test(after);
  const isUnresolved = !link.target.article;
  if (isUnresolved && (link.provision > 0 || CHANGEOVER.test(rule.statute.title))) return false;
  if (link.relation !== 'reread') return true;

  const replaced = replacementsOf(rule);
  if (replaced.length > 0) return replaced.some(({ from }) => text().includes(from));
  const isDivision = /[編章節款目]/.test(passage.text.slice(link.start, link.end));
  if (!isDivision && width <= SHORT_RANGE) return !after.includes('中「');
  const deemed = ADJUSTS.test(after) && DEEMED.test(after) && LAST_NOUN.exec(after.split(DEEMED)[0] ?? '')?.[1];
  return !!deemed && text().includes(deemed);
}
