// The texts that a law is going to have, from the store or from e-Gov.
import { messages } from '../../../generated/specs/check_document.ts';
import type { Notice } from '../../../generated/specs/common_errors.ts';
import type { Call } from '../../runtime/call.ts';
import { offlineTwin } from '../../source/law-source.ts';
import { type OpenedLaw, readRevision } from '../../source/read.ts';
import { listRevisions } from '../../source/revisions.ts';
import { repealOf } from '../../source/status-notices.ts';
import type { Text } from '../notices/pending.ts';
import type { Sources } from './sources.ts';

// A tax Act has a dozen future texts of many megabytes each.
const FETCHES_A_LAW = 8;
export const FETCHES_A_CALL = 24;

export interface Future {
  /** Soonest first. */
  texts: Text[];
  repeal?: Notice;
  /** Whether no known revision was left unread. */
  isWhole: boolean;
}

/** Takes what it fetches from `budget`. */
export async function futureOf(
  asked: Call,
  sources: Sources,
  reading: OpenedLaw,
  budget: { fetches: number },
): Promise<Future> {
  const { law } = reading;
  // In an outage the store has answered for the text, so it answers for the future too.
  const call =
    reading.confirmed || asked.lawSource.config.offline ? asked : { ...asked, lawSource: offlineTwin(asked.lawSource) };
  const history = await sources.ask(() => listRevisions(call, law), law.id);
  if (history instanceof Error) return { texts: [], isWhole: false };

  const today = call.lawSource.today();
  const day = reading.at ?? today;
  const stored = new Set(
    call.lawSource
      .store()
      ?.revisionsOf(law.id)
      .map(({ id }) => id),
  );
  const future: Future = { texts: [], isWhole: true };
  let fetches = 0;
  for (const revision of history.revisions.toReversed()) {
    const id = revision.law_revision_id;
    const enforcementDate = revision.amendment_enforcement_date ?? '';
    if (enforcementDate <= day) continue;
    if (repealOf(revision)) {
      future.repeal ??= {
        kind: 'pending_change',
        message: messages.pendingRepeal({ title: law.title, date: enforcementDate }),
      };
    } else if (future.isWhole) {
      const mayRead = stored.has(id) || (++fetches <= FETCHES_A_LAW && --budget.fetches >= 0);
      const next = mayRead && (await sources.ask(() => readRevision(call, id), law.id));
      const note = (enforcementDate > today && revision.amendment_enforcement_comment) || '';
      if (!next || next instanceof Error) future.isWhole = false;
      else future.texts.push({ revision: { id, lawId: law.id, enforcementDate, note }, statute: next.statute });
    }
  }
  return future;
}
