import { type Args, errors, type Result } from '../../generated/specs/get_upcoming_changes.ts';
import { lookAhead } from '../features/calendar/outlook.ts';
import { upcomingPage } from '../features/calendar/page.ts';
import type { Call } from '../runtime/call.ts';
import { argumentError } from '../runtime/tool-error.ts';

export async function getUpcomingChanges(args: Args, call: Call): Promise<Result> {
  const { laws, until, at = call.lawSource.today() } = args;
  if (until && until < at) throw argumentError('until', errors.untilTooEarly({ until, at }));
  return upcomingPage(call, await lookAhead(call, laws, { at, until }), { ...args, at });
}
