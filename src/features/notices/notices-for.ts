import type { Result } from '../../../generated/specs/get_law.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { overridingNotices } from './notices.ts';
import { pendingChangeNotices } from './pending.ts';
import { noticesAbout } from './same-day.ts';

/** What a reader of these places must be told unasked. */
export function noticesFor(
  call: Call,
  reading: OpenedLaw,
  places: { unit: Unit; paragraph?: number }[],
): Required<Pick<Result, 'notices' | 'notice_coverage'>> {
  const units = places.map(({ unit }) => unit);
  const { notices, coverage } = overridingNotices(call, reading, places);
  return {
    notices: [...notices, ...pendingChangeNotices(call, reading, units), ...noticesAbout(reading, units)],
    notice_coverage: coverage,
  };
}
