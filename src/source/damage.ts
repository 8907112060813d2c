// Answering although the store is damaged, or was replaced in the middle of a call.

import { messages } from '../../generated/specs/cli_status.ts';
import type { Notice } from '../../generated/specs/common_errors.ts';
import { memoize } from '../cache.ts';
import type { Call } from '../runtime/call.ts';
import { isCorruptFile } from '../store/damage.ts';
import type { Damage } from '../store/damage-log.ts';
import type { Store } from '../store/store.ts';
import { fetchText } from './fetched.ts';
import type { LawSource } from './law-source.ts';
import { orFailure } from './or-failure.ts';
import { noteDamaged, readRecord } from './sync/record.ts';

// Each try can meet one more damaged text: a law's future revisions often share the block.
const MAX_TRIES = 12;
const MAX_NAMED = 5;
const MAX_CHECKED = 20;

/**
 * Runs `work`, and again for as long as it meets damage that e-Gov's text can stand in for. The file itself is mended
 * by the next sync. Offline, the error that names the damage stands.
 */
export async function despiteDamage<T>(call: Call, work: () => Promise<T>): Promise<T> {
  const { lawSource } = call;
  for (let tries = 1; ; tries++) {
    const store = lawSource.store();
    if (!store) return work();
    const known = store.damage.lawIds.size;
    const [outcome] = await Promise.allSettled([work()]);
    const error = outcome.status === 'rejected' ? outcome.reason : undefined;
    const canRetry = (error && store !== lawSource.store()) || (await worksAround(call, store, error, known));
    if (canRetry && tries < MAX_TRIES) continue;
    if (outcome.status === 'rejected') throw error;
    return outcome.value;
  }
}

/** A tool over many laws reports one law's failure and goes on, so the store is asked what it met, not the error. */
async function worksAround(call: Call, store: Store, error: unknown, known: number): Promise<boolean> {
  const { lawSource } = call;
  const met = store.damage.takeNew();
  if (met.length > 0) noteDamaged(lawSource, [...store.damage.lawIds]);
  // A reply that passed over a law is made again, with the notice that says so.
  if (lawSource.config.offline) return !error && store.damage.lawIds.size > known;
  if (isCorruptFile(error)) {
    store.isGivenUp = true;
    return true;
  }
  let isHelped = false;
  for (const damage of met) isHelped = (await workAround(call, store, damage)) || isHelped;
  return isHelped;
}

async function workAround(call: Call, store: Store, damage: Damage): Promise<boolean> {
  const id = damage.revision?.id;
  const text = id && (await orFailure(call, () => fetchText(call, { id, at: undefined })));
  if (text instanceof Error) return false;
  const { packedInMemory } = await import('../store/text/in-memory.ts');
  store.damage.workAround(damage, text ? packedInMemory(text.statute) : undefined);
  return true;
}

// Read again only after a commit, which is when a rebuild finds damage and a sync mends it.
const recordedDamage = memoize(
  (lawSource: LawSource) => (store: Store) =>
    (readRecord(lawSource).damaged ?? []).slice(0, MAX_CHECKED).filter((id) => store.findDamage(id)),
);

/** Until they are mended, a search or a reverse lookup may pass over these laws. */
export function damageNotices(lawSource: LawSource): Notice[] {
  const store = lawSource.store();
  if (!store) return [];
  const laws = [...new Set([...store.derived(recordedDamage(lawSource)), ...store.damage.lawIds])];
  if (laws.length === 0) return [];
  const message = messages.damageNotice({ count: laws.length, laws: laws.slice(0, MAX_NAMED).join('、') });
  return [{ kind: 'unconfirmed', message }];
}
