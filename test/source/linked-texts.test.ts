import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { linkText } from '../../src/source/linked-texts.ts';
import { openLaw } from '../../src/source/read.ts';
import { INDEXES } from '../../src/store/versions/index.ts';
import { connect } from '../support/connect.ts';

let server: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  server = await connect({ fixtures: ['graph'] });
});
afterAll(() => server.close());

test('the links of a fetched text are kept on disk, and made again when damaged or when the text differs', async () => {
  const { lawSource } = server;
  const folder = lawSource.config.revisionsDir;
  const call = { lawSource, tool: 'get_law', args: {}, signal: new AbortController().signal };
  const law = await openLaw(call, '架空賃金法');
  // A copy of the statute has nothing in memory, as after a restart.
  const afresh = (changes = {}) => linkText(lawSource, { ...law, statute: { ...law.statute }, ...changes });
  const links = await afresh();
  expect(links.length).toBeGreaterThan(10);
  const name = `${law.textId}.links-${INDEXES.links.version}`;
  await vi.waitFor(() => expect(readdirSync(folder)).toContain(name), 30_000);
  expect(await afresh()).toEqual(links);

  const file = gzipSync(JSON.stringify(links.slice(0, 1)));
  writeFileSync(join(folder, name), file);
  expect(await afresh()).toHaveLength(1);
  expect(await afresh({ textId: 'corrected' })).toEqual(links);

  writeFileSync(join(folder, name), file.subarray(0, -4));
  expect(await afresh()).toEqual(links);
});
