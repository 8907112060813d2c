import { childText, INLINE_TAGS, isElement, type LawNode, textOf } from './tree.ts';

/** A position inside a unit. */
export interface Position {
  paragraph: number | undefined;
  /** An item's `Num`. */
  item: string | undefined;
  /** Printed titles from the top down: イ, （１）, （ｉ）. */
  subitems: readonly string[];
}

/**
 * - `body`: the sentences of a paragraph, item or sub-item
 * - `caption`: a paragraph's own caption
 * - `row`: a table row, with its `cells`
 * - `amendment`: an instruction to amend another law, or the text that it quotes
 * - `other`: lists, remarks, titles of tables, formulas, notes
 */
export type PassageRole = 'body' | 'caption' | 'row' | 'amendment' | 'other';

/** One line of a unit's plain text. */
export interface Passage extends Position {
  role: PassageRole;
  /** The printed number that opens the line (２, 八の二, イ), which `text` leaves out; otherwise empty. */
  label: string;
  text: string;
  cells?: string[];
}

const TOP: Position = { paragraph: undefined, item: undefined, subitems: [] };
/** Each level's tag, with those of its printed number and of its sentences. The schema has ten levels of sub-item. */
const LEVELS = new Map(
  ['Paragraph', 'Item', ...Array.from({ length: 10 }, (_, at) => `Subitem${at + 1}`)].map((tag) => [
    tag,
    { number: tag === 'Paragraph' ? 'ParagraphNum' : `${tag}Title`, sentence: `${tag}Sentence` },
  ]),
);
const NUMBERINGS = new Set([...LEVELS.values()].map(({ number }) => number));
// These are on the `Unit`.
const UNIT_LABEL = /^(?:Article(?:Title|Caption)|(?:SupplProvision)?Appdx\w+Title|ArithFormulaNum|RelatedArticleNum)$/;

export const isLevelTag = (tag: string): boolean => LEVELS.has(tag);

/** The printed number of a paragraph, item or sub-item. */
export const labelOf = (level: LawNode): string => childText(level, LEVELS.get(level.tag)?.number ?? '');

/** A unit's text line by line, without its title and caption. */
export function passagesOf(unitNode: LawNode): Passage[] {
  const passages: Passage[] = [];
  visit(passages, unitNode, TOP, undefined, true);
  return passages;
}

/** `aside` is set below a table, remark or amendment, whose own numbering is not an address. */
function visit(found: Passage[], parent: LawNode, at: Position, aside: PassageRole | undefined, isUnit = false): void {
  for (const node of parent.children) {
    if (!isElement(node)) add(found, at, aside ?? 'other', '', node);
    else if (NUMBERINGS.has(node.tag) || (isUnit && UNIT_LABEL.test(node.tag))) continue;
    else if (isLevelTag(node.tag)) visit(found, node, aside ? at : descend(at, node), aside);
    else if (node.tag === LEVELS.get(parent.tag)?.sentence)
      add(found, at, aside ?? 'body', labelOf(parent), textOf(node));
    else if (node.tag === 'ParagraphCaption') add(found, at, aside ?? 'caption', '', textOf(node));
    else if (node.tag === 'TableRow' || node.tag === 'TableHeaderRow') {
      const cells = node.children.filter(isElement).map(textOf);
      const { paragraph, item, subitems } = at;
      const role = aside === 'amendment' ? aside : 'row';
      found.push({ paragraph, item, subitems, role, label: '', text: cells.join('　'), cells });
    } else if (node.children.every(isInline)) add(found, at, aside ?? 'other', '', textOf(node));
    else visit(found, node, at, node.tag === 'AmendProvision' ? 'amendment' : (aside ?? 'other'));
  }
}

function add(found: Passage[], at: Position, role: PassageRole, label: string, text: string): void {
  if (text || label) found.push({ paragraph: at.paragraph, item: at.item, subitems: at.subitems, role, label, text });
}

const isInline = (child: LawNode | string): boolean =>
  !isElement(child) || INLINE_TAGS.has(child.tag) || child.tag === 'Column' || child.tag === 'Rt';

function descend(at: Position, level: LawNode): Position {
  const { paragraph, item, subitems } = at;
  if (level.tag === 'Paragraph') return { paragraph: Number(level.attr.Num), item: undefined, subitems: TOP.subitems };
  if (level.tag === 'Item') return { paragraph, item: level.attr.Num, subitems };
  return { paragraph, item, subitems: [...subitems, labelOf(level)] };
}
