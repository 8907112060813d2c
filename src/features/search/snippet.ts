import { foldText } from '../../law/fold.ts';
import type { Passage } from '../../law/passages.ts';

export const SNIPPET_CHARS = 160;
const LEAD_CHARS = 40;
const MAX_WINDOWS = 40;
const CUT = ' … ';

/** A stretch of text that one word matches. */
export interface WordMatch {
  start: number;
  end: number;
}

/** Finds folded words in printed text, overlapping ones too. */
export function wordFinder(words: readonly string[]): (text: string) => WordMatch[] {
  const escaped = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(escaped.join('|') || '(?!)', 'g');
  return (text) => {
    const folded = foldText(text);
    const matches: WordMatch[] = [];
    for (let found = pattern.exec(folded); found; found = pattern.exec(folded)) {
      matches.push({ start: found.index, end: pattern.lastIndex });
      pattern.lastIndex = found.index + 1;
    }
    return matches;
  };
}

/** Breaks a tie between passages with as many of the words. */
const DEFINITION_BONUS = 0.5;

/** The first passage with most of the words, or the one that defines one. It stops at one that cannot be bettered. */
export function bestPassage(
  passages: readonly Passage[],
  find: (text: string) => WordMatch[],
  termCount: number,
  hasDefinition: boolean,
): Passage | undefined {
  const enough = termCount + (hasDefinition ? DEFINITION_BONUS : 0);
  let best: Passage | undefined;
  let most = 0;
  for (const passage of passages) {
    const { text } = passage;
    const matches = find(text);
    const worth =
      distinctWords(text, matches) + (matches.some((match) => isDefinition(text, match)) ? DEFINITION_BONUS : 0);
    if (worth > most) [best, most] = [passage, worth];
    if (most >= enough) break;
  }
  return best;
}

/** The window of `text` with most of the words, as HTML. */
export function makeSnippet(text: string, matches: readonly WordMatch[]): string {
  const within = (from: number) => matches.filter(({ start }) => start >= from && start < from + SNIPPET_CHARS);
  let from = 0;
  let most = 0;
  for (const { start } of matches.slice(0, MAX_WINDOWS)) {
    const tried = Math.max(0, Math.min(start - LEAD_CHARS, text.length - SNIPPET_CHARS));
    const worth = distinctWords(text, within(tried));
    if (worth > most) [from, most] = [tried, worth];
  }
  const to = wholeCharacter(text, Math.min(from + SNIPPET_CHARS, text.length));
  let at = wholeCharacter(text, from);
  let html = at > 0 ? CUT : '';
  for (const match of within(from)) {
    const [start, end] = [Math.max(match.start, at), Math.min(match.end, to)];
    if (end <= start) continue;
    html += `${escapeHtml(text.slice(at, start))}<b>${escapeHtml(text.slice(start, end))}</b>`;
    at = end;
  }
  return (html + escapeHtml(text.slice(at, to)) + (to < text.length ? CUT : '')).replaceAll('</b><b>', '');
}

const distinctWords = (text: string, matches: readonly WordMatch[]): number =>
  new Set(matches.map(({ start, end }) => text.slice(start, end))).size;

/** 「X」とは, 「X」という, or an item of a list of terms. */
const isDefinition = (text: string, { start, end }: WordMatch): boolean =>
  start === 0 ? text[end] === '　' : text[start - 1] === '「' && /^」と(?:は|いう)/.test(text.slice(end, end + 4));

/** Steps back from the middle of a surrogate pair. */
const wholeCharacter = (text: string, at: number): number => ((text.charCodeAt(at) & 0xfc00) === 0xdc00 ? at - 1 : at);

const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
