import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { decodeLawData } from '../../src/egov/client.ts';
import { collect } from '../../src/egov/transport.ts';
import { MAX_LAW_BYTES } from '../../src/law/limits.ts';
import { law } from '../fixtures/builder.ts';
import { failureOf, never, start, TAX } from './harness.ts';

describe('replies', () => {
  it('reads a law by the URL of the contract, and again from the bytes received', async () => {
    const { egov, standIn } = await start();
    const { value, received, size } = await egov.lawData(TAX, { asof: '2020-01-01' }, never);
    expect(standIn.requests).toEqual([`/api/2/law_data/${TAX}?asof=2020-01-01`]);
    expect(value.revision_info.amendment_enforcement_date).toBe('2019-10-01');
    expect(size).toBe(gunzipSync(received).length);
    expect(received.length).toBeLessThan(size / 3);
    expect(await decodeLawData(received)).toEqual({ value, size });
  });

  it('follows every page of a listing', async () => {
    const laws = Array.from({ length: 1001 }, (_, n) =>
      law({ id: `430M6000000${1000 + n}`, title: `見本${n}`, body: ['文。'] }),
    );
    const { egov, standIn } = await start([], { laws });
    const rows = await egov.allLaws({ law_title: '見本' }, never);
    expect(rows.map((row) => row.law_info.law_id)).toEqual(laws.map(({ id }) => id));
    expect(standIn.requests).toHaveLength(2);
  });

  it('does not take a listing that stops short for the whole', async () => {
    const { egov } = await start([{ patch: { total_count: 99 } }]);
    expect(await failureOf(egov.allLaws({}, never))).toMatchObject({ kind: 'broken' });
  });

  it('takes the 404 of a keyword without hits as no hits, and no other 404', async () => {
    const { egov, standIn } = await start();
    expect(await egov.keyword({ keyword: 'どこにもない語' }, never)).toEqual({ total_count: 0, items: [] });
    standIn.setFaults([{ status: 404 }]);
    expect(await failureOf(egov.keyword({ keyword: '帳簿' }, never))).toMatchObject({ status: 404 });
  });

  it('keeps text as text in URLs', async () => {
    const { egov } = await start();
    const url = new URL(egov.url('/api/2/laws', { law_title: 'a&limit=1 #+\ud800' }));
    expect([...url.searchParams]).toEqual([['law_title', 'a&limit=1 #+\ufffd']]);
    expect(new URL(egov.lawDataUrl('../laws?x')).pathname).toBe('/api/2/law_data/..%2Flaws%3Fx');
  });
});

describe('failures', () => {
  const XML_ERROR = '<error_info><code>404004</code><message>なし</message></error_info>';
  it.each([
    [{ status: 429 }, { kind: 'status', status: 429 }, 4],
    [{ status: 503 }, { kind: 'status', status: 503 }, 4],
    [{ status: 400 }, { kind: 'status', status: 400 }, 1],
    [{ status: 404, body: XML_ERROR }, { code: '404004', explanation: 'なし' }, 1],
    [{ status: 404, body: '<html>404004</html>' }, { kind: 'html' }, 1],
    [{ maintenance: true }, { kind: 'html', status: 403 }, 1],
    [{ redirect: true }, { kind: 'blocked', status: 302 }, 1],
    [{ html: true }, { kind: 'html' }, 1],
    [{ body: '<html></html>' }, { kind: 'html' }, 1],
    [{ reset: true }, { kind: 'unreachable', cause: 'ECONNRESET' }, 4],
    [{ cut: true }, { kind: 'broken' }, 4],
    [{ cut: true, chunked: true }, { kind: 'broken' }, 4],
    [{ body: '{"law_info":' }, { kind: 'broken' }, 4],
    [{ body: '' }, { kind: 'broken' }, 4],
    [{ body: { message: 'busy' } }, { kind: 'broken' }, 4],
    [{ omit: ['revision_info.law_revision_id'] }, { kind: 'unusable', cause: 'no revision_info.law_revision_id' }, 1],
    [{ patch: { law_full_text: 'PExhdy8+' } }, { kind: 'unusable', cause: 'no law_full_text' }, 1],
    [{ size: MAX_LAW_BYTES + 1 }, { kind: 'too_large', bytes: MAX_LAW_BYTES + 1 }, 1],
  ])('%j fails as %j after %i tries', async (fault, failure, tries) => {
    const { egov, standIn } = await start([fault]);
    expect(await failureOf(egov.lawData(TAX, {}, never))).toMatchObject({ ...failure, url: egov.lawDataUrl(TAX) });
    expect(standIn.requests).toHaveLength(tries);
  });

  it.each([{ hang: true }, { stall: true }])('%j times out, and is not tried again', async (fault) => {
    const { egov, standIn } = await start([fault], { timing: { timeoutMs: 300 } });
    expect(await failureOf(egov.lawData(TAX, {}, never))).toMatchObject({ kind: 'timeout' });
    await vi.waitFor(() => expect(standIn.dropped).toHaveLength(1), 30_000);
    expect(standIn.requests).toHaveLength(1);
  });

  it('recovers from a passing failure', async () => {
    const { egov } = await start([
      { status: 500, times: 1 },
      { reset: true, times: 1 },
      { cut: true, times: 1 },
    ]);
    expect((await egov.revisions(TAX, never)).revisions).toHaveLength(5);
  });

  it('names the errno of a refused connection', async () => {
    const { egov, standIn } = await start();
    await standIn.setReachable(false);
    expect(await failureOf(egov.laws({}, never))).toMatchObject({ kind: 'unreachable', cause: 'ECONNREFUSED' });
  });

  it('makes no request offline', async () => {
    const { egov, standIn } = await start([], { offline: true });
    expect(await failureOf(egov.laws({}, never))).toMatchObject({ kind: 'offline' });
    expect(await failureOf(egov.download(egov.lawFileUrl('xml', TAX), 1, async () => {}, never))).toMatchObject({
      kind: 'offline',
    });
    expect(standIn.requests).toEqual([]);
  });

  it('refuses a small gzip that unpacks past the limit', async () => {
    const member = gzipSync(Buffer.alloc(MAX_LAW_BYTES / 64, ' '));
    expect(await failureOf(decodeLawData(Buffer.concat(Array(65).fill(member))))).toMatchObject({ kind: 'too_large' });
  });

  it('refuses bytes that are not UTF-8 rather than change a text', async () => {
    const { egov } = await start();
    const bytes = Buffer.from(JSON.stringify((await egov.lawData(TAX, {}, never)).value));
    bytes[bytes.indexOf('帳簿')] = 0xff;
    expect(await failureOf(decodeLawData(bytes))).toMatchObject({ kind: 'broken' });
  });
});

describe('downloads', () => {
  it('stops an endless body at the limit', async () => {
    const { egov, standIn } = await start([{ size: 2 ** 40, chunked: true }]);
    const failure = await failureOf(
      egov.download(egov.lawFileUrl('xml', TAX), 100_000, ({ body }) => collect(body), never),
    );
    expect(failure.kind).toBe('too_large');
    await vi.waitFor(() => expect(standIn.dropped).toHaveLength(1), 30_000);
  });

  it('drops the connection when the consumer fails, and does not retry', async () => {
    const { egov, standIn } = await start([{ stall: true }]);
    const full = new Error('ENOSPC');
    await expect(egov.download(egov.lawFileUrl('xml', TAX), 1e6, () => Promise.reject(full), never)).rejects.toBe(full);
    await vi.waitFor(() => expect(standIn.dropped).toHaveLength(1), 30_000);
    expect(standIn.requests).toHaveLength(1);
  });
});
