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

const NOWHERE: Position = { paragraph: undefined, item: undefined, subitems: [] };
const LEVEL = /^(?:Paragraph|Item|Subitem\d+)$/;
const NUMBERING = /^(?:ParagraphNum|(?:Item|Subitem\d+)Title)$/;
// These are on the `Unit`.
const UNIT_LABEL = /^(?:Article(?:Title|Caption)|(?:SupplProvision)?Appdx\w+Title|ArithFormulaNum|RelatedArticleNum)$/;

export const isLevelTag = (tag: string): boolean => LEVEL.test(tag);

/** The printed number of a paragraph, item or sub-item. */
export const labelOf = (level: LawNode): string =>
  childText(level, level.tag === 'Paragraph' ? 'ParagraphNum' : `${level.tag}Title`);

/** A unit's text line by line, without its title and caption. */
export function passagesOf(unitNode: LawNode): Passage[] {
  const passages: Passage[] = [];

  function add({ paragraph, item, subitems }: Position, role: PassageRole, label: string, text: string): void {
    if (text || label) passages.push({ paragraph, item, subitems, role, label, text });
  }

  /** `aside` is set below a table, remark or amendment, whose own numbering is not an address. */
  function visit(parent: LawNode, at: Position, aside: PassageRole | undefined): void {
    for (const node of parent.children) {
      if (!isElement(node)) add(at, aside ?? 'other', '', node);
      else if (NUMBERING.test(node.tag) || (parent === unitNode && UNIT_LABEL.test(node.tag))) continue;
      else if (isLevelTag(node.tag)) visit(node, aside ? at : descend(at, node), aside);
      else if (node.tag === `${parent.tag}Sentence` && isLevelTag(parent.tag))
        add(at, aside ?? 'body', labelOf(parent), textOf(node));
      else if (node.tag === 'ParagraphCaption') add(at, aside ?? 'caption', '', textOf(node));
      else if (node.tag === 'TableRow' || node.tag === 'TableHeaderRow') {
        const cells = node.children.filter(isElement).map(textOf);
        passages.push({ ...at, role: aside === 'amendment' ? aside : 'row', label: '', text: cells.join('　'), cells });
      } else if (node.children.every(isInline)) add(at, aside ?? 'other', '', textOf(node));
      else visit(node, at, node.tag === 'AmendProvision' ? 'amendment' : (aside ?? 'other'));
    }
  }

  visit(unitNode, NOWHERE, undefined);
  return passages;
}

const isInline = (child: LawNode | string): boolean =>
  !isElement(child) || INLINE_TAGS.has(child.tag) || child.tag === 'Column' || child.tag === 'Rt';

function descend(at: Position, level: LawNode): Position {
  if (level.tag === 'Paragraph') return { ...NOWHERE, paragraph: Number(level.attr.Num) };
  if (level.tag === 'Item') return { ...at, item: level.attr.Num };
  return { ...at, subitems: [...at.subitems, labelOf(level)] };
}
