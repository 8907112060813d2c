// Picks the units that may cite an article, so that the grammar need not read a whole law to answer for one.
import { spanOf } from '../../law/numbering.ts';
import { parseNumeral, toKanji } from '../../law/numerals.ts';
import { DIVISION_TAGS, type Unit } from '../../law/statute.ts';
import { matchesAt } from '../grammar/characters.ts';
import { trunkOf } from './reach.ts';
import { isAbout } from './topics.ts';

const N = '[一二三四五六七八九十百千]+';
const COUNTERS = '編章節款目';
// The far end of a range of articles, a neighbouring article, or a division.
const INDIRECT = new RegExp(
  `(?:から、?|乃至)[^第。、]{0,12}?(?:第(${N})|[前次]|この)条|([前次])(${N}|各)?条|(第${N}|前各|[前次本](?:${N})?|この)([${COUNTERS}])(?!において)`,
  'g',
);
/** What follows a citation that is only mentioned. A later 同条 may still take it up. */
const IN_PASSING = new RegExp(
  `(?:第${N}[項号](?:の${N})*)*(?:（[^（）]*）)?(?:に規定する|に掲げる|の規定によ(?:る(?!改正)|り(?!読み替|準用|適用))|の規定の適用[をが]|の場合)`,
  'y',
);
const NAMES_NEW_TEXT = /(?:改正後の|新)[^、。]{0,40}条.*適用/;
const LAST_ARTICLE = new RegExp(`.*(?:第(${N})|[前次同]|この)条`, 's');

/** A range that starts at 前条 may hold the article before the one that cites it. */
const NEIGHBOURS = 1;
/** Room for 第二章第三節第四款 and a caption before から. */
const RANGE_REACH = 60;

/** Errs on the side of keeping a unit. `own`: `cited` is a unit of the statute whose units are tested. */
export function mayCite(
  cited: Unit,
  own: boolean,
  overridingOnly: boolean,
): (unit: Unit, sentences: readonly string[]) => boolean {
  const name = nameIn(cited);
  const [first, last] = spanOf(cited.num).map(trunkOf) as [number, number];

  function reachesIndirectly(text: string, unit: Unit): boolean {
    const distance = own && unit.provision === cited.provision ? unit.index - cited.index : Number.NaN;
    INDIRECT.lastIndex = 0;
    for (let found = INDIRECT.exec(text); found; found = INDIRECT.exec(text)) {
      const [, end, side, count, division, counter] = found;
      if (division && counter) {
        if (
          !overridingOnly ||
          mayHold(division, COUNTERS.indexOf(counter), text, found.index, distance ? unit : undefined, cited)
        )
          return true;
      } else if (side) {
        const steps = side === '前' ? distance : -distance;
        if (
          steps > 0 &&
          steps <= (count ? (parseNumeral(count) ?? Infinity) : 1) &&
          !isPassing(text, INDIRECT.lastIndex)
        )
          return true;
      } else if (end ? (parseNumeral(end) ?? 0) >= first : distance >= -1) {
        const before = text.slice(Math.max(0, found.index - 150), found.index).replace(/（[^（）]*）/g, '');
        const start = LAST_ARTICLE.exec(before)?.[1];
        if (start ? (parseNumeral(start) ?? 0) <= last : distance <= NEIGHBOURS || before.includes('同条')) return true;
      }
    }
    return false;
  }

  function names(text: string): boolean {
    name.lastIndex = 0;
    while (name.test(text)) if (!isPassing(text, name.lastIndex)) return true;
    return false;
  }

  const isPassing = (text: string, end: number): boolean =>
    overridingOnly && matchesAt(IN_PASSING, text, end) && !/同[条項号]|これらの規定/.test(text.slice(end));

  return (unit, sentences) =>
    sentences.length > 0 &&
    !(overridingOnly && unit.caption === '（施行期日）' && !sentences.some((text) => NAMES_NEW_TEXT.test(text))) &&
    ((own && unit.provision > 0 && isAbout(unit, cited)) ||
      sentences.some((text) => names(text) || reachesIndirectly(text, unit)));
}

function nameIn({ kind, num, provision }: Unit): RegExp {
  if (kind === 'appendix') return /別表/g;
  if (!num) return /附則第.{1,3}項/g;
  if (num.includes(':')) return /条/g;
  const [trunk, ...branches] = num.split('_').map((step) => toKanji(Number(step)));
  return new RegExp(
    `${provision ? '' : '(?<!附則)'}${[`第${trunk}条`, ...branches].join('[のノ]')}(?![のノ]${N}(?:[^一-鿿]|[第及又若並中]))`,
    'g',
  );
}

/** `citing` is set when it stands in the same provision as `cited`. */
function mayHold(
  written: string,
  level: number,
  text: string,
  at: number,
  citing: Unit | undefined,
  cited: Unit,
): boolean {
  const headingOf = (unit: Unit, depth: number) =>
    unit.headings.findLast(({ tag }) => DIVISION_TAGS.indexOf(tag) <= depth);
  const heading = headingOf(cited, level);
  if (!heading || heading.tag !== DIVISION_TAGS[level]) return false;
  const endsRange = text.startsWith('から', at - 2);
  if (!written.startsWith('第')) {
    const depth = endsRange || /[前次]/.test(written) ? level - 1 : level;
    return !!citing && headingOf(citing, depth) === headingOf(cited, depth);
  }
  const number = parseNumeral(written.slice(1)) ?? 0;
  const deeper = /^(?:の.{1,3})?第.{1,3}[章節款目]/.test(text.slice(at + written.length + 1, at + written.length + 12));
  if (endsRange) return number >= trunkOf(heading.num);
  if (number !== trunkOf(heading.num)) return false;
  // 第二章第三節 is decided at 節, and only under the right 章.
  const above = headingOf(cited, level - 1);
  const prefixed = /[^同前次の][編章節款]/.test(text.slice(at - 2, at));
  const prefix = above && `第${toKanji(trunkOf(above.num))}${COUNTERS[DIVISION_TAGS.indexOf(above.tag)]}`;
  return (
    (!deeper || text.slice(at, at + RANGE_REACH).includes('から')) &&
    (!prefixed || (!!prefix && text.endsWith(prefix, at)))
  );
}
