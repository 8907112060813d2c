import { createRequire } from 'node:module';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, resultCode } from '../../src/store/sqlite.ts';

function table() {
  const db = openDatabase(':memory:');
  onTestFinished(() => db.close());
  db.exec('CREATE TABLE t (n INTEGER PRIMARY KEY, text TEXT, bytes BLOB)');
  return db;
}

const major = Number.parseInt(process.versions.node, 10);

test.skipIf(major > 20 && major < 24)('better-sqlite3 is loaded on Node 20, and never from Node 24', () => {
  table();
  const loaded = Object.keys(createRequire(import.meta.url).cache);
  expect(loaded.some((path) => path.includes('better-sqlite3'))).toBe(major === 20);
});

test('values bind by position and by name, and rows come as objects, arrays or one column', () => {
  const db = table();
  expect(db.prepare('INSERT INTO t VALUES (?, ?, ?)').run(2 ** 40, '𠮷', Uint8Array.of(0, 255))).toEqual({
    changes: 1,
    lastInsertRowid: 2 ** 40,
  });
  db.prepare('INSERT INTO t VALUES (:n, :text, NULL)').run({ n: 1, text: '', unused: [] });
  const select = () => db.prepare('SELECT n, text FROM t WHERE n >= ?');
  expect(select().get(0)).toEqual({ n: 1, text: '' });
  expect(select().raw().all(2)).toEqual([[2 ** 40, '𠮷']]);
  expect(select().pluck().all(0)).toEqual([1, 2 ** 40]);
  expect(
    select()
      .pluck()
      .get(2 ** 41),
  ).toBeUndefined();
  expect([...db.prepare('SELECT max(bytes) FROM t').pluck().get()]).toEqual([0, 255]);
});

test('a failure has the name of its result code', () => {
  const db = table();
  db.exec('PRAGMA max_page_count = 2');
  expect(() => db.exec("INSERT INTO t VALUES (1, '', zeroblob(100000))")).toThrow(
    expect.toSatisfy((error) => resultCode(error) === 'SQLITE_FULL'),
  );
});
