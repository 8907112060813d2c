import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Given } from '../../generator/example.ts';
import { bulkZip, loadFixtures } from '../stand-in/index.ts';
import { buildStore } from './store.ts';

const built = new Map<string, Promise<Buffer>>();

/** The file of a store that was imported from fixtures on a day. Many examples start from the same one. */
export function fixtureStore({ fixtures = [], history = false }: Given, asOf: string): Promise<Buffer> {
  const key = JSON.stringify([fixtures, history, asOf]);
  const store = built.get(key) ?? build(fixtures, history, asOf);
  built.set(key, store);
  return store;
}

async function build(fixtures: string[], history: boolean, asOf: string): Promise<Buffer> {
  const dir = mkdtempSync(join(tmpdir(), 'houki-store-'));
  try {
    const [zip, store] = [join(dir, 'laws.zip'), join(dir, 'store.db')];
    writeFileSync(zip, await bulkZip(await loadFixtures(fixtures), asOf, { history }));
    await buildStore(store, zip, asOf);
    return readFileSync(store);
  } finally {
    rmSync(dir, { recursive: true });
  }
}
