// How a citing provision is quoted and fetched.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/notices.ts';
import type { Link } from '../../citations/relations/types.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { sliceText } from '../../runtime/reply-size.ts';
import type { Citing } from '../../source/links.ts';

/** The opening of a long sentence says whom it is about. */
const OPENING_SHARE = 0.3;

/** At most about `chars` characters of a passage, with the citation and what follows it. … marks each cut. */
export function quotation(text: string, { start, end }: Pick<Link, 'start' | 'end'>, chars: number): string {
  const piece = (from: number, to: number): string => sliceText(text, from, to) + (to < text.length ? '…' : '');
  const opening = Math.floor(chars * OPENING_SHARE);
  const from = Math.min(Math.max(start, end - opening), text.length - (chars - opening));
  return from <= opening + 1 ? piece(0, chars) : piece(0, opening) + piece(from, from + chars - opening);
}

export function callToRead({ law, link, open }: Citing, at: string | undefined): NextAction {
  const { statute, unit } = open();
  const place = placeArguments(statute, { unit, paragraph: link.paragraph });
  return nextCall('get_law', { law_name: law.id, ...place, at }, messages.readIt());
}
