import type { Result } from '../../../generated/specs/get_law.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../library/call.ts';
import type { Reading } from '../../library/read.ts';
import { noticesAbout } from '../../library/rivals.ts';

/** What a reader of these places must be told unasked. */
export function noticesFor(
  _call: Call,
  reading: Reading,
  places: { unit: Unit; paragraph?: number }[],
): Pick<Result, 'notices'> {
  const units = places.map(({ unit }) => unit);
  return { notices: noticesAbout(reading, units) };
}
