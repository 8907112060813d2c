/**
 * - `status`: e-Gov answered with an HTTP error
 * - `html`: a web page or a redirect came in place of data, as during maintenance
 * - `broken`: the body was cut off or is not what was asked for
 * - `unusable`: the body is whole, but lacks a field that every such reply has
 * - `unreachable`: no connection could be made or kept
 * - `blocked`: e-Gov is turning this client away, and nothing is sent for `retryAfterMs`
 * - `certificate`: the server's certificate is not trusted, as behind a proxy that inspects traffic
 * - `deadline`: the call's time ran out first
 * - `withheld`: e-Gov lists the revision but does not serve its text yet
 * - `offline`: offline mode forbids the request
 */
export type EgovErrorKind =
  | 'status'
  | 'html'
  | 'broken'
  | 'unusable'
  | 'timeout'
  | 'unreachable'
  | 'too_large'
  | 'blocked'
  | 'certificate'
  | 'deadline'
  | 'withheld'
  | 'offline';

export interface EgovFailure {
  kind: EgovErrorKind;
  url: string;
  status?: number;
  /** e-Gov's own code, such as 404004, and its message. */
  code?: string;
  explanation?: string;
  body?: string;
  /** An errno, an exception's text, or the missing field. */
  cause?: string;
  /** The size seen, for `too_large`. */
  bytes?: number;
  retryAfterMs?: number;
  /** For `unreachable`: the request got no further than the proxy. */
  isProxy?: boolean;
}

export class EgovError extends Error {
  readonly failure: EgovFailure;

  constructor(failure: EgovFailure) {
    super([failure.kind, failure.status, failure.cause, failure.url].filter(Boolean).join(' '));
    this.failure = failure;
  }

  /** e-Gov is down or out of reach, as opposed to refusing this request. */
  get isOutage(): boolean {
    const { kind, status = 0 } = this.failure;
    return kind === 'status' ? status === 429 || status >= 500 : !['unusable', 'too_large', 'offline'].includes(kind);
  }
}
