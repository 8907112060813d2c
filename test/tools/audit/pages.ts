import { expect } from 'vitest';
import { REPLY_CHARS } from '../../../src/runtime/reply-size.ts';

/** Every page of `check_document`, each of which must succeed and fit a reply. */
export async function documentPages(server, args) {
  const pages = [];
  for (let offset = 0; offset !== undefined; offset = pages.at(-1).next_offset) {
    const { isError, body } = await server.call('check_document', { ...args, offset });
    expect(isError, body.error).toBe(false);
    expect(JSON.stringify(body).length).toBeLessThanOrEqual(REPLY_CHARS);
    pages.push(body);
  }
  return pages;
}
