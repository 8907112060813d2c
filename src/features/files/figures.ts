// Where a law's text shows its figures and forms.
import type { Location } from '../../../generated/specs/files.ts';
import { memoize } from '../../cache.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { childrenOf, descendantsOf, type LawNode } from '../../law/tree.ts';

interface FigurePlace {
  unit: Unit;
  location: Location;
}

/** The distinct places of each `src`, both in the order of the text. */
export const figuresOf = memoize(findFigures);

function findFigures(statute: Statute): ReadonlyMap<string, FigurePlace[]> {
  const figures = new Map<string, FigurePlace[]>();
  for (const unit of statute.units) {
    const node = statute.node(unit);
    const shown = descendantsOf(node, 'Fig');
    if (shown.length === 0) continue;
    const location = locationOf(statute, unit, node.tag);
    const positions = unit.kind === 'appendix' || location.tag === 'Law' ? undefined : positionsIn(node);
    for (const figure of shown) {
      const { src } = figure.attr;
      if (!src) continue;
      const places = figures.get(src) ?? [];
      const position = positions?.get(figure);
      const last = places.at(-1);
      const isRepeat =
        last?.unit === unit && last.location.paragraph === position?.paragraph && last.location.item === position?.item;
      if (!isRepeat) places.push({ unit, location: { ...location, ...position } });
      figures.set(src, places);
    }
  }
  return figures;
}

function locationOf(statute: Statute, { kind, num, title, caption, provision }: Unit, tag: string): Location {
  const amend_law_num = statute.provisions[provision]?.amendLawNum;
  const suppl = provision > 0 && { suppl_index: provision, ...(amend_law_num && { amend_law_num }) };
  if (kind === 'article') return { tag, title: tidy(title + caption), article: num, ...suppl };
  if (kind !== 'appendix') return { tag: suppl ? 'SupplProvision' : 'Law', ...suppl };
  // A form's name opens its caption: 出生の届書（日本産業規格Ａ列四番）（第五十九条関係）
  const name = /^([^（(]+)[（(]/.exec(tidy(caption))?.[1]?.trim();
  return {
    tag,
    ...(title && { title: tidy(title) }),
    ...(caption && { related_article: tidy(caption) }),
    ...(name && { name }),
    ...suppl,
  };
}

/** Only a unit's own paragraphs and items count: those in a table or a quoted amendment are no address. */
function positionsIn(unitNode: LawNode): Map<LawNode, Pick<Location, 'paragraph' | 'item'>> {
  const positions = new Map<LawNode, Pick<Location, 'paragraph' | 'item'>>();
  for (const [index, node] of childrenOf(unitNode, 'Paragraph').entries()) {
    const paragraph = Number.parseInt(node.attr.Num ?? '', 10) || index + 1;
    for (const figure of descendantsOf(node, 'Fig')) positions.set(figure, { paragraph });
    for (const item of childrenOf(node, 'Item')) {
      for (const figure of descendantsOf(item, 'Fig')) positions.set(figure, { paragraph, item: item.attr.Num });
    }
  }
  return positions;
}

const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ');
