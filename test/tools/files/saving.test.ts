import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { dispatch } from '../../../src/mcp/dispatcher.ts';
import { REPLY_CHARS } from '../../../src/runtime/reply-size.ts';
import { connect } from '../../support/connect.ts';

const REVISION = '411AC0000000805_19990813_000000000000000';
const FLAG = { law_name: '架空の旗に関する法律', src: 'flag-001.jpg' };
const SAVE = { ...FLAG, save: true };

async function start(given = {}) {
  const server = await connect({ env: { HOUKI_EGOV_FILES_DIR: '$dir/out' }, ...given });
  onTestFinished(server.close);
  const [out, elsewhere] = ['out', 'elsewhere'].map((name) => join(server.world.dir, name));
  for (const folder of [out, elsewhere]) mkdirSync(folder);
  return { ...server, out, elsewhere, contents: () => readdirSync(out, { recursive: true }).sort() };
}

it.each([{ cut: true }, { size: 2 ** 40, chunked: true }, { maintenance: true }])(
  'SPEC-EGOV-FILES-101 %j leaves nothing',
  async (fault) => {
    const { call, contents } = await start({ faults: [{ path: '/attachment', ...fault }] });
    expect((await call('get_attachment', SAVE)).isError).toBe(true);
    expect(contents()).toEqual([]);
  },
);

it('SPEC-EGOV-FILES-101 a download has no name while it runs, and leaves nothing when cancelled', async () => {
  const { client, world, contents } = await start();
  world.standIn.setFaults([{ path: '/attachment', stall: true }]);
  const caller = new AbortController();
  const saving = client.callTool({ name: 'get_attachment', arguments: SAVE }, undefined, { signal: caller.signal });
  await vi.waitFor(() => expect(contents()).toEqual([expect.stringMatching(/^\..*\.part$/)]), 20_000);
  caller.abort();
  await expect(saving).rejects.toThrow();
  await vi.waitFor(() => expect([contents(), world.standIn.dropped.length]).toEqual([[], 1]), 20_000);
});

it('SPEC-EGOV-FILES-102 saves at the same moment give one file for each content', async () => {
  const { call, contents } = await start({ fixtures: ['files'] });
  const sides = ['front', 'back', 'front', 'back', 'front', 'back'];
  const replies = await Promise.all(
    sides.map((side) => call('get_attachment', { law_name: '届書様式法', src: `./pict/${side}/form.pdf`, save: true })),
  );
  for (const [index, { body }] of replies.entries()) {
    const bytes = readFileSync(body.saved.path);
    expect(`${bytes}`).toContain(sides[index]);
    expect(createHash('sha256').update(bytes).digest('hex')).toBe(body.saved.sha256);
  }
  expect(contents().filter((name) => name.endsWith('.pdf'))).toHaveLength(2);
});

it('SPEC-EGOV-FILES-102 a saved file that its user has edited stays edited', async () => {
  const { call } = await start();
  const edited: string[] = [];
  for (const _ of [1, 2, 3]) {
    const { path, bytes } = (await call('get_attachment', SAVE)).body.saved;
    for (const earlier of edited) expect(readFileSync(earlier, 'utf8')).toBe('x'.repeat(bytes));
    writeFileSync(path, 'x'.repeat(bytes));
    edited.push(path);
  }
});

it("SPEC-EGOV-FILES-103 a link in a folder's place fails the save", async () => {
  const { call, out, elsewhere, contents } = await start();
  symlinkSync(elsewhere, join(out, REVISION));
  expect((await call('get_attachment', SAVE)).body).toMatchObject({
    code: 'INTERNAL_ERROR',
    detail: { cause: 'EEXIST' },
  });
  expect([readdirSync(elsewhere), contents()]).toEqual([[], [REVISION]]);
});

it("SPEC-EGOV-FILES-103 a link in a file's place is not written through", async () => {
  const { call, out, elsewhere } = await start();
  mkdirSync(join(out, REVISION));
  symlinkSync(join(elsewhere, 'target'), join(out, REVISION, FLAG.src));
  expect((await call('get_attachment', SAVE)).body.saved.path).toMatch(/flag-001-\w{12}\.jpg$/);
  expect(readdirSync(elsewhere)).toEqual([]);
});

it('SPEC-EGOV-GET-ATTACHMENT-005 a name too long for the disk keeps its end', async () => {
  const src = `${'様'.repeat(300)}.pdf`;
  const listed = { path: '/law_data', patch: { 'attached_files_info.attached_files': [{ src }] } };
  const { call } = await start({ faults: [listed, { path: '/attachment', body: '%PDF' }] });
  expect((await call('get_attachment', { ...SAVE, src })).body.saved.path).toMatch(/\/様{56}\.pdf$/);
});

it('SPEC-EGOV-FILES-105 a remote caller cannot save, and sees no path', async () => {
  const { lawSource, world, contents } = await start();
  const remotely = async (tool, args) =>
    (
      await dispatch({
        lawSource,
        tool,
        args,
        remote: true,
        signal: new AbortController().signal,
        progress() {},
        attachImage() {},
      })
    ).body;
  const calls = { get_attachment: FLAG, get_law_file: { law_name: '消法', file_type: 'xml' } };
  for (const [tool, args] of Object.entries(calls)) {
    const refusal = await remotely(tool, { ...args, save: true });
    expect(refusal).toMatchObject({ code: 'INVALID_ARGUMENT', detail: { issues: [{ path: 'save' }] } });
    expect(refusal.next_actions[0].example).toEqual(args);
  }
  expect([world.standIn.requests, contents()]).toEqual([[], []]);
  for (const [tool, args] of Object.entries({ ...calls, list_attachments: { law_name: FLAG.law_name } })) {
    const reply = JSON.stringify(await remotely(tool, args));
    expect(reply).toContain('"meta"');
    expect(reply).not.toContain(world.dir);
    expect(reply).not.toContain('save');
  }
});

it('SPEC-EGOV-GET-ATTACHMENT-102 the picture follows the text as image content', async () => {
  const { call, contents } = await start();
  const { result, body } = await call('get_attachment', { ...FLAG, image: true });
  const served = Buffer.from(await (await fetch(body.url)).arrayBuffer());
  expect(result.content.slice(1)).toEqual([{ type: 'image', mimeType: 'image/jpeg', data: served.toString('base64') }]);
  expect(contents()).toEqual([]);
});

it('SPEC-EGOV-LIST-ATTACHMENTS-101 the pages hold every file once, and each fits', async () => {
  const { call } = await start({ fixtures: ['files'] });
  const names: string[] = [];
  for (let offset = 0; offset !== undefined; ) {
    const { body } = await call('list_attachments', { law_name: '多数様式法', offset });
    expect(JSON.stringify(body).length).toBeLessThanOrEqual(REPLY_CHARS);
    names.push(...body.attachments.map((file) => file.file_name));
    offset = body.next_offset;
  }
  expect(names).toEqual(Array.from({ length: 80 }, (_, n) => `${n + 1}.pdf`));
});
