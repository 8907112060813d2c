// The grammatical role of each citation in a passage, told by the words that follow its list.
import { matchAt, matchesAt, skip } from '../grammar/characters.ts';
import type { Citation } from '../types.ts';
import type { BracketLevel, LevelOffset, SplitText } from './brackets.ts';

/**
 * - `read`: X中「…」
 * - `adjusted`: Xの規定の適用については
 * - `despite`: Xの規定にかかわらず
 * - `borrowed`, `disapplied`, `applied`: Xの規定は…準用する, …適用しない, …適用する
 * - `amended`: Xの改正規定
 * - `listed`: nothing follows; an item's lead-in or a table's says what is done with it
 * - `mentioned`: anything else
 */
export type Role =
  'read' | 'adjusted' | 'despite' | 'borrowed' | 'disapplied' | 'applied' | 'amended' | 'listed' | 'mentioned';

export interface CitationUse {
  citation: Citation;
  role: Role;
  /** Where the words after its list start. */
  tail: LevelOffset;
  /** B in AにおいてBを準用する: what is said of it holds only where A borrows it. */
  secondHand: boolean;
}

const PART = /(?:まで|本文|ただし書|但書|[前後]段|各号(?:列記以外の部分)?|の表(?:[^、。中]{0,24}の項)?|の見出し)*/y;
const NAME_START = '(?:[^、。]{0,50}改正[前後]の)?[^、。ぁ-ん]{0,30}';
const LIST_GAP = new RegExp(`^(?:の規定)?(?:、|、?(?:及び?|並びに|並ニ|又[はハ]|若しくは|若ハ))${NAME_START}$`);
const CHAIN_GAP = new RegExp(
  `^(?:の規定)?(?:において|により|で)(?:読み替えられた|(?:読み替えて)?(?:準用|適用)(?:する|され[るた]))${NAME_START}$`,
);
const ALSO_AS_BORROWED = /(?:の規定)?(?:において|により)(?:読み替えて)?(?:準用|適用)する場合[^。]{0,60}を含む/y;

// Xの規定, X及びこれに基づく命令の規定, or Xで定める労働時間に関する規定.
const RULES =
  '(?:(?:(?:の規定)?(?:、|及び|並びに|その他)(?:(?!により)[^、。]){0,30}?)?[のノ]規定|(?:の(?!規定)|[でに]定める|中)[^。]{1,30}?に関する規定)';
const TAILS: readonly (readonly [Role, RegExp])[] = [
  ['read', /(?:[のノ]規定)?中、?(?:「|[同次]の?表)/y],
  ['despite', new RegExp(`(?:${RULES}|の定め)?(?:に、?か[かゝ][わは]らず|ニ拘[ハワ]?ラズ)`, 'y')],
  ['adjusted', new RegExp(`${RULES}?(?:の適用|を適用する場合)(?:について|に関して|において|に当た[つっ]て)は`, 'y')],
  ['mentioned', /の規定を除[きく]/y],
  ['amended', /の改正規定|を(?:改め|削)|の次に.{1,4}を加え/y],
  ['listed', /(?:の規定)?(?:　|$)/y],
];
const AS_SUBJECT = new RegExp(`${RULES}[はもをハヲ]|[はをハヲ](?=、|準用|適用)`, 'y');
// Aの規定、B中…に関する部分の規定並びにCの規定は: a list that its later members interrupt.
const OPENS_SUBJECT = /の規定(?:、|及び|並びに)(?:又は|若しくは|(?!によ|にかかわ)[^。はをがも「]){1,400}?の規定は/y;
const PREDICATE =
  /(準用(?:する|し|ス))(?=[。、但]|$|もの)|(適用(?:しない|せず|されない|セ[ズス]))(?=[。、但]|$|もの)|(適用(?:する|し|ス|がある))(?=[。、但]|$|もの|ことができ)|。/g;
const MATTER = /(?:(?!規定)[^。]){0,40}?(?:[でに]定める|中|のうち、?)((?:(?!規定)[^。]){1,30}?)に関する規定/y;
const DESPITE_THOSE = /(?:これらの|当該)規定に、?か[かゝ][わは]らず/g;
const GOES_ON = /(?:の規定)?(?:、|及び|並びに|又は|若しくは)|に(?:規定する|定める)[^、。]{1,40}は、/y;
const MAX_GAP = 100;

/** The citations of a passage that stand outside quotations, in text order. */
export function readUses(split: SplitText, citations: readonly Citation[]): CitationUse[] {
  const mentions: CitationUse[] = [];
  const following = new Map<BracketLevel, { mention: CitationUse; start: number }>();
  for (const citation of citations.toReversed()) {
    const start = split.pointAt(citation.start);
    const end = split.pointAt(citation.end);
    if (!start || !end) continue;
    const { level } = end;
    const tail = { level, at: skip(PART, level.text, end.at) };
    const next = following.get(level);
    const gap = next && next.start - tail.at < MAX_GAP ? level.text.slice(tail.at, next.start) : '';
    const chained = CHAIN_GAP.test(gap);
    const shared = chained || LIST_GAP.test(gap) ? next?.mention : undefined;
    if (shared && chained && gap.includes('準用')) shared.secondHand = true;
    const mention = { citation, role: shared?.role ?? roleAt(tail), tail: shared?.tail ?? tail, secondHand: false };
    if (mention.role === 'mentioned' && matchesAt(OPENS_SUBJECT, level.text, tail.at))
      mention.role = predicateAfter(level.text, tail.at);
    following.set(level, { mention, start: start.level === level ? start.at : end.at });
    mentions.push(mention);
  }
  return shareWithBrackets(traceBack(mentions.reverse(), split.main));
}

/** In A及びBに規定する割合は、これらの規定にかかわらず, the rule sets aside A and B. */
function traceBack(mentions: CitationUse[], main: BracketLevel): CitationUse[] {
  for (const { index } of main.text.matchAll(DESPITE_THOSE)) {
    const start = main.text.lastIndexOf('。', index);
    const earlier = mentions.filter(({ tail }) => tail.level === main && start < tail.at && tail.at <= index);
    for (const mention of earlier) {
      const isListed = mention.tail === earlier.at(-1)?.tail || matchesAt(GOES_ON, main.text, mention.tail.at);
      if (mention.role === 'mentioned' && isListed) mention.role = 'despite';
    }
  }
  return mentions;
}

/** 労働時間 in この章及び第六章で定める労働時間に関する規定: only the division's rules on that matter are meant. */
export function matterOfDivision(text: string, { start, end }: Pick<Citation, 'start' | 'end'>): string | undefined {
  return /[編章節款目]/.test(text.slice(start, end)) ? matchAt(MATTER, text, end)?.[1] : undefined;
}

/** What a sentence does with the provisions that are its subject. */
export function predicateAfter(text: string, at: number): Role {
  const [, borrowed, disapplied, applied] = matchAt(PREDICATE, text, at) ?? [];
  if (borrowed) return 'borrowed';
  if (disapplied) return 'disapplied';
  return applied ? 'applied' : 'mentioned';
}

function roleAt({ level, at }: LevelOffset): Role {
  const role = TAILS.find(([, pattern]) => matchesAt(pattern, level.text, at))?.[0];
  if (role) return role === 'listed' && level.outer ? 'mentioned' : role;
  return matchesAt(AS_SUBJECT, level.text, at) ? predicateAfter(level.text, at) : 'mentioned';
}

/** In A（Bにおいて準用する場合を含む。）, whatever is said of A is said of B. */
function shareWithBrackets(mentions: CitationUse[]): CitationUse[] {
  const latest = new Map<BracketLevel, CitationUse>();
  let previous: CitationUse | undefined;
  for (const mention of mentions) {
    const { level, at } = mention.tail;
    const host = level.outer && latest.get(level.outer.level);
    const sameArticle = previous?.citation.target?.article === mention.citation.target?.article;
    if (previous?.secondHand && previous.tail === mention.tail && sameArticle) mention.secondHand = true;
    latest.set(level, mention);
    previous = mention;
    if (host && host.tail.at >= (level.outer?.at ?? 0) && matchesAt(ALSO_AS_BORROWED, level.text, at)) {
      mention.role = host.role === 'read' ? 'adjusted' : host.role;
      mention.tail = host.tail;
    }
  }
  return mentions;
}
