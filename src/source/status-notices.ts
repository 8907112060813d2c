import type { Notice } from '../../generated/specs/common_errors.ts';
import { messages } from '../../generated/specs/sources.ts';
import { isRepealedOn, type Repeal } from '../law/repeal.ts';

export function repealNotices(title: string, repeal: Repeal | undefined, day: string): Notice[] {
  if (!isRepealedOn(repeal, day)) return [];
  return [{ kind: 'repealed', message: messages.repealed({ title, date: repeal?.date ?? messages.dateUnknown() }) }];
}

export function futureNotices(date: string, day: string, today: string): Notice[] {
  if (date > day) return [{ kind: 'not_in_force', message: messages.notInForce({ day, date }) }];
  return date > today ? [{ kind: 'not_in_force', message: messages.futureText({ date }) }] : [];
}

export const provisionalNotice = (revision: string, date: string, note: string): Notice => ({
  kind: 'provisional_date',
  message: messages.provisionalDate({ revision, date, note: note || messages.dateUnknown() }),
});

export const unconfirmedNotice = (day: string | undefined): Notice => ({
  kind: 'unconfirmed',
  message: day ? messages.unconfirmed({ day }) : messages.unconfirmedUndated(),
});

export const distinctNotices = (notices: readonly Notice[]): Notice[] => [
  ...new Map(notices.map((notice) => [notice.message, notice])).values(),
];
