import { type Args, errors, messages, type Result } from '../../generated/specs/compare_law.ts';
import { pagesOf } from '../features/amendments/pages.ts';
import { buildReport } from '../features/amendments/report.ts';
import type { Call } from '../runtime/call.ts';
import { sameCall } from '../runtime/next-actions.ts';
import { REPLY_CHARS } from '../runtime/reply-size.ts';
import { ToolError } from '../runtime/tool-error.ts';

export async function compareLaw(args: Args, call: Call): Promise<Result> {
  const report = await buildReport(args, call);
  const all = await pagesOf(call, report, args.format, REPLY_CHARS);
  const { page } = args;
  const pages = all.length;
  const result = all[page - 1];
  if (!result) throw new ToolError(errors.pageNotFound({ pages }));
  if (page === pages) return result;

  const next = { from: report.before.revision.id, to: report.after.revision.id, page: page + 1 };
  return {
    ...result,
    note: `${report.note ?? ''}${messages.morePages({ page, pages })}`,
    next_actions: [sameCall(call, messages.nextPage(), next)],
  };
}
