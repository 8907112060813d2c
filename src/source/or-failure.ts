import type { Call } from '../runtime/call.ts';
import { isOutOfTime, noteCut } from '../runtime/deadline.ts';
import type { ToolError } from '../runtime/tool-error.ts';
import { asToolError } from './source-errors.ts';

/** A failure of e-Gov or of a name as a value, to be reported beside other results. */
export async function orFailure<T>(call: Call, work: () => Promise<T>): Promise<T | ToolError> {
  try {
    call.signal.throwIfAborted();
    return await work();
  } catch (error) {
    call.signal.throwIfAborted();
    const failure = asToolError(error);
    if (!failure) throw error;
    if (isOutOfTime(failure)) noteCut(call);
    return failure;
  }
}
