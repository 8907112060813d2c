import type { Place } from '../address/address.ts';
import { spanHolds } from '../numbering.ts';
import type { Position } from '../passages.ts';
import type { Statute, Unit } from '../statute.ts';
import { complete } from '../steps.ts';
import { type Block, contentOf, isVacant, lineage, sameContent } from './blocks.ts';
import { type Change, compareBlocks } from './compare.ts';
import { stepsTo, unitBlock } from './outline.ts';
import { Similarity } from './similarity.ts';

const NEARLY_ALL = 0.8;

/** What became of an article, paragraph, item or sub-item. */
export interface PlaceChange {
  /** `uncertain`: `now` is a guess, or it seems deleted while something new resembles it. */
  status: 'same' | 'reworded' | 'deleted' | 'uncertain';
  /** Whether `now` has another number, at any level. A shift in the index of its 附則 is no move. */
  moved: boolean;
  now: Place | undefined;
}

/**
 * The unit of `after` that has the number and the words of `unit`, if there is one. For an article it reads those two
 * and nothing else of either law, so ask it before comparing the laws.
 */
export function unchangedUnit(before: Statute, after: Statute, unit: Unit): Unit | undefined {
  const namesake = namesakeOf(before, after, unit);
  return namesake && sameContent(unitBlock(before, unit), unitBlock(after, namesake)) ? namesake : undefined;
}

/** Whether the number plainly still means this unit, going by its caption or by nearly all its words. It too reads only the two units. */
export function staysInPlace(before: Statute, after: Statute, unit: Unit): boolean {
  const namesake = namesakeOf(before, after, unit);
  if (namesake?.caption !== unit.caption) return false;
  const next = unitBlock(after, namesake);
  return !isVacant(next) && (unit.caption !== '' || new Similarity().of(unitBlock(before, unit), next) >= NEARLY_ALL);
}

/** The unit of `after` with the same number or title, in the main provision or the 附則 of the same amending law. */
export function namesakeOf(before: Statute, after: Statute, unit: Unit): Unit | undefined {
  const provision = unit.provision && supplNamesake(before, after, unit.provision);
  if (provision === undefined) return undefined;
  if (unit.kind === 'article') return after.article(provision, unit.num);
  const alike = ({ units }: Statute, index: number): Unit[] =>
    units.filter((other) => other.provision === index && other.kind === unit.kind && other.title === unit.title);
  return alike(after, provision)[alike(before, unit.provision).findIndex(({ index }) => index === unit.index)];
}

function supplNamesake(before: Statute, after: Statute, suppl: number): number | undefined {
  const amendLawNum = before.provisions[suppl]?.amendLawNum;
  const alike = ({ provisions }: Statute): number[] =>
    provisions.flatMap((provision) =>
      provision.index > 0 && provision.amendLawNum === amendLawNum ? provision.index : [],
    );
  return alike(after)[alike(before).indexOf(suppl)];
}

/** Follows a place of the old revision through `compareStatutes`' result. Undefined if the old one has no such place. */
export function follow(law: Change, unit: Unit, position: Partial<Position> = {}): PlaceChange | undefined {
  let change = changeOfUnit(law, 'before', unit);
  const start = change?.before && blockAt(change.before, position);
  if (!change || !start) return undefined;

  let doubtful = isGuess(change);
  for (const block of lineage(start).slice(UNIT_DEPTH + 1)) {
    change = opened(change).children.find(({ before }) => before === block);
    if (!change) return undefined;
    // A paragraph that reads as it did confirms the pairing of its article.
    doubtful = isGuess(change) || (doubtful && change.type !== 'same' && change.type !== 'moved');
  }
  const now = change.elsewhere ?? (change.type === 'deleted' ? undefined : change.after);
  if (!now) return { status: doubtful ? 'uncertain' : 'deleted', moved: false, now: undefined };
  const wording = contentOf(start) === contentOf(now) ? 'same' : 'reworded';
  const status = doubtful ? 'uncertain' : wording;
  return { status, moved: addressOf(start) !== addressOf(now), now: placeOf(now) };
}

/** The change that has this unit on the given side. */
export function changeOfUnit(law: Change, side: 'before' | 'after', unit: Unit): Change | undefined {
  const provision = law.children.find((change) => change[side]?.provision?.index === unit.provision);
  return provision?.children.find((change) => change[side]?.unit?.index === unit.index);
}

/** Where a block stands, if it is a unit or lies in one. */
export function placeOf(block: Block): Place | undefined {
  const blocks = lineage(block);
  const unit = blocks[UNIT_DEPTH]?.unit;
  const paragraph = blocks.find(({ kind }) => kind === 'paragraph');
  const item = blocks.find(({ kind }) => kind === 'item')?.num;
  const subitems = blocks.filter(({ kind }) => kind === 'subitem').map(({ label }) => label);
  return unit && { unit, paragraph: paragraph && Number(paragraph.num), item, subitems };
}

const isGuess = (change: Change): boolean => change.doubtful && !change.elsewhere;

// Law, provision, unit.
const UNIT_DEPTH = 2;

const addressOf = (block: Block): string =>
  lineage(block)
    .map(({ num }) => num)
    .join('/');

/** An item cited with no paragraph is looked for in the one paragraph that has it. */
function blockAt(unit: Block, position: Partial<Position>): Block | undefined {
  let found = position.item && !position.paragraph ? [unit, ...unit.children] : [unit];
  for (const [kind, num] of stepsTo(position)) {
    found = found.flatMap(
      ({ children }) => children.find((child) => child.kind === kind && spanHolds(child.num, num)) ?? [],
    );
  }
  return found.length === 1 ? found[0] : undefined;
}

/** A block that reads as it did, or that went elsewhere, has its children paired only now. */
function opened(change: Change): Change {
  const now = change.elsewhere ?? (change.children.length === 0 ? change.after : undefined);
  return change.before && now ? complete(compareBlocks(change.before, now)) : change;
}
