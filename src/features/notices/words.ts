// How a citing provision is named, quoted and fetched.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/notices.ts';
import type { Link } from '../../citations/relations/types.ts';
import { numArgument } from '../../law/numbering.ts';
import type { Unit } from '../../law/statute.ts';

/** The opening of a long sentence says whom it is about. */
const OPENING_SHARE = 0.3;

/** At most about `chars` characters of a passage, with the citation and what follows it. … marks each cut. */
export function quotation(text: string, { start, end }: Pick<Link, 'start' | 'end'>, chars: number): string {
  const piece = (from: number, to: number): string =>
    text.slice(from, to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '') + (to < text.length ? '…' : '');
  const opening = Math.floor(chars * OPENING_SHARE);
  const from = Math.min(Math.max(start, end - opening), text.length - (chars - opening));
  return from <= opening + 1 ? piece(0, chars) : piece(0, opening) + piece(from, from + chars - opening);
}

/** The `get_law` arguments that name a unit, or a paragraph of it. */
export function placeArguments({ kind, provision, num, title }: Unit, paragraph: number | undefined) {
  const named = { article: numArgument(num.replace(/:.*/, '')), preamble: '前文', enactment: '制定文' };
  return {
    ...(provision > 0 && { suppl_index: provision }),
    ...(kind in named && { article: named[kind as keyof typeof named] }),
    ...(kind === 'appendix' ? { appendix: title || '別表' } : paragraph && { paragraph }),
  };
}

export const readingCall = (
  lawId: string,
  unit: Unit,
  paragraph: number | undefined,
  at: string | undefined,
): NextAction => ({
  action: 'get_law',
  reason: messages.readIt(),
  example: { law_name: lawId, ...placeArguments(unit, paragraph), ...(at && { at }) },
});
