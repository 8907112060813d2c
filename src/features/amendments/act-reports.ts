// What one amending Act did to a law: a comparison for each of its stages, so that no other Act's changes come in.

import { type Args, errors, messages } from '../../../generated/specs/compare_law.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { actBehind, followsDirectly, isMadeBy, isWhole } from '../../source/amending-acts.ts';
import { resolveLaw } from '../../source/names/resolve.ts';
import { readLaw, readRevision } from '../../source/read.ts';
import { dayOf } from '../../source/revision-info.ts';
import { listRevisions } from '../../source/revisions.ts';
import { actLabel, actsOfLaw, chooseAct, readActName } from './act-name.ts';
import { amendingOf } from './attribution.ts';
import { type Report, reportOn } from './report.ts';
import { readScope } from './scope.ts';

export async function actReports(args: Args, amendment: string, call: Call): Promise<Report[]> {
  const scope = readScope(call, args);
  const history = await listRevisions(call, await resolveLaw(call, args.law_name));
  const { law, revisions } = history;
  const name = readActName('amendment', amendment);
  // A short form or a title must also be weighed against Acts that are older than the list of revisions.
  const isListed = revisions.some((revision) => name.num && actBehind(revision)?.num === name.num);
  const text = isListed || !history.inForce ? undefined : (await readLaw(call, law)).statute;
  const act = chooseAct(call, name, actsOfLaw(history, text), law.title);

  const stages = [...revisions.entries()].filter(([, revision]) => isMadeBy(revision, act)).reverse();
  const unseen = stages.filter(([index]) => !followsDirectly(call.lawSource, history, index));
  if (unseen.length === stages.length) {
    const about = nextCall('get_amendment', { name: act.num, law_name: law.id }, messages.aboutAct());
    throw new ToolError(errors.noTextsForAct({ act: actLabel(act), law: law.title }), { next_actions: [about] });
  }
  const mayLack =
    !isWhole(call.lawSource, history) && (act.promulgated ?? '') <= (history.inForce ? dayOf(history.inForce) : '');
  const gaps =
    (unseen.length > 0 ? messages.stagesUnseen({ dates: unseen.map(([, one]) => dayOf(one)).join('、') }) : '') +
    (mayLack ? messages.stagesMayLack() : '');

  const reports: Report[] = [];
  let missing: unknown;
  for (const stage of stages.filter((one) => !unseen.includes(one))) {
    const [index, revision] = stage;
    const previous = revisions[index + 1] ?? revision;
    const before = await readRevision(call, previous.law_revision_id);
    const after = await readRevision(call, revision.law_revision_id);
    call.progress(stages.indexOf(stage) + 1, stages.length);
    const sharesDay = [revision, previous].some((one) =>
      revisions.some((other) => other !== one && dayOf(other) === dayOf(one)),
    );
    const doubts = gaps + (sharesDay && !history.complete ? messages.orderUnknown() : '');
    const attribution = { amendments: [amendingOf(call, revision)] };
    try {
      const report = await reportOn(call, { ...before, notices: [] }, after, scope);
      const notices = [...law.notices, ...report.notices];
      reports.push({ ...report, notices, attribution, incomplete: !!doubts, note: doubts + (report.note ?? '') });
    } catch (error) {
      // An article that a later stage adds is in neither text of an earlier one.
      if (!(error instanceof ToolError && /^(?:ARTICLE|RANGE)_NOT_FOUND$/.test(error.failure.code))) throw error;
      missing = error;
    }
  }
  if (reports.length === 0) throw missing;
  return reports;
}
