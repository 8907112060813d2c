import type { Result } from '../../../generated/specs/get_law.ts';
import type { Unit } from '../../law/statute.ts';
import type { Call } from '../../library/call.ts';
import { overridingNotices } from '../../library/graph/notices.ts';
import type { Reading } from '../../library/read.ts';
import { noticesAbout } from '../../library/rivals.ts';
import { pendingChangeNotices } from '../../library/time/pending.ts';

/** What a reader of these places must be told unasked. */
export function noticesFor(
  call: Call,
  reading: Reading,
  places: { unit: Unit; paragraph?: number }[],
): Required<Pick<Result, 'notices' | 'notice_coverage'>> {
  const units = places.map(({ unit }) => unit);
  const { notices, coverage } = overridingNotices(call, reading, places);
  return {
    notices: [...notices, ...pendingChangeNotices(call, reading, units), ...noticesAbout(reading, units)],
    notice_coverage: coverage,
  };
}
