import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dispatch } from '../../../src/mcp/dispatcher.ts';
import { REPLY_CHARS } from '../../../src/runtime/reply-size.ts';
import { connect } from '../../support/connect.ts';
import { documentPages } from './pages.ts';

let server: Awaited<ReturnType<typeof connect>>;
beforeEach(async () => {
  server = await connect({ fixtures: ['time', 'graph', 'names'] });
});
afterEach(() => server.close());

test('SPEC-EGOV-CHECK-DOCUMENT-114 pages hold every citation once, findings first, each with its law and notices', async () => {
  const line = (index) => `架空賃金法第7条、架空灯台法第5条及び架空法第${100 + index}条による。\n`;
  const pages = await documentPages(server, { text: Array.from({ length: 150 }, (_, index) => line(index)).join('') });
  const citations = pages.flatMap((page) => page.citations);
  expect(pages.length).toBeGreaterThan(3);
  expect(pages[0]).toMatchObject({ total: 450, findings: 150, truncated: true });
  expect(new Set(citations.map(({ index }) => index)).size).toBe(450);
  expect(citations.map(({ status }) => status)).toEqual([...Array(150).fill('not_found'), ...Array(300).fill('ok')]);
  for (const page of pages) {
    for (const { law_id, status, index, notices_at = index } of page.citations) {
      expect(page.laws.map((law) => law.law_id)).toContain(law_id);
      if (status === 'ok') expect(page.citations.find((one) => one.index === notices_at).notices).not.toHaveLength(0);
    }
  }
});

test('SPEC-EGOV-CHECK-DOCUMENT-115 progress rises to the total', async () => {
  const seen = [];
  const request = { name: 'check_document', arguments: { text: '架空灯台法第1条、架空浮標法第1条、架空法第1条' } };
  await server.client.callTool(request, undefined, { onprogress: (step) => seen.push(step) });
  expect(seen.length).toBeGreaterThan(3);
  expect(seen.at(-1)).toEqual({ progress: 100, total: 100 });
});

test('SPEC-EGOV-CHECK-DOCUMENT-115 a cancelled call reads no further law', async () => {
  const controller = new AbortController();
  server.lawSource.config.concurrency = 1;
  const args = { text: '消法30、製造物責任法第3条' };
  const call = {
    lawSource: server.lawSource,
    signal: controller.signal,
    tool: 'check_document',
    args,
    progress() {},
  };
  const progress = (done) => done > 50 && controller.abort();
  await expect(dispatch({ ...call, progress })).rejects.toMatchObject({ name: 'AbortError' });
  expect(server.world.standIn.requests.join()).toContain('363AC0000000108');
  expect(server.world.standIn.requests.join()).not.toContain('406AC0000000085');
});

test('SPEC-EGOV-CHECK-DOCUMENT-116 a text one character too long is refused with no request', async () => {
  const { body } = await server.call('check_document', { text: '消法30、'.repeat(600_000).concat('。') });
  expect(body).toMatchObject({ code: 'INVALID_ARGUMENT', detail: { issues: [{ path: 'text' }] } });
  expect(server.world.standIn.requests).toEqual([]);
});

test('SPEC-EGOV-CHECK-DOCUMENT-116 only 60 unknown names are searched', async () => {
  const names = Array.from({ length: 70 }, (_, index) => `雲海${String.fromCharCode(0x9b40 + index)}法第1条。`);
  const { body } = await server.call('check_document', { text: names.join('') });
  expect(body).toMatchObject({ counts: { ambiguous: 60, not_checked: 10 }, complete: false });
  expect(server.world.standIn.requests).toHaveLength(60);
});

test('SPEC-EGOV-VERIFY-CITATIONS-105 fifty ordinary citations lose nothing, and fifty long ones keep their status', async () => {
  const verify = async (citation) =>
    (await server.call('verify_citations', { citations: Array(50).fill(citation) })).body;
  const ordinary = await verify({ law_name: '消費税法', article: '30', paragraph: 1 });
  expect(ordinary).not.toHaveProperty('trimmed');
  expect(ordinary.summary.found).toBe(50);

  for (const [citation, status] of [
    [{ law_name: '星空', article: '1' }, 'ambiguous'],
    [{ law_name: '架空法', article: '1', quotation: 'あ'.repeat(2000), label: 'い'.repeat(50_000) }, 'mismatch'],
  ]) {
    const long = await verify(citation);
    expect(JSON.stringify(long).length).toBeLessThanOrEqual(REPLY_CHARS);
    expect(long).toMatchObject({ trimmed: expect.any(String), results: Array(50).fill({ status }) });
  }
});

test('SPEC-EGOV-VERIFY-CITATIONS-043 an exception of ours is no verdict', async () => {
  vi.spyOn(server.lawSource, 'today').mockImplementation(() => {
    throw new Error('no calendar');
  });
  const { body } = await server.call('verify_citations', { citations: [{ law_name: '消法', article: '1' }] });
  expect(body).toMatchObject({ code: 'INTERNAL_ERROR', detail: { cause: 'no calendar' } });
});
