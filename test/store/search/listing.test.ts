import { expect, onTestFinished, test } from 'vitest';
import { connect as openDatabase, statementsOf } from '../../../src/store/file.ts';
import { writeStore } from '../../../src/store/import/writer.ts';
import { readListing } from '../../../src/store/search/listing.ts';
import { connect } from '../../support/connect.ts';

async function stored() {
  const server = await connect({ fixtures: ['penalties'], store: true });
  const { storePath } = server.lawSource.config;
  const db = openDatabase(storePath, { timeout: 2000 });
  onTestFinished(() => {
    db.close();
    return server.close();
  });
  return { storePath, db, read: () => readListing(statementsOf(db)) };
}

test.each([
  ['damaged', "UPDATE listing SET json = CAST('{}' AS BLOB)"],
  ['missing', 'DROP TABLE listing'],
])('the tables give the same listing when its row is %s', async (_, change) => {
  const { db, read } = await stored();
  const ready = read();
  const { ids, parents } = ready.laws;
  expect(parents).toHaveLength(ids.length);
  expect(ready.revisions.titles).toContain('架空作業場法施行令');
  db.exec(change);
  expect(read()).toEqual(ready);
});

test('any write makes the listing anew', async () => {
  const { storePath, read } = await stored();
  expect(read().laws.ids).toContain('412CO0000000971');
  await writeStore(storePath, async ({ sql }) => sql("DELETE FROM laws WHERE id = '412CO0000000971'").run());
  expect(read().laws.ids).not.toContain('412CO0000000971');
  expect(read().revisions.titles).not.toContain('架空作業場法施行令');
});
