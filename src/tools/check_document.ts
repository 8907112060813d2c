import { type Args, errors, type Result } from '../../generated/specs/check_document.ts';
import { documentReport, reportPage } from '../features/audit/report.ts';
import type { Call } from '../runtime/call.ts';
import { argumentError } from '../runtime/tool-error.ts';

export async function checkDocument(args: Args, call: Call): Promise<Result> {
  const { written_at: written, at = call.lawSource.today() } = args;
  if (written && written > at) throw argumentError('written_at', errors.writtenLater({ written, at }));
  return reportPage(call, await documentReport(call, args), args.offset);
}
