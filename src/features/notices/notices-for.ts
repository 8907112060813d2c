// What a reader of a place must be told unasked.

import type { Notice } from '../../../generated/specs/common_errors.ts';
import { messages as upcoming } from '../../../generated/specs/get_upcoming_changes.ts';
import { messages, type NoticeCoverage } from '../../../generated/specs/notices.ts';
import type { Place } from '../../law/address/address.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { textOf } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { type Future, futureTexts, revisionsArrived } from '../../source/future.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { historyNotices } from '../history/notices.ts';
import { amendedSinceNotices } from '../history/since.ts';
import { changingRuleNotices, watchedUnits } from './changing-rules.ts';
import { coverageOf, MAX_NOTICES, noticeOf } from './overriding.ts';
import { pendingChangeNotices } from './pending.ts';
import { rulesOn } from './rules.ts';

export interface Notices {
  notices: Notice[];
  notice_coverage: NoticeCoverage;
}

export interface NoticeOptions {
  /** For a caller that has them already. */
  future?: Future | undefined;
  /** How many overriding rules to show, if fewer than a reading does. */
  limit?: number;
  /** For a caller that reports `revisionNotices` once for many places. */
  omitRevision?: boolean;
}

/** As of the day for which `law` was opened: overriding rules, later changes, then doubts about the revision. */
export async function noticesFor(
  call: Call,
  law: OpenedLaw,
  places: readonly Place[],
  { future, limit = MAX_NOTICES, omitRevision }: NoticeOptions = {},
): Promise<Notices> {
  const units = [...new Set(places.map(({ unit }) => unit))];
  await revisionsArrived(call, law.law);
  const found = await rulesOn(call, law, places);
  const shown = found.rules.slice(0, Math.min(found.needed, limit));
  const coverage = coverageOf(call, law, found, shown.length);
  const ahead = future ?? (await futureTexts(call, law, { units: [...new Set([...units, ...watchedUnits(shown)])] }));
  const pending = [
    ...(await pendingChangeNotices(call, law, ahead, units)),
    ...changingRuleNotices(call, shown, ahead),
  ];
  if (!ahead.isWhole) coverage.not_checked = upcoming.pendingNotChecked() + coverage.not_checked;
  const history = omitRevision ? [] : await historyNotices(call, law, places, revisionNotices(law, units));
  const since = omitRevision ? [] : amendedSinceNotices(call, law, places, history);
  if (law.at && law.at < call.lawSource.today() && !call.lawSource.isLocal(law.law.id))
    coverage.not_checked = messages.sinceNotChecked() + coverage.not_checked;
  const notices = [...shown.map((rule) => noticeOf(rule, law)), ...since, ...pending, ...history];
  return { notices, notice_coverage: coverage };
}

/** The revision's own notices, without the one about others of the same date if they all agree on these units. */
export function revisionNotices({ notices, sameDayRevisions, statute }: OpenedLaw, units: readonly Unit[]): Notice[] {
  const agrees = (other: Statute, unit: Unit): boolean => {
    const twin = unit.num ? other.article(unit.provision, unit.num) : other.units.find((one) => isAlike(one, unit));
    return twin !== undefined && textOf(other.node(twin)) === textOf(statute.node(unit));
  };
  const differs = sameDayRevisions.some((other) => units.some((unit) => !agrees(other, unit)));
  return differs ? notices : notices.filter(({ kind }) => kind !== 'same_day_revisions');
}

const isAlike = (a: Unit, b: Unit): boolean => a.kind === b.kind && a.provision === b.provision && a.title === b.title;
