// Replies kept for a repeat of the same call. Finding a text and its notices costs far more than sending them.
import { LRUCache } from 'lru-cache';
import { expiryOf } from '../source/confirm.ts';
import { type LawSource, perSource } from '../source/law-source.ts';
import type { OpenedLaw } from '../source/read.ts';
import type { Call } from './call.ts';

interface Entry {
  reply: object;
  from: number;
  until: number;
  store: object | undefined;
}

const texts = new WeakMap<object, string>();
const replies = perSource(
  () => new LRUCache<string, Entry>({ maxSize: 8 << 20, sizeCalculation: ({ reply }) => 4 * jsonOf(reply).length }),
);

/** A reply as compact JSON, made once. */
export function jsonOf(reply: object): string {
  const text = texts.get(reply) ?? JSON.stringify(reply);
  texts.set(reply, text);
  return text;
}

/** `work` gives a reply and the one reading that it follows from, if it may be kept for as long as that holds. */
export async function remembered<Reply extends object>(
  call: Call,
  work: () => Promise<[Reply, OpenedLaw | undefined]>,
): Promise<Reply> {
  const { lawSource } = call;
  const key = `${call.tool} ${call.remote} ${JSON.stringify(call.args)}`;
  const known = replies(lawSource).get(key);
  const now = lawSource.now();
  const from = now.getTime();
  const store = storeState(lawSource);
  if (known && known.store === store && known.from <= from && from < known.until) return known.reply as Reply;

  const [reply, reading] = await work();
  // What the store answers during an outage is not kept: e-Gov may be back for the next call.
  if (reading?.confirmed || (reading && lawSource.config.offline)) {
    replies(lawSource).set(key, {
      reply,
      from,
      until: expiryOf(reading.confirmed ? new Date(reading.retrievedAt) : now),
      store,
    });
  }
  return reply;
}

const newToken = (): object => ({});
const storeState = (lawSource: LawSource): object | undefined => lawSource.store()?.derived(newToken);
