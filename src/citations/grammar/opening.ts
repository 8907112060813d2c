// Decides whether an address starts at a point, and reads its first step.
import type { KnownNames } from '../types.ts';
import { isKanji, isOldStyle, matchesAt, skip } from './characters.ts';
import { type Phrase, RANK, type Step } from './phrase.ts';
import { readShorthand } from './shorthand.ts';
import { readAppendix, readNumbered, readRelative, readSubitem, type Stepped } from './steps.ts';

export interface Opening {
  suppl: boolean;
  /** Undefined for a 附則 as a whole. */
  first: Stepped | undefined;
  end: number;
}

const SAME_TABLE: Step = { level: 'appendix', num: '', relative: 'same', count: 1 };
// Any other kanji after a lone 第一号 makes it part of a term: 第一号被保険者, 第二号様式.
const RUNS_ON =
  /[^一-鿿]|$|[第及又若並中各但乃]|等(?:(?![一-鿿])|[及又若並参])|本文|[前中後]段|以[外下]|備考|[上下]欄|関係|括弧|柱書|所定|規定|該当|違反|参照|[のノ]/y;
const LAW_NUMBER_PREFIX = /(?<=法律|立法|[政省府勅訓]令|告示)/y;
// Before a 項 or 号, any kanji but these says what is numbered: 様式第一号, 決議第五号, 表の第二号, …の項第三号.
const NUMBERED_THING = /(?<=[一-鿿]|表の|様式の|欄の)(?<![中他及又並若際者等至為合後時条章節法令則]|以下|当該)/y;
const ROW_KEY = /(?<=表の?)/y;
const SUBITEM_FOLLOWER =
  /に(?:掲げ|規定|定め|該当|おいて)|から|及び|又は|若しくは|並びに|の(?:規定|場合)|、[イロハニホヘト（]|（[０-９ｉ]/y;
const NAMED_BEFORE = /(?<=[法律令則）])/y;
const GAP = /[ 　]/y;

/** `joined`: a conjunction links this point to the `last` phrase. */
export function readOpening(
  text: string,
  at: number,
  last: Phrase | undefined,
  joined: boolean,
  lenient: boolean,
  known: KnownNames | undefined,
): Opening | undefined {
  if (text[at] === '附') return text[at + 1] === '則' ? readSuppl(text, at, lenient) : undefined;
  const first =
    readFirst(text, at, joined ? last : undefined, lenient) ??
    (lenient ? readLoose(text, at, last, joined, known) : undefined);
  return first && { suppl: false, first, end: first.end };
}

function readSuppl(text: string, at: number, lenient: boolean): Opening | undefined {
  const end = at + 2;
  const first =
    readNumbered(text, lenient ? skip(GAP, text, end) : end, lenient) ??
    readAppendix(text, end) ??
    (lenient ? readShorthand(text, end, undefined) : undefined);
  const isOfLaw = matchesAt(NAMED_BEFORE, text, at) && !isKanji(text.charCodeAt(end));
  return first || isOfLaw ? { suppl: true, first, end } : undefined;
}

function readFirst(text: string, at: number, previous: Phrase | undefined, lenient: boolean): Stepped | undefined {
  const char = text.charAt(at);
  if (char === '第') {
    const first = readNumbered(text, at, lenient);
    return first && standsAlone(text, at, first) ? first : undefined;
  }
  if (char === '別') {
    const appendix = readAppendix(text, at);
    return appendix && (appendix.end > at + 2 || matchesAt(RUNS_ON, text, at + 2)) ? appendix : undefined;
  }
  if (char === '同' && text[at + 1] === '表') return { step: SAME_TABLE, end: at + 2 };
  if ('前次同本こ'.includes(char)) return readRelative(text, at);
  const subitem = readSubitem(text, at, lenient);
  if (!subitem || previous?.steps.at(-1)?.level === 'subitem') return subitem;
  const startsWord =
    (!isKanji(text.charCodeAt(at - 1)) || text[at - 1] === '他') && !/[）の０-９ァ-ヺ]/.test(text.charAt(at - 1));
  return startsWord && matchesAt(SUBITEM_FOLLOWER, text, subitem.end) ? subitem : undefined;
}

function standsAlone(text: string, at: number, { step, end }: Stepped): boolean {
  if (step.level === 'article') return !text.startsWith('施行日', end);
  if (step.level === 'item' && matchesAt(LAW_NUMBER_PREFIX, text, at)) return false;
  return matchesAt(RUNS_ON, text, end);
}

/** Whether an address with no law's name before it numbers something that is not a provision. */
export function numbersOther(
  text: string,
  at: number,
  { level, relative }: Step,
  previous: Phrase | undefined,
): boolean {
  if (relative || text[at] !== '第') return level === 'subitem' && !!previous?.numbersOther;
  if (previous) return previous.numbersOther && RANK[level] >= RANK[previous.steps[0]?.level ?? level];
  if (RANK[level] <= RANK.article) return matchesAt(ROW_KEY, text, at);
  return matchesAt(NUMBERED_THING, text, at) && (text[at - 1] === '表' || !isOldStyle(text, at));
}

/** Without 第, only an article may open a citation; deeper steps and shorthand need a name or a list to lean on. */
function readLoose(
  text: string,
  at: number,
  last: Phrase | undefined,
  joined: boolean,
  known: KnownNames | undefined,
): Stepped | undefined {
  if (text[at] === '第') return readWithoutCounter(text, at, known);
  const previous = joined && last?.steps.length ? last : undefined;
  const counted = readNumbered(text, at, true);
  if (counted) return counted.step.level === 'article' || previous ? counted : undefined;
  const nameEnd = text[at - 1] === ' ' || text[at - 1] === '　' ? at - 1 : at;
  if (known?.lengthBefore(text, nameEnd)) return readShorthand(text, at, undefined);
  if (!previous) return undefined;
  const deeper = /[①-⑳㉑-㉟㊱-㊿]/.test(text.charAt(at)) ? readShorthand(text, at, 'article') : undefined;
  const isShorthand = !/[条項号]/.test(text.slice(previous.start, previous.end));
  if (deeper || !isShorthand) return deeper;
  const listsItems = previous.steps.at(-1)?.level === 'item';
  return readShorthand(text, at, undefined) ?? (listsItems ? readShorthand(text, at, 'paragraph') : undefined);
}

/** 措置法第41の14: the branch number shows that only 条 is missing. */
function readWithoutCounter(text: string, at: number, known: KnownNames | undefined): Stepped | undefined {
  const article = known?.lengthBefore(text, at) ? readShorthand(text, at + 1, undefined) : undefined;
  return article?.step.num.includes('_') ? article : undefined;
}
