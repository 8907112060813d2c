// Whether two lists of citations, by their form alone, are the same members under new numbers.
import { type Cited, type CitedList, depthOf, type Member, type Step } from './lists.ts';

/** The moves that a line's single citations show, such as 第三号>第四号. */
export const movesIn = (old: readonly CitedList[], now: readonly CitedList[]): string[] =>
  old.flatMap(({ members }, at) => {
    const others = now[at]?.members ?? [];
    return members.length === 1 && others.length === 1 ? moveOf(members[0], others[0]) : [];
  });

const moveOf = (...sides: (Member | undefined)[]): string =>
  sides.map((member) => member?.first.steps.at(-1)?.written).join('>');

export function isRenumbered(old: CitedList, now: CitedList, moves: readonly string[]): boolean {
  if (old.members.length !== now.members.length) return false;
  const [was, is] = [inFull(old), inFull(now)];
  const [oldKeys, newKeys] = [was.map(keyOf), is.map(keyOf)];
  // 第三号及び第四号 to 第四号及び第五号 may as well have lost one member and gained another, unless 第三号 is seen to move.
  const mayStay = (key: string, at: number): boolean =>
    key !== oldKeys[at] && oldKeys.includes(key) && !moves.includes(moveOf(was[at], is[at]));
  if (newKeys.some(mayStay)) return false;
  return was.every((member, at) => oldKeys[at] === newKeys[at] || isAlike(member, is[at] as Member));
}

/** Each citation with the upper steps that it takes from the one before. */
function inFull({ members }: CitedList): Member[] {
  let previous: Step[] = [];
  const filled = ({ written, steps }: Cited): Cited => {
    const depth = depthOf((steps[0] as Step).level);
    const above = steps[0]?.level === '条' ? [] : previous.filter(({ level }) => depthOf(level) < depth);
    previous = [...above, ...steps];
    return { written, steps: previous };
  };
  return members.map(({ first, last }) => ({ first: filled(first), last: last && filled(last) }));
}

const keyOf = ({ first, last }: Member): string =>
  [first, last].map((cited) => cited && homeOf(cited) + cited.steps.map(({ written }) => written).join('')).join('-');

const homeOf = ({ written }: Cited): string => /^(?:同[法令])?(?:附則)?/.exec(written)?.[0] ?? '';

function isAlike(old: Member, now: Member): boolean {
  if (!isSameSort(old.first, now.first)) return false;
  if (!old.last || !now.last) return !old.last && !now.last;
  const width = widthOf(old.first, old.last);
  return isSameSort(old.last, now.last) && width !== undefined && width === widthOf(now.first, now.last);
}

/** An article for an article, an item for an item. To cite a part in place of the whole is to cite less. */
function isSameSort(old: Cited, now: Cited): boolean {
  const refersBack = [old, now].some(({ written }) => /^同[条項号]/.test(written));
  if (homeOf(old) !== homeOf(now) && !refersBack) return false;
  const counts = [old, now].map(({ written }) => /^前([^条項号]+)[条項号]/.exec(written)?.[1]);
  if (counts[0] !== counts[1]) return false;
  const [was, is] = [old.steps.at(-1), now.steps.at(-1)];
  // An article that gains a second paragraph is cited by its first.
  return was?.level === is?.level || (was?.level === '条' && is?.written === '第一項');
}

/** How far the end of a range is from its start. Undefined where 前条 or the like hides that. */
function widthOf(first: Cited, last: Cited): string | undefined {
  const numbersOf = ({ steps }: Cited): number[] => steps.flatMap(({ numbers }) => numbers);
  const isHidden = (one: Cited, other: Cited): boolean =>
    one.steps.some((step) => step.numbers.length === 0 && !other.steps.includes(step));
  if (isHidden(first, last) || isHidden(last, first)) return undefined;
  const [from, to] = [numbersOf(first), numbersOf(last)];
  const parts = to.findIndex((number, at) => number !== from[at]);
  return `${(to[parts] ?? 0) - (from[parts] ?? 0)} ${from.slice(parts + 1)} ${to.slice(parts + 1)}`;
}
