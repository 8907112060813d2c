// Rules out units that cannot override an article, so that a first read need not wait for the whole law to be linked.
//
// It decides nothing: whatever it keeps is read by the grammar. A link's article comes only from its own unit: from
// a number, a range, 前条 or 次条, a division, この法律, or a 附則's topic. Each has a test below that errs towards keeping, and
// a corpus test checks that no link is lost.
import { parseAnyNumeral } from '../../law/numerals.ts';
import type { Unit } from '../../law/statute.ts';
import { LEVELS, NUMBER } from '../grammar/steps.ts';
import { LIMITING_WORDS, SPECIAL_CAPTION } from './qualifying.ts';
import { baseNumber } from './reach.ts';
import { isOnTopic } from './topics.ts';
import { THIS_LAW } from './whole-law.ts';

/** Every effect (see label.ts) needs one of these, or the words of qualifying.ts. */
const OVERRIDING_WORDS = /適用|か[かゝ][わは]らず|ニ拘|中[、「同次（]|字句|読替え|従前の例/;
const ARTICLE = new RegExp(`第(${NUMBER})条`, 'g');
const NEIGHBOUR = new RegExp(`[前次](各|${NUMBER})?条`, 'g');
const TO = '(?:から、?|乃至|ないし|[〜～~])';
const STEP = new RegExp(`第(${NUMBER})([編章節款目])`, 'g');
/** 第二編第三章; この節, unless it only bounds a definition (以下この節において同じ); or another relative one. */
const DIVISION = new RegExp(
  `(?:第${NUMBER}[編章節款目])+|この([編章節款目])(?!において(?:同じ|「))|(?:[前次](?:各|${NUMBER})?|[同本])[編章節款目]`,
  'g',
);
const ENDS_RANGE = new RegExp(`${TO}[^。、]{0,12}$`);
const STARTS_RANGE = new RegExp(`^(?:[のノ]${NUMBER})* ?${TO}`);
/** How much of the text on each side of a division those two need. */
const RANGE_CHARS = 20;
/** In replacing words, この節 is that of the article being read. */
const REREADS = /とあ[るり]|トア[ルリ]|字句|読み?替/;
/** A level, a number, a sub-item, a part or a printed caption. After any other word, から is no range. */
const CITATION_END = '[条項号編章節款目表文書段ァ-ヶ）)〇一二三四五六七八九十百千0-9０-９ 　]';
/** A range that may end in another article, with the article at each end where that is plainly written. */
const RANGE = new RegExp(
  `${TO}(?<=(?:第(${NUMBER})条(?:[のノ]${NUMBER}|第${NUMBER}[項号])*|${CITATION_END})${TO})` +
    `(?!(?:第${NUMBER}|[前次同]|この)[項号]|[ァ-ヶ]まで|当該|その|次に)(?=第(${NUMBER})条|[^。、]*条)`,
  'g',
);

/** False only if no link of `unit`, whose text is `text`, can override `cited`, an article of the main provision. */
export function mayOverride(unit: Unit, text: string, cited: Unit): boolean {
  const isMarked = OVERRIDING_WORDS.test(text) || LIMITING_WORDS.test(text) || SPECIAL_CAPTION.test(unit.caption);
  if (!isMarked) return false;
  if (unit.index === cited.index || isOnTopic(unit, text, cited) || THIS_LAW.test(text)) return true;
  if (mayNameDivision(unit, text, cited)) return true;
  const number = baseNumber(cited.num);
  const distance = unit.provision === 0 ? Math.abs(unit.index - cited.index) : Infinity;
  const some = (pattern: RegExp, test: (first: number | undefined, second: number | undefined) => boolean): boolean =>
    [...text.matchAll(pattern)].some(([, a = '', b = '']) => test(parseAnyNumeral(a), parseAnyNumeral(b)));
  return (
    some(ARTICLE, (written) => written === number) ||
    some(RANGE, (from = 0, to = Infinity) => from <= number && number <= to) ||
    (text.includes('各条') && distance < Infinity) ||
    // Empty headings may stand between neighbours.
    some(NEIGHBOUR, (count = 1) => distance <= count + 3)
  );
}

/** Whether the text may name a division that holds `cited`. */
function mayNameDivision(unit: Unit, text: string, cited: Unit): boolean {
  const numberAt = ({ headings }: Unit, level: string): number =>
    baseNumber(headings.find(({ tag }) => tag === LEVELS[level])?.num);
  return [...text.matchAll(DIVISION)].some(({ 0: words, 1: ownLevel, index }) => {
    const end = index + words.length;
    if (ENDS_RANGE.test(text.slice(Math.max(0, index - RANGE_CHARS), index))) return true;
    if (STARTS_RANGE.test(text.slice(end, end + RANGE_CHARS))) return true;
    if (ownLevel)
      return unit.provision > 0 || numberAt(unit, ownLevel) === numberAt(cited, ownLevel) || REREADS.test(text);
    return [...words.matchAll(STEP)].every(
      ([, num = '', level = '']) => parseAnyNumeral(num) === numberAt(cited, level),
    );
  });
}
