// A call's total time. Its requests to e-Gov fail a little before the end, which leaves time to report what is done.
import { errors, messages, type NextAction, type Notice } from '../../generated/specs/common_errors.ts';
import type { Call } from './call.ts';
import { action } from './next-actions.ts';
import { jsonBytes } from './reply-size.ts';
import { ToolError } from './tool-error.ts';

// Shares of the whole time: 38, 41 and 44 s of 45.
const LAST_START = 0.85;
const LAST_FINISH = 0.91;
const LAST_WORK = 0.98;
const MAX_REPEATED_BYTES = 12_000;
const FIELD_NAME_BYTES = 40;

/** Work that the deadline cut off. What was fetched until then is kept, so the same call gets further. */
export class OutOfTime extends ToolError {
  constructor() {
    super(errors.outOfTime());
  }
}

export const isOutOfTime = (error: unknown): boolean => error instanceof OutOfTime;

/** The call that takes up unfinished work. Long arguments are not echoed: the caller has them. */
export const continuation = (call: Call): NextAction =>
  jsonBytes(call.args) <= MAX_REPEATED_BYTES
    ? action(call.tool, call.args, messages.continueCall())
    : { action: call.tool, reason: messages.repeatCall() };

/** Notes that part of the work was given up. The dispatcher then says so, and adds the continuation. */
export function noteCut(call: Call): void {
  if (!call.deadline || call.deadline.hasCut) return;
  call.deadline.hasCut = true;
  if (call.reserved) call.reserved.bytes += jsonBytes([unfinishedNotice(), continuation(call)]) + FIELD_NAME_BYTES;
}

export const unfinishedNotice = (): Notice => ({ kind: 'unfinished', message: messages.unfinished() });

/** Runs `work` with the deadline set. At its very end the call's signal is aborted, and `OutOfTime` is thrown. */
export async function withinDeadline<T>(call: Call, work: (call: Call) => Promise<T>): Promise<T> {
  const { deadlineMs } = call.lawSource;
  const start = performance.now();
  const deadline = { lastStart: start + LAST_START * deadlineMs, lastFinish: start + LAST_FINISH * deadlineMs };
  const controller = new AbortController();
  const cancel = (): void => controller.abort(call.signal.reason);
  call.signal.throwIfAborted();
  call.signal.addEventListener('abort', cancel);
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<T>((resolve, reject) => {
      timer = setTimeout(() => {
        reject(new OutOfTime());
        controller.abort();
      }, LAST_WORK * deadlineMs);
      work({ ...call, signal: controller.signal, deadline }).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    call.signal.removeEventListener('abort', cancel);
  }
}
