import { errors, messages } from '../../../generated/specs/get_law.ts';
import { findItem, findParagraph, findSubitem, placeLabel, subitemsOf } from '../../law/address/find.ts';
import { numLabel } from '../../law/numbering.ts';
import { labelOf, type Position } from '../../law/passages.ts';
import type { Unit } from '../../law/statute.ts';
import { childrenOf, type LawNode } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { findUnit } from './find-unit.ts';
import type { Wanted } from './place-arguments.ts';
import { MAX_OFFERED } from './provisions.ts';

export interface Located extends Position {
  unit: Unit;
  /** The deepest element asked for. */
  node: LawNode;
  /** The paragraph, item and sub-items above it, from the top down. */
  above: LawNode[];
}

/** Finds the place that `readPlaceArguments` read, or throws the error that names the first missing level. */
export function locate(call: Call, reading: OpenedLaw, wanted: Wanted): Located {
  const unit = findUnit(call, reading, wanted);
  const unitNode = reading.statute.node(unit);
  const found: Located = { unit, node: unitNode, above: [], paragraph: undefined, item: undefined, subitems: [] };
  const where = (position: Partial<Position>): { title: string; place: string } => ({
    title: reading.law.title,
    place: placeLabel(unit, { ...found, ...position }),
  });
  function enter(node: LawNode): void {
    if (found.node !== unitNode) found.above.push(found.node);
    found.node = node;
  }

  if (wanted.subitems && !wanted.item) throw argumentError('item', errors.itemNeeded());
  const paragraph =
    wanted.paragraph ??
    (wanted.item && unit.kind !== 'appendix' ? onlyParagraph(call, unit, unitNode, wanted.item) : undefined);
  if (paragraph) {
    const node = findParagraph(unitNode, paragraph);
    if (!node)
      throw new ToolError(
        errors.paragraphNotFound({ ...where({ paragraph }), count: childrenOf(unitNode, 'Paragraph').length }),
      );
    enter(node);
    found.paragraph = paragraph;
  }
  if (wanted.item) {
    const node = findItem(found.node, wanted.item);
    if (!node)
      throw new ToolError(
        errors.itemNotFound({ ...where({ item: wanted.item }), count: childrenOf(found.node, 'Item').length }),
      );
    enter(node);
    found.item = node.attr.Num;
  }
  for (const title of wanted.subitems ?? []) {
    const node = findSubitem(found.node, title);
    if (!node) {
      const list = subitemsOf(found.node).map(labelOf).join('、') || messages.none();
      throw new ToolError(errors.subitemNotFound({ ...where({}), subitem: title, list }));
    }
    enter(node);
    found.subitems = [...found.subitems, labelOf(node)];
  }
  return found;
}

/** An item needs no paragraph number where there is only one paragraph. */
function onlyParagraph(call: Call, unit: Unit, unitNode: LawNode, item: string): number {
  const paragraphs = childrenOf(unitNode, 'Paragraph');
  if (paragraphs.length <= 1) return Number(paragraphs[0]?.attr.Num ?? 1);
  const offers = paragraphs
    .filter((node) => findItem(node, item))
    .slice(0, MAX_OFFERED)
    .map(({ attr }) =>
      sameCall(call, messages.paragraphHasItem({ paragraph: attr.Num ?? '', item: numLabel(item, '号') }), {
        paragraph: Number(attr.Num),
      }),
    );
  throw argumentError(
    'paragraph',
    errors.paragraphNeeded({ place: placeLabel(unit), count: paragraphs.length }),
    offers,
  );
}
