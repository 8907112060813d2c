import type { Failure } from '../../generated/errors.ts';
import type { ErrorBody, NextAction } from '../../generated/specs/common_errors.ts';

export interface ErrorExtras {
  next_actions?: NextAction[];
  detail?: Record<string, unknown>;
}

/** An error of the catalogue, on its way to the caller. */
export class ToolError extends Error {
  readonly failure: Failure;
  readonly extras: ErrorExtras;

  constructor(failure: Failure, extras: ErrorExtras = {}) {
    super(failure.error);
    this.failure = failure;
    this.extras = extras;
  }

  body(tool: string): ErrorBody {
    const { error, code, hint, retryable } = this.failure;
    const { next_actions, detail } = this.extras;
    return {
      error,
      code,
      tool,
      ...(hint && { hint }),
      retryable,
      ...(next_actions?.length && { next_actions }),
      ...(detail && { detail }),
    };
  }
}

/** An error that lies in one argument, which `detail.issues` names. */
export const argumentError = (path: string, failure: Failure, next_actions?: NextAction[]): ToolError =>
  new ToolError(failure, { next_actions, detail: { issues: [{ path, message: failure.error }] } });
