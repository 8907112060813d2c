import { foldWidth } from '../../law/fold.ts';
import { allEntries, namesOf } from './dictionary.ts';

/** The dictionary's names in running text, each once, in order. A name inside a longer word does not count. */
export function namesIn(text: string): string[] {
  pattern ??= patternOfNames();
  return [...new Set(foldWidth(text.normalize('NFKC')).match(pattern))];
}

let pattern: RegExp | undefined;

function patternOfNames(): RegExp {
  const names = allEntries()
    .flatMap(namesOf)
    .sort((a, b) => b.length - a.length);
  // 会社 and 法令 are names only before an article number.
  const isPlainWord = (name: string) => name.length < 3 && !name.endsWith('法');
  const sure = `(?:${names.filter((name) => !isPlainWord(name)).join('|')})(?:施行令|施行規則)?(?![^\\P{sc=Han}第上等及又並若附別])`;
  const cited = `(?:${names.filter(isPlainWord).join('|')})(?= ?(?:第|\\d+ ?[条の]))`;
  return new RegExp(`(?<![\\p{sc=Han}A-Za-z])(?:${sure}|${cited})`, 'gu');
}
