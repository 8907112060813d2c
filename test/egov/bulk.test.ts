import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { downloadDay, downloadEverything, probeBulk } from '../../src/egov/bulk.ts';
import { lawsInZips } from '../stand-in/index.ts';
import { failureOf, never, start, TAX } from './harness.ts';

const [BUSY_DAY, EMPTY_DAY] = ['2023-10-01', '2023-10-08'];

function target() {
  const folder = mkdtempSync(join(tmpdir(), 'houki-bulk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { path: join(folder, 'download.zip'), signal: never };
}

const datesIn = async (path: string) =>
  (await lawsInZips([path])).find(({ id }) => id === TAX)?.revisions.map(({ date }) => date);

it('probes the download page', async () => {
  const { egov, standIn } = await start([{ maintenance: true, skip: 1 }]);
  await probeBulk(egov, never);
  expect(await failureOf(probeBulk(egov, never))).toMatchObject({ kind: 'html' });
  expect(standIn.requests[0]).toBe('/bulkdownload/');
});

it('streams the full zip with progress, afresh after a cut', async () => {
  const { egov, standIn } = await start([{ cut: true, times: 1 }]);
  const [download, progress] = [target(), [] as number[]];
  const { bytes } = await downloadEverything(egov, { ...download, onProgress: (done) => progress.push(done) });
  expect([statSync(download.path).size, progress.at(-1)]).toEqual([bytes, bytes]);
  expect(await datesIn(download.path)).toEqual(['2023-10-01', '2026-10-01', '2028-06-19']);
  expect(standIn.requests).toEqual(Array(2).fill('/bulkdownload?file_section=1&only_xml_flag=true'));
});

it.each([{ cut: true }, { body: 'Service Unavailable' }, { body: '' }, { status: 503 }])(
  'leaves no file after %j',
  async (fault) => {
    const { egov, standIn } = await start([fault]);
    const download = target();
    await failureOf(downloadEverything(egov, { ...download, tries: 2 }));
    expect(existsSync(download.path)).toBe(false);
    expect(standIn.requests).toHaveLength(2);
  },
);

it('takes a 500 as an empty day only when the list of updates agrees', async () => {
  const { egov, standIn } = await start();
  expect(await downloadDay(egov, EMPTY_DAY, target())).toBeUndefined();
  expect(standIn.requests).toEqual([
    '/bulkdownload?file_section=3&update_date=20231008&only_xml_flag=true',
    '/api/1/updatelawlists/20231008',
  ]);
});

it('tries again after a 500 on a day that has updates', async () => {
  const { egov } = await start([{ path: '/bulkdownload', status: 500, times: 2 }], {
    now: () => new Date('2023-11-01'),
  });
  const download = target();
  await downloadDay(egov, BUSY_DAY, download);
  expect(await datesIn(download.path)).toEqual([BUSY_DAY]);
});

it.each([
  [BUSY_DAY, { path: '/bulkdownload', status: 500 }],
  [EMPTY_DAY, { status: 500 }],
  [EMPTY_DAY, { path: '/updatelawlists', status: 404 }],
  [EMPTY_DAY, { path: '/updatelawlists', body: '<DataRoot><Result><Code>2</Code></Result></DataRoot>' }],
  [EMPTY_DAY, { maintenance: true }],
])('never calls %s empty under %j', async (day, fault) => {
  const { egov } = await start([fault]);
  expect(await failureOf(downloadDay(egov, day, target()))).toHaveProperty('kind');
});
