// Defined terms that an amendment renames. The line that defines one is a real change, and those that use it follow.
import { memoize } from '../../../cache.ts';
import type { Change } from '../../../law/diff/compare.ts';
import { isKept } from '../../../law/diff/words.ts';

const DEFINED = /(?<=「)[^「」]+(?=」と(?:いう|は))|(?!他|当該|該)[一-鿿]{2,}(?=（[^（）]*をいう。)/g;

const termsIn = (text = ''): string[] => text.match(DEFINED) ?? [];

/** 電子甲 or 甲等 for 甲, and 甲 for 特定甲, say by themselves that they take in other things. */
const changesScope = (old: string, now: string): boolean =>
  now.includes(old) || old.includes(now, 1) || (now.includes('等') && !old.includes('等'));

/** Each old term with its new one: a line defines the one in the very place of the other, and the law never has both. */
const renamedTerms = memoize((changes: readonly Change[]) => {
  const below = (change: Change): Change[] => [change, ...change.children.flatMap(below)];
  const lines = changes.flatMap(below);
  const wereDefined = new Set(lines.flatMap(({ before }) => termsIn(before?.text)));
  const stillDefined = new Set(lines.flatMap(({ after }) => termsIn(after?.text)));
  const covers = (words: string, term: string): boolean => !!words && (term.includes(words) || words.endsWith(term));
  return lines.flatMap(({ before, after, words }) => {
    const [was, is] = [termsIn(before?.text), termsIn(after?.text)];
    if (was.length !== is.length) return [];
    return was.flatMap((old, at) => {
      const now = is[at] as string;
      if (stillDefined.has(old) || wereDefined.has(now) || changesScope(old, now)) return [];
      const isInPlace = words.some((one) => !isKept(one) && covers(one.before, old) && covers(one.after, now));
      return isInPlace ? [{ old, now }] : [];
    });
  });
});

/** A line with the new name of each term that it uses and does not define. */
export function withNewTerms(text: string, changes: readonly Change[]): string {
  const defined = termsIn(text);
  return renamedTerms(changes).reduce(
    (all, { old, now }) => (defined.includes(old) ? all : all.replaceAll(old, now)),
    text,
  );
}
