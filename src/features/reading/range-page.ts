import { placeLabel, provisionLabel } from '../../law/address/find.ts';
import { isArticle } from '../../law/contents.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import { renderBody } from '../../law/render/markdown.ts';
import { jsonLength, splitIntoPages } from '../../law/render/pages.ts';
import type { Provision, Statute, Unit } from '../../law/statute.ts';
import type { Selection } from './range-selection.ts';

/** A unit of the selection, and a piece of it when it is too long for one reply. */
export interface Cursor {
  unit: number;
  piece: number;
}

export interface Budget {
  /** Characters of text. */
  chars: number;
  /** Characters of JSON, for the text and its list of articles. */
  json: number;
  /** The longest unit that is returned whole. */
  piece: number;
}

export interface RangePage {
  body: string;
  units: Unit[];
  next: Cursor | undefined;
}

// An entry of `articles`, without its caption.
const ENTRY_CHARS = 60;

/** Whole units while they fit. The first is always taken, and is split only if no reply could hold it. */
export function readPage(statute: Statute, selection: Selection, from: Cursor, budget: Budget): RangePage | undefined {
  const sections: string[] = [];
  const units: Unit[] = [];
  let chars = -2;
  let json = 0;
  const page = (next: Cursor | undefined): RangePage => ({ body: sections.join('\n\n'), units, next });

  for (let index = from.unit; index < selection.units.length; index++) {
    const unit = selection.units[index] as Unit;
    const head = headOf(statute, selection, unit, units.at(-1));
    const pieces = splitIntoPages(renderBody(statute.node(unit)), budget.piece);
    const piece = index === from.unit ? from.piece : 0;
    if (piece >= pieces.length) return undefined;
    const section = [head, pieces[piece]].filter(Boolean).join('\n\n');
    chars += section.length + 2;
    json += jsonLength(section) + unit.caption.length + ENTRY_CHARS;
    if (units.length > 0 && (pieces.length > 1 || chars > budget.chars || json > budget.json))
      return page({ unit: index, piece: 0 });
    sections.push(section);
    units.push(unit);
    if (piece + 1 < pieces.length) return page({ unit: index, piece: piece + 1 });
  }
  return from.unit > 0 && units.length === 0 ? undefined : page(undefined);
}

/** The unit's own heading, after those of any 附則 or division that opens with it. */
function headOf(statute: Statute, { tag, level, units }: Selection, unit: Unit, previous: Unit | undefined): string {
  const opened = unit.headings
    .slice(level)
    .filter((heading) => !previous?.headings.includes(heading))
    .map(({ title }) => title);
  if (tag === 'Law' && unit.provision > 0 && unit.provision !== previous?.provision) {
    opened.unshift(provisionLabel(statute.provisions[unit.provision] as Provision));
  }
  const name = placeLabel(tag === 'Law' ? unit : { ...unit, provision: 0 });
  const isNamed = unit.kind === 'paragraphs' ? tag === 'Law' || units.some(isArticle) : unit.kind !== 'heading';
  const own = isNamed
    ? [`## ${unit.kind === 'paragraphs' ? placeLabel(unit) : name}`, unit.caption]
        .filter(Boolean)
        .map(escapeMarkdown)
        .join('\n')
    : [];
  return opened
    .map((title) => `**${escapeMarkdown(title.trim())}**`)
    .concat(own)
    .join('\n\n');
}
