// Whether all that changes in a line is shown to be a renumbering, a renaming or a respelling. In doubt, it is not.
import { type Block, lineage } from '../../../law/diff/blocks.ts';
import type { Change } from '../../../law/diff/compare.ts';
import { type CitedList, LAW_NUMBER, listsIn, REACH } from './lists.ts';
import { become, blocksCited, citesOwnLaw } from './own-law.ts';
import { withNewNames } from './renaming.ts';
import { isRenumbered, movesIn } from './renumbering.ts';
import { respelt } from './spelling.ts';
import { withNewTerms } from './terms.ts';

const NUMBER_IN_BRACKETS = new RegExp(`（${LAW_NUMBER}）|(?<=（)${LAW_NUMBER}。`, 'g');
const LAW_NUMBERS = new RegExp(LAW_NUMBER, 'g');
/** Words quoted only to point at a part of an amending provision: 「甲」を削る部分. */
const AMENDING_WORDS = /「[^「」]*」(?=(?:(?:を|の下に)「[^「」]*」)?(?:を削る|に改める|を加える)部分)/g;
const OFFENDER = /(?<=は)、(?:当該|その)違反行為をした者は/;

/** Where the words stand: their line on each side, and all that the amendment changes in the law. */
export interface Setting {
  before: Block;
  after: Block;
  changes: readonly Change[];
}

export function isKnockOn(before: string, after: string, setting?: Setting): boolean {
  if (!before || !after || citesAnotherLaw(before, after)) return false;
  const changes = setting?.changes ?? [];
  return (
    saysTheSame(before, after, setting) ||
    saysTheSame(withNewTerms(withNewNames(before, after, changes), changes), after, setting)
  );
}

/** Whether a line is a knock-on but for the provisions in which a term that it defines is used. */
export function changesOnlyReach(before: string, after: string, setting?: Setting): boolean {
  const withoutReach = (text: string): string => text.replace(REACH, '');
  return isKnockOn(withoutReach(before), withoutReach(after), setting);
}

/** A law's number comes and goes with the place where it is first named, but another number is another law. */
function citesAnotherLaw(before: string, after: string): boolean {
  const hasOwn = (text: string, other: string): boolean =>
    (text.match(LAW_NUMBERS) ?? []).some((number) => !other.includes(number));
  return hasOwn(before, after) && hasOwn(after, before);
}

function saysTheSame(before: string, after: string, setting: Setting | undefined): boolean {
  const read = (text: string): ReturnType<typeof listsIn> =>
    listsIn(text.replace(NUMBER_IN_BRACKETS, '').replace(AMENDING_WORDS, '「」'));
  const [old, now] = [read(before), read(after)];
  const isRestyled = !!setting && !namesOffender(setting.before) && namesOffender(setting.after);
  const plain = (words: string): string =>
    respelt(isRestyled ? byOffender(words) : words).replaceAll('§の規定によ', '§によ');
  if (plain(old.words) !== plain(now.words)) return false;
  const moves = movesIn(old.lists, now.lists);
  return old.lists.every(
    (list, at) =>
      (refersBack(old.lists, at) && refersBack(now.lists, at)) ||
      citesTheSame(list, now.lists[at] as CitedList, moves, setting),
  );
}

const namesOffender = (line: Block): boolean => lineage(line).some(({ text }) => OFFENDER.test(text));

/** A penalty in its older style: …した者は for …したときは、当該違反行為をした者は, and items that end likewise. */
const byOffender = (words: string): string =>
  words.replace(OFFENDER, '').replace(/(?<=[ただるい])(?:とき(?:。$)?|場合に(?=は))/g, '者');

/** 同条, 同項 or 同号 for the whole of what was last cited, which is judged where it stands. */
function refersBack(lists: readonly CitedList[], at: number): boolean {
  const { written = '' } = lists[at] ?? {};
  const cited = lists
    .slice(0, at)
    .findLast((list) => list.written !== written)
    ?.members.at(-1);
  return written === `同${(cited?.last ?? cited?.first)?.steps.at(-1)?.level}`;
}

function citesTheSame(old: CitedList, now: CitedList, moves: string[], setting: Setting | undefined): boolean {
  if (old.written === now.written) return true;
  const isChoice = ({ written }: CitedList): boolean => /又は|若しくは/.test(written);
  const isJoint = ({ written }: CitedList): boolean => /及び|並びに/.test(written);
  if (isChoice(old) !== isChoice(now) && isJoint(old) !== isJoint(now)) return false;
  if (setting) {
    const [was, is] = [blocksCited(old, setting.before), blocksCited(now, setting.after)];
    const follows = was && is && become(was, is, setting.changes, setting.after);
    // Numbers of another law would not follow this one's by chance.
    if (follows && !namesLaw(old)) return true;
    if (follows === false && citesOwnLaw(old, setting.before)) return false;
  }
  return isRenumbered(old, now, moves);
}

const namesLaw = ({ lead }: CitedList): boolean => /[法律令則約]$/.test(lead);
