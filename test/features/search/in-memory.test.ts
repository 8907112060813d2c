import { afterAll, beforeAll, expect, test } from 'vitest';
import { searchCorpus } from '../../../src/features/search/search.ts';
import { complete } from '../../../src/law/steps.ts';
import { openLaw } from '../../../src/source/read.ts';
import { storedCorpus } from '../../../src/source/search.ts';
import { corpusOf } from '../../../src/source/search-in-memory.ts';
import { connect } from '../../support/connect.ts';

let server: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  server = await connect({ fixtures: ['search'], store: true });
}, 60_000);
afterAll(() => server.close());

test.each([
  { name: '玩具貸借法', keyword: '帳消', mode: 'keyword' },
  { name: '玩具貸借法', keyword: '帳消 -口頭', mode: 'keyword' },
  { name: '玩具貸借法', keyword: '帳消は口頭でできますか', mode: 'question' },
  { name: '凧揚げ法', keyword: '競技に木綿糸は使えますか', mode: 'question' },
])('laws in memory rank $keyword as the store does', async ({ name, keyword, mode }) => {
  const { lawSource } = server;
  const opened = await openLaw({ lawSource, tool: 'get_law', args: {}, signal: new AbortController().signal }, name);
  const request = { keyword, mode, within: { token: name, law: opened.law }, day: '2026-03-01', count: 10 };
  const units = (corpus) => complete(searchCorpus(lawSource, corpus, request)).best.map(({ unit }) => unit);
  const stored = units(storedCorpus(lawSource));
  expect(stored.length).toBeGreaterThan(1);
  expect(units(complete(corpusOf([opened])))).toEqual(stored);
});
