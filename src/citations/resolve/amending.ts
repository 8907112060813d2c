// A bare article number in the 附則 of an amending law.
import { provisionIndex } from '../../law/address/address.ts';
import type { Statute } from '../../law/statute.ts';
import { matchesAt } from '../grammar/characters.ts';
import type { Phrase } from '../grammar/phrase.ts';
import type { Frame } from './frame.ts';
import { failed, type Resolution, SELF, settled, wholeOf } from './resolution.ts';
import { chainEnd } from './wording.ts';

const AS_AMENDING_ARTICLE = /(?:の規定)?(?:による|により)(?:改正|廃止|同法)|中(?!、?「)|の規定の施行/y;
const AS_PROVISION = /[のノ]規定|を除/y;

/**
 * It is the amending law's own article. Orders, and Acts that amend one law only, also cite the amended law that way;
 * an article that only amends has no branch number and is not cited by paragraph, which tells the two apart.
 */
export function bareInAmending(statute: Statute, text: string, head: Phrase, frame: Frame): Resolution {
  const { after } = chainEnd(head);
  let hasBranch = false;
  let isFine = false;
  for (let phrase: Phrase | undefined = head; phrase && !phrase.suppl && !phrase.law; phrase = phrase.next) {
    hasBranch ||= !!phrase.steps[0]?.num.includes('_');
    isFine ||= phrase.steps.length > 1 && !phrase.steps[0]?.relative;
  }
  if (matchesAt(AS_AMENDING_ARTICLE, text, after)) return frame.main;
  if (frame.amends) return hasBranch || !matchesAt(AS_PROVISION, text, after) ? failed('amendment') : frame.main;
  const { article, paragraph } = frame.here.target;
  const isExtract = statute.provisions[provisionIndex(frame.here.target)]?.extract;
  const isCommencement = article ? article === '1' : paragraph === 1;
  const isAct = statute.lawNum.includes('法律');
  if (isExtract && (isAct || isCommencement)) return hasBranch ? failed('ambiguous_law') : frame.main;
  if (hasBranch || isFine) return settled(wholeOf(SELF));
  return isCommencement || isAct ? frame.main : failed('ambiguous_law');
}
