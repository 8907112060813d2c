import { expect } from 'vitest';
import { REPLY_CHARS } from '../../../src/runtime/reply-size.ts';

/** Follows a call's next actions to the end, checking that every page succeeds and fits a reply. */
export async function allPages(server, tool, first) {
  const pages = [];
  for (let args = first; args; args = pages.at(-1).next_actions?.[0].example) {
    const { isError, body } = await server.call(tool, args);
    expect(isError, body.error).toBe(false);
    expect(JSON.stringify(body).length).toBeLessThanOrEqual(REPLY_CHARS);
    pages.push(body);
  }
  return pages;
}
