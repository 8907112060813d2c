// What a citation does to the provision that it cites.
import type { Passage } from '../../law/passages.ts';
import { matchesAt } from '../grammar/characters.ts';
import type { BracketLevel } from './brackets.ts';
import { LIMITING_WORDS, qualifies, SPECIAL_CAPTION, setsAside } from './qualifying.ts';
import { type CitationUse, predicateAfter, type Role } from './roles.ts';
import type { Effect, Relation } from './types.ts';

/** Only an amending law's 附則 is transitional throughout. */
export type Part = 'main' | 'original' | 'amending';

/** A passage as the labeller sees it. */
export interface PassageContext {
  passage: Passage;
  main: BracketLevel;
  /** The sentence that introduces an item or a table, without brackets and quotations; otherwise empty. */
  leadIn: string;
  part: Part;
  /** The citing unit's. */
  caption: string;
  /** Whether the citing law is an order, which can implement another. */
  isOrder: boolean;
}

export interface LinkLabel {
  relation: Relation;
  effect: Effect | undefined;
}

const PUNISHES = /(?:[刑役錮金料]|拘留)[にニ]処(?:する|し、|ス)|(?:刑|過料)を科する|罰する(?:。|ほか)/;
const BORROWING = /準用(?:する|し|ス)|技術的読替え/;
const TRANSITION = /従前[のノ]例|なお(?:その)?効力を有する|施行(?:の?日|の際|[前後])|適用日/;
const DELEGATED = /[^。]{0,120}?(?:[政省府命]令|規則)(?:で|に)(?:定め|指定|規定)/y;
const UNDER = /[のにノニ]/y;
const MORE_THAN_CITING = /適用|準用|か[かゝ][わは]らず|ニ拘|中、?「|処[すしス]|科する|罰する|改正規定/;

/** False for most passages of a main provision, which then need no closer reading. */
export const mayDoMoreThanCite = (
  { text, item, role }: Passage,
  leadIn: string,
  caption: string,
  isOrder: boolean,
): boolean =>
  (isOrder && role === 'body' && !item) ||
  role === 'row' ||
  SPECIAL_CAPTION.test(caption) ||
  [text, leadIn].some((words) => MORE_THAN_CITING.test(words) || LIMITING_WORDS.test(words));

export function labelFor(mention: CitationUse, context: PassageContext): LinkLabel {
  const { main, leadIn, part } = context;
  const role = mention.role === 'listed' ? roleFromLeadIn(leadIn) : mention.role;
  const operative = mention.tail.level === main && !mention.secondHand;
  const overrides = operative ? 'overrides' : undefined;
  const rule = leadIn + main.text;
  const transitional = part === 'amending' || (part === 'original' && TRANSITION.test(rule));
  const qualifying = qualifies(mention, context) ? 'qualifies' : undefined;

  switch (role) {
    case 'read':
      return { relation: 'reread', effect: overrides && (isBorrowing(mention, context) ? 'borrows' : overrides) };
    case 'adjusted':
      return { relation: 'reread', effect: overrides };
    case 'despite':
    case 'disapplied':
      return { relation: transitional && TRANSITION.test(rule) ? 'transitional' : 'exception', effect: overrides };
    case 'borrowed':
      return { relation: 'mutatis_mutandis', effect: undefined };
    case 'applied':
      if (transitional) return { relation: 'transitional', effect: overrides };
      return { relation: 'citation', effect: part === 'original' ? overrides : qualifying };
    default:
      if (mention.tail.level === main && punishes(mention, context)) return { relation: 'penalty', effect: undefined };
      if (transitional) return { relation: 'transitional', effect: qualifying };
      if (carriesOut(mention, context)) return { relation: 'implementation', effect: qualifying };
      if (operative && setsAside(mention)) return { relation: 'exception', effect: 'overrides' };
      return { relation: 'citation', effect: qualifying };
  }
}

function roleFromLeadIn(leadIn: string): Role {
  if (/字句|読替え|掲げる規定中/.test(leadIn)) return 'read';
  const subject = leadIn.search(/(?:掲げる|定める)(?:[^、。]{0,12}の)?規定/);
  if (subject < 0) return 'mentioned';
  return leadIn.includes('規定にかかわらず', subject) ? 'mentioned' : predicateAfter(leadIn, subject);
}

/** Whether the words are changed for a 準用, not for the provision's own cases. */
function isBorrowing({ tail }: CitationUse, { main, leadIn }: PassageContext): boolean {
  const before = leadIn + main.text.slice(0, tail.at);
  const lastAdjusted = before.lastIndexOf('の適用については');
  if (lastAdjusted >= 0) return BORROWING.test(before.slice(lastAdjusted).replace(/において準用する/g, ''));
  return BORROWING.test(before) || before.includes('例による') || /^前.?項の場合/.test(before);
}

/** An item is punished by its lead-in; in a paragraph only the sentence that punishes counts. */
function punishes({ tail }: CitationUse, { passage, main, leadIn }: PassageContext): boolean {
  if (passage.item && PUNISHES.test(leadIn)) return true;
  const end = main.text.indexOf('。', tail.at);
  return PUNISHES.test(main.text.slice(tail.at, end < 0 ? undefined : end + 1));
}

/** 法第X条の政令で定める…は, or a paragraph whose topic is a matter under the parent Act's article. */
function carriesOut({ citation, tail }: CitationUse, { passage, main, isOrder }: PassageContext): boolean {
  if (!isOrder || citation.target?.law.kind !== 'other' || tail.level !== main || passage.role !== 'body') return false;
  const topicEnd = main.text.indexOf('は、');
  if (passage.item || (topicEnd >= 0 && topicEnd < tail.at)) return false;
  if (matchesAt(DELEGATED, main.text.slice(0, topicEnd < 0 ? undefined : topicEnd), tail.at)) return true;
  return /(?:^|[^一-鿿])[法令]第/.test(main.text.slice(0, tail.at)) && matchesAt(UNDER, main.text, tail.at);
}
