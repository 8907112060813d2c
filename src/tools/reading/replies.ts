import { LRUCache } from 'lru-cache';
import type { Call } from '../../library/call.ts';
import { perLibrary } from '../../library/library.ts';
import type { Reading } from '../../library/read.ts';
import { jsonChars } from '../reply-size.ts';

const replies = perLibrary(
  () =>
    new LRUCache<string, object>({
      maxSize: 8 * 1024 * 1024,
      sizeCalculation: (reply) => 2 * jsonChars(reply),
      ttl: 3_600_000,
    }),
);

/** Builds a reply once for the same call on the same reading. Finding notices costs far more than sending them. */
export function remembered<Reply extends object>(call: Call, reading: Reading, build: () => Reply): Reply {
  const key = `${call.tool} ${reading.stamp} ${JSON.stringify(call.args)}`;
  const known = replies(call.library).get(key);
  if (known) return known as Reply;
  const reply = build();
  replies(call.library).set(key, reply);
  return reply;
}
