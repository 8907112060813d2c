import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { ordersUnder } from '../../../src/store/graph/enablers.ts';
import { linksByName } from '../../../src/store/graph/lookup.ts';
import { citedNames } from '../../../src/store/graph/names.ts';
import { openStore } from '../../../src/store/store.ts';
import { amended, article, law } from '../../fixtures/builder.ts';
import laws from '../../fixtures/graph/wages.ts';
import { bulkZip } from '../../stand-in/index.ts';
import { buildStore } from '../../support/store.ts';

const [act, rule, sailors] = laws;
const ACT = '410AC0000000931';
let dir: string;
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), 'houki-graph-'));
});
afterEach(() => rmSync(dir, { recursive: true }));

async function bring(arriving, day = '2026-03-01') {
  writeFileSync(join(dir, 'laws.zip'), await bulkZip(arriving, day));
  await buildStore(join(dir, 'store.db'), join(dir, 'laws.zip'), day);
}

function read(ask) {
  const store = openStore(join(dir, 'store.db'));
  try {
    return ask(store);
  } finally {
    store.close();
  }
}

const citers = (num, day) =>
  read((store) => [
    ...new Set(
      linksByName(store, { names: citedNames(store, store.law(ACT)), provision: 0 }, num, day, false).map(
        ({ citer }) => citer.title,
      ),
    ),
  ]);

it('links laws that arrived before the law that they cite', async () => {
  await bring([rule, sailors]);
  await bring([act]);
  expect(citers('1', '2026-03-01')).toEqual(['架空船員法']);
  expect(read((store) => ordersUnder(store, ACT))).toEqual(['410M50000100931']);
});

it('follows a later revision from its day on', async () => {
  await bring([act, rule]);
  await bring(
    [amended(rule, { date: '2026-04-01', by: '508M60000100931', replace: { 第二条の厚生: '第九条の厚生' } })],
    '2026-04-01',
  );
  expect([citers('2', '2026-03-31'), citers('2', '2026-04-01')]).toEqual([['架空賃金法施行規則'], []]);
  expect([citers('9', '2026-03-31'), citers('9', '2026-04-01')]).toEqual([[], ['架空賃金法施行規則']]);
});

it('drops the links of a text that is corrected under the same id', async () => {
  const citing = (num) =>
    law({
      id: '420AC0000000938',
      title: '架空特例法',
      body: [article(1, '', `架空賃金法第${num}条の規定は、適用しない。`)],
    });
  await bring([act, citing('七')]);
  await bring([citing('八')], '2026-03-02');
  expect([citers('7', '2026-03-02'), citers('8', '2026-03-02')]).toEqual([[], ['架空特例法']]);
  expect(
    read(({ sql }) =>
      sql('SELECT count(*) FROM graph_links WHERE revision NOT IN (SELECT key FROM revisions)').pluck().get(),
    ),
  ).toBe(0);
});
