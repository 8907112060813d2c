// What each failure of e-Gov means to a caller.

import { errors, messages, type NextAction } from '../../generated/specs/common_errors.ts';
import { EgovError } from '../egov/errors.ts';
import { BLOCK_MS } from '../egov/pace.ts';
import { MalformedLaw } from '../law/limits.ts';
import type { Call } from '../runtime/call.ts';
import { EGOV_ORIGIN } from '../runtime/config.ts';
import { OutOfTime } from '../runtime/deadline.ts';
import { nextCall } from '../runtime/next-actions.ts';
import { ToolError } from '../runtime/tool-error.ts';
import { isDamage } from '../store/damage.ts';
import type { LawRef } from './names/law-ref.ts';

// A long name, percent-encoded, would push an error past what clients show.
const MAX_URL = 1000;

/** The catalogue's error for anything that was foreseen; undefined for a fault of ours. */
export function asToolError(error: unknown): ToolError | undefined {
  if (error instanceof ToolError) return error;
  if (error instanceof MalformedLaw) return new ToolError(errors.unusableReply({ cause: error.message }));
  if (isDamage(error)) return new ToolError(errors.storeDamaged({ cause: error.message }));
  if (!(error instanceof EgovError)) return undefined;

  const { kind, status = 0, code, explanation, cause = '', bytes, retryAfterMs, isProxy } = error.failure;
  const url = error.failure.url.slice(0, MAX_URL);
  const retry: NextAction = { action: 'retry_later', reason: messages.retryLater() };
  const next_actions = [
    retry,
    { action: 'visit_egov_site', reason: messages.visitSite(), example: { url: `${EGOV_ORIGIN}/` } },
  ];
  const advice = { offline: messages.offlineAdvice() };
  switch (kind) {
    case 'offline':
      return new ToolError(errors.offline());
    case 'timeout':
      return new ToolError(errors.timedOut(advice), { next_actions, detail: { url } });
    case 'unreachable':
      if (isProxy) return new ToolError(errors.proxyFailed({ cause }), { next_actions, detail: { url, cause } });
      return new ToolError(errors.unreachable({ cause, ...advice }), { next_actions, detail: { url, cause } });
    case 'html':
      return new ToolError(errors.htmlPage(advice), { next_actions, detail: { ...(status > 0 && { status }), url } });
    case 'blocked': {
      const minutes = Math.ceil((retryAfterMs ?? BLOCK_MS) / 60_000);
      return new ToolError(errors.blocked({ minutes, ...advice }), {
        next_actions,
        detail: { ...(status > 0 && { status }), url },
      });
    }
    case 'certificate':
      return new ToolError(errors.untrusted({ cause }), { detail: { url, cause } });
    case 'deadline':
      return new OutOfTime();
    case 'withheld':
      return new ToolError(errors.withheld({ revision: cause }), {
        next_actions,
        detail: { status, url, cause: code },
      });
    case 'broken':
      return new ToolError(errors.brokenReply(advice), { next_actions: [retry], detail: { url, cause } });
    case 'unusable':
      return new ToolError(errors.unusableReply({ cause }), { detail: { url, cause } });
    case 'too_large':
      return new ToolError(errors.lawTooLarge(), { detail: { url, bytes } });
    case 'status': {
      const detail = { status, url };
      if (status === 429) return new ToolError(errors.rateLimited(), { next_actions: [retry], detail });
      if (status >= 500) return new ToolError(errors.serverFailed({ status, ...advice }), { next_actions, detail });
      return code === '400044'
        ? tooEarly({ reason: explanation, detail: { ...detail, cause: code } })
        : new ToolError(errors.requestRefused({ status }), { detail });
    }
  }
}

/** e-Gov's history starts on this day, however old the law. */
export const EARLIEST_DAY = '2017-04-01';

export const tooEarly = ({ reason = messages.earliestDay(), detail = {}, argument = 'at' } = {}): ToolError =>
  new ToolError(errors.dateTooEarly({ reason }), {
    detail: { ...detail, issues: [{ path: argument, message: messages.earliestDay() }] },
  });

/** For a request about a known law: e-Gov's "no such text" becomes LAW_NOT_FOUND, and anything else stays. */
export function orLawNotFound(error: unknown, call: Call, law: Pick<LawRef, 'id' | 'title'>, at?: string): unknown {
  if (!(error instanceof EgovError) || error.failure.kind !== 'status') return error;
  const { status, url, code = '' } = error.failure;
  if (status !== 404 || code !== (url.includes('/law_revisions/') ? '404001' : '404004')) return error;
  const title = law.title || law.id;
  const name = typeof call.args.law_name === 'string' ? call.args.law_name : title;
  const next_actions = [
    ...(at ? [nextCall('get_law_revisions', { law_name: name }, messages.seeRevisions())] : []),
    nextCall('search_law', { keyword: name, at }, messages.searchTitles()),
  ];
  const failure = at ? errors.noTextOnDate({ at, title }) : errors.noSuchLawId({ lawId: law.id });
  return new ToolError(failure, { next_actions, detail: { status, url, cause: code } });
}
