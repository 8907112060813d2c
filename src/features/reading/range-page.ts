import { errors } from '../../../generated/specs/common_errors.ts';
import { placeLabel, provisionLabel } from '../../law/address/label.ts';
import { isArticle } from '../../law/contents.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import { renderBody } from '../../law/render/markdown.ts';
import type { Provision, Statute, Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { cutText, fitList, fitText } from '../../runtime/pager/fit.ts';
import { fits, REPLY_CHARS } from '../../runtime/reply-size.ts';
import { argumentError } from '../../runtime/tool-error.ts';
import type { Selection } from './range-selection.ts';

/** A unit of the selection, and a position in its text when that is too long for one reply. */
export interface Cursor {
  unit: number;
  offset: number;
}

export interface RangePage {
  body: string;
  units: Unit[];
  from: Cursor;
  next: Cursor | undefined;
}

const DEFAULT_MAX_CHARS = 14_000;

/** The reply with whole units while they fit. The first is always taken, and is split only if no reply holds it. */
export async function pageOfRange<Reply>(
  call: Call,
  statute: Statute,
  selection: Selection,
  { cursor, max_chars }: { cursor?: string; max_chars: number },
  build: (page: RangePage) => Promise<Reply>,
): Promise<Reply> {
  const { units } = selection;
  const from = cursor === undefined ? { unit: selection.start, offset: 0 } : parseCursor(cursor);
  const first = from && units[from.unit];
  const text = first ? renderBody(statute.node(first)) : '';
  if (!from || (cursor !== undefined && (from.offset > 0 ? from.offset >= text.length : from.unit > 0 && !first)))
    throw argumentError('cursor', errors.badCursor({ cursor: cursor ?? '' }));
  if (!first) return build({ body: '', units: [], from, next: undefined });

  const section = (index: number, body: string): string =>
    [headOf(statute, selection, units[index] as Unit, index > from.unit ? units[index - 1] : undefined), body]
      .filter(Boolean)
      .join('\n\n');
  const ofSections = (shown: string[], offset?: number): Promise<Reply> => {
    const end = from.unit + shown.length;
    const nextUnit = end < units.length ? { unit: end, offset: 0 } : undefined;
    const next = offset === undefined ? nextUnit : { unit: from.unit, offset };
    return build({ body: shown.join('\n\n'), units: units.slice(from.unit, end), from, next });
  };
  function* sections(opening: string, start: number): Generator<string> {
    yield opening;
    let chars = opening.length;
    for (let index = start; index < units.length; index++) {
      const next = section(index, renderBody(statute.node(units[index] as Unit)));
      chars += next.length + 2;
      if (chars > max_chars) return;
      yield next;
    }
  }

  // A caller who raises max_chars has a client that takes more, so the text alone is counted.
  const isRaised = max_chars > DEFAULT_MAX_CHARS;
  const caller = isRaised ? { uncut: true } : call;
  const opening = cutText(text, from.offset, isRaised ? max_chars : REPLY_CHARS);
  if (opening.next === undefined) {
    const all = sections(section(from.unit, opening.text), from.unit + 1);
    const reply = await fitList(caller, all, (shown) => ofSections(shown));
    if (fits(caller, reply)) return reply;
  }
  const ofPiece = (piece: string, next: number | undefined) => ofSections([section(from.unit, piece)], next);
  return isRaised ? ofPiece(opening.text, opening.next) : fitText(call, text, from.offset, ofPiece);
}

export const cursorText = ({ unit, offset }: Cursor): string => `${unit}.${offset}`;

function parseCursor(cursor: string): Cursor | undefined {
  const [, unit, offset] = /^(\d+)\.(\d+)$/.exec(cursor) ?? [];
  return unit ? { unit: Number(unit), offset: Number(offset) } : undefined;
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
