import type { Args, Result } from '../../generated/specs/compare_law.ts';
import { comparisonPage } from '../features/amendments/pages.ts';
import { buildReport } from '../features/amendments/report.ts';
import type { Call } from '../runtime/call.ts';

export async function compareLaw(args: Args, call: Call): Promise<Result> {
  return comparisonPage(call, await buildReport(args, call), args.format);
}
