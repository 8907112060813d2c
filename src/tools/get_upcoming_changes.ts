import { type Args, errors, type Result } from '../../generated/specs/get_upcoming_changes.ts';
import { lookAhead } from '../features/calendar/outlook.ts';
import { upcomingPage } from '../features/calendar/page.ts';
import type { Call } from '../runtime/call.ts';
import { argumentError } from '../runtime/tool-error.ts';

export async function getUpcomingChanges(args: Args, call: Call): Promise<Result> {
  const { laws, until, orders = false, offset, at = call.lawSource.today() } = args;
  if (until && until < at) throw argumentError('until', errors.untilTooEarly({ until, at }));
  const { articles: given = [] } = args;
  const articles = laws.length === 1 ? [given.join('、')] : given;
  if (articles.length > 0 && articles.length !== laws.length)
    throw argumentError('articles', errors.articlesUneven({ articles: articles.length, laws: laws.length }));
  const outlook = await lookAhead(call, { laws, articles, orders, at, until, withRules: offset === 0 });
  return upcomingPage(call, outlook, { ...args, articles, at });
}
