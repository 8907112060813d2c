import { type Amendment, messages, type Touched } from '../../../generated/specs/get_upcoming_changes.ts';
import { groupBy } from '../../collections.ts';
import { blockOf, type Change } from '../../law/diff/compare.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { capped, shorten } from '../../runtime/reply-size.ts';
import { orFailure } from '../../source/or-failure.ts';
import { repealOf } from '../../source/revision-info.ts';
import { entriesOf } from '../amendments/entries.ts';
import { classOf } from './classes.ts';
import { changeKey, changesMadeBy, hasProvisionalDay, type Pending } from './pending.ts';

const MAX_TEXT = 200;

/** One pending revision with what it touches, listed in at most `bytes`. Fetches its text and the one before. */
export async function describeAmendment(call: Call, pending: Pending, bytes: number): Promise<Amendment> {
  const { law, revision, day, earlier, sameDay, ordered } = pending;
  const id = revision.law_revision_id;
  const text = (value: string | null | undefined): string | null => (value ? shorten(value, MAX_TEXT) : null);
  const rule = text(revision.amendment_enforcement_comment);
  const [previous] = earlier;
  // A repeal that has no revision borrows the id of the last text.
  const amendingId = id === previous?.law_revision_id ? undefined : parseRevisionId(id)?.amendingLawId;
  const amendment: Amendment = {
    enforcement_date: day,
    provisional: hasProvisionalDay(revision, call.lawSource.today()),
    ...(rule && { date_rule: rule }),
    kind: repealOf(revision) ? 'repeal' : previous || amendingId ? 'amendment' : 'enactment',
    law_id: law.id,
    title: shorten(law.title, MAX_TEXT),
    revision_id: id,
    amending_law: amendingId
      ? { law_id: amendingId, law_num: text(revision.amendment_law_num), title: text(revision.amendment_law_title) }
      : null,
    ...(sameDay > 1 && { same_day: sameDay }),
  };
  if (amendment.kind !== 'amendment') return amendment;
  if (!previous) return { ...amendment, caution: messages.noEarlierText() };

  const example = { law_name: law.id, from: previous.law_revision_id, to: id };
  const found = await orFailure(call, () => changesMadeBy(call, pending));
  const seeWords = nextCall('compare_law', example, messages.seeWords());
  if (found instanceof Error) {
    return {
      ...amendment,
      error: { code: found.failure.code, error: shorten(found.message, MAX_TEXT) },
      call: seeWords,
    };
  }
  const { changes, lags } = found;
  const touched = touchedBy(changes, pending);
  const classes = [...groupBy(touched, (one) => one.class)].map(([name, all]) => [name, all.length]);
  const caution = (lags ? messages.outOfStep() : '') + (sameDay > 1 && !ordered ? messages.orderUnknown() : '');
  return {
    ...amendment,
    changes: capped(touched, bytes),
    changes_total: touched.length,
    classes: Object.fromEntries(classes),
    ...(caution && { caution }),
    call: seeWords,
  };
}

function touchedBy(changes: readonly Change[], { watched: asked }: Pending): Touched[] {
  return entriesOf(changes).flatMap(({ change, from, to, caption, uncertain }, at) => {
    const whole = changes[at] as Change;
    const watched = asked?.byChange.get(changeKey(whole));
    if (asked?.only && !watched) return [];
    const { kind, provision, parent } = blockOf(whole);
    const part = provision ? 'suppl' : kind === 'heading' ? kind : undefined;
    const suppl = (provision ?? parent?.provision)?.amendLawNum;
    return { change, from, to, caption, uncertain, part, suppl, ...classOf(whole, changes), watched };
  });
}
