import { distance } from 'fastest-levenshtein';
import { messages } from '../../../generated/specs/check_document.ts';
import type { NamedLaw } from '../../citations/documents/types.ts';
import { nameKey } from '../../law/fold.ts';
import type { LawSource } from '../../source/law-source.ts';
import { entryNumbered } from '../../source/names/dictionary.ts';
import { localLaws } from '../../source/names/known.ts';
import { keysOf, type ListedLaw } from '../../source/names/law-ref.ts';
import { candidateOf } from '../../source/names/unresolved.ts';
import type { Verdict } from './judge.ts';

/** Shorter titles often differ by one character from another law's. */
const LONG_TITLE = 10;
const SHORT_TITLE = 5;

/** The title that a name misses by a slip. `isNoTitle`: e-Gov has said that no law bears the name. */
export function misspelling(
  lawSource: LawSource,
  { name, leadUp = name }: NamedLaw,
  isNoTitle: boolean,
): Verdict | undefined {
  const [written, words] = [nameKey(name), nameKey(leadUp)];
  let nearest: { law: ListedLaw; slips: number } | undefined;
  for (const law of localLaws(lawSource))
    for (const title of keysOf(law).all) {
      // Without e-Gov's word, a short name may be a law that is not at hand, unless it is so near a famous one.
      if (
        title.length < (isNoTitle || entryNumbered(law.id) ? SHORT_TITLE : LONG_TITLE) ||
        title.at(-1) !== written.at(-1)
      )
        continue;
      const allowed = title.length < LONG_TITLE ? 1 : title.length < 2 * LONG_TITLE ? 2 : 3;
      // Where a clause starts is a guess, so it is taken from the title's first word.
      const start =
        title.length < LONG_TITLE ? -1 : words.indexOf(title.slice(0, 2), words.length - title.length - allowed);
      const typed = start < 0 ? written : words.slice(start);
      if (Math.abs(typed.length - title.length) > allowed || typed.endsWith(title)) continue;
      const slips = distance(typed, title);
      if (slips <= allowed && slips < (nearest?.slips ?? allowed + 1)) nearest = { law, slips };
    }
  if (!nearest) return undefined;
  const { title } = nearest.law;
  return {
    status: 'ambiguous',
    cause: 'misspelt',
    reason: messages.misspelt({ name, title }),
    fix: messages.replaceWith({ words: title }),
    candidates: [candidateOf(nearest.law)],
  };
}
