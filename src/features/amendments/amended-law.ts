// What one amending Act does to one law: its stages, the articles changed in each, and what could not be seen.

import { type ActStage, type AmendedLaw, messages } from '../../../generated/specs/get_amendment.ts';
import { byAmendingLaw } from '../../law/address/label.ts';
import { isProvisionalDay } from '../../law/provisional.ts';
import type { Call } from '../../runtime/call.ts';
import { capped, shorten } from '../../runtime/reply-size.ts';
import { type AmendingAct, followsDirectly, isMadeBy, isWhole } from '../../source/amending-acts.ts';
import { orFailure } from '../../source/or-failure.ts';
import { dayOf } from '../../source/revision-info.ts';
import type { History, RevisionInfo } from '../../source/revisions.ts';
import { EARLIEST_DAY } from '../../source/source-errors.ts';
import { describeAmendment } from '../calendar/amendment.ts';
import { readActSuppl } from './act-suppl.ts';

// Texts before a revision that `describeAmendment` may look back to.
const EARLIER = 4;

export async function amendedLaw(call: Call, act: AmendingAct, history: History): Promise<AmendedLaw> {
  const { law, revisions } = history;
  const own = revisions.filter((revision) => isMadeBy(revision, act)).reverse();
  const suppl = await orFailure(call, () => readActSuppl(call, act, history, own));
  const stages: ActStage[] = [];
  for (const revision of own) stages.push(await stageOf(call, history, revision));

  const read = suppl instanceof Error ? undefined : suppl;
  const promulgated = act.promulgated ?? read?.promulgated ?? '';
  const mayLack = !isWhole(call.lawSource, history) && promulgated <= call.lawSource.today();
  const not_seen = [
    promulgated < EARLIEST_DAY && messages.beforeHistory({ day: EARLIEST_DAY }),
    mayLack && messages.pastStages(),
    own.length === 0 && !mayLack && promulgated >= EARLIEST_DAY && messages.noRevision(),
    suppl instanceof Error && messages.supplUnread({ cause: shorten(suppl.message, 200) }),
    !suppl && messages.noSuppl(),
    read?.isExtract && messages.extract(),
  ].filter((line) => typeof line === 'string');
  return { law_id: law.id, title: shorten(law.title, 200), stages, ...read?.fields, not_seen };
}

async function stageOf(call: Call, history: History, revision: RevisionInfo): Promise<ActStage> {
  const { law, revisions, complete } = history;
  const [index, day] = [revisions.indexOf(revision), dayOf(revision)];
  const earlier = followsDirectly(call.lawSource, history, index)
    ? revisions.slice(index + 1, index + 1 + EARLIER)
    : [];
  const sameDay = revisions.filter((other) => dayOf(other) === day).length;
  const found = await describeAmendment(
    call,
    { law, revision, day, earlier, sameDay, ordered: complete },
    Number.POSITIVE_INFINITY,
  );
  const caution = found.error ? messages.unread({ cause: found.error.error ?? found.error.code }) : found.caution;
  // A store cannot tell that a day which has passed was ever fixed.
  const isUnfixed =
    !complete && history.notices.some(({ kind, message }) => kind === 'provisional_date' && message.includes(day));
  const provisional = found.provisional || (isUnfixed && isProvisionalDay(day, found.date_rule));
  return {
    date: day,
    provisional,
    ...(provisional && found.date_rule && { date_rule: found.date_rule }),
    in_force: !provisional && day <= call.lawSource.today(),
    ...(found.kind === 'repeal' && { repeals: true }),
    revision_id: revision.law_revision_id,
    ...(found.changes && {
      changes: found.changes.map(({ change, from, to, caption, uncertain, suppl }) => ({
        change,
        from: from && byAmendingLaw(from, () => suppl),
        to: to && byAmendingLaw(to, () => suppl),
        caption,
        uncertain,
      })),
      changes_total: found.changes_total,
    }),
    ...(caution && { caution }),
    ...(found.call && { call: found.call }),
  };
}

/** With the changes, the rules and the clause each cut to about `bytes`. The totals tell what is left out. */
export function trimmed(law: AmendedLaw, bytes: number): AmendedLaw {
  const { stages, transitional, commencement } = law;
  const share = bytes / Math.max(1, stages.filter(({ changes = [] }) => changes.length > 2).length);
  return {
    ...law,
    stages: stages.map((stage) => (stage.changes ? { ...stage, changes: capped(stage.changes, share) } : stage)),
    ...(commencement && { commencement: capped(commencement, bytes) }),
    ...(transitional && { transitional: capped(transitional, bytes) }),
  };
}
