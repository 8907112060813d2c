import { type Args, errors, type Result } from '../../generated/specs/compare_law.ts';
import { actReports } from '../features/amendments/act-reports.ts';
import { comparisonPage } from '../features/amendments/pages.ts';
import { buildReport, type Report } from '../features/amendments/report.ts';
import { contradiction } from '../features/reading/place-arguments.ts';
import type { Call } from '../runtime/call.ts';
import { argumentError } from '../runtime/tool-error.ts';

export async function compareLaw(args: Args, call: Call): Promise<Result> {
  return comparisonPage(call, await reportsFor(args, call), args);
}

export async function reportsFor(args: Args, call: Call): Promise<Report[]> {
  // Clients fill in arguments that they do not use with blanks.
  const [amendment, from, to] = [args.amendment, args.from, args.to].map((given) => given?.trim() || undefined);
  if (amendment !== undefined) {
    if ((from ?? to) !== undefined) throw contradiction('amendment', from === undefined ? 'to' : 'from');
    return actReports(args, amendment, call);
  }
  if (from === undefined) throw argumentError('from', errors.nothingToCompare());
  return [await buildReport({ ...args, from }, call)];
}
