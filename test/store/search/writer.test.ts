import { expect, test } from 'vitest';
import { statementsOf } from '../../../src/store/file.ts';
import { textsOfCommon } from '../../../src/store/search/common.ts';
import { searchIndex } from '../../../src/store/search/writer.ts';
import { openDatabase } from '../../../src/store/sqlite.ts';

function emptyIndex() {
  const db = openDatabase(':memory:');
  db.exec(searchIndex.schema);
  let written = 0;
  const add = (texts: string[]) => {
    db.exec('BEGIN');
    const writer = searchIndex.writer(statementsOf(db));
    const units = texts.map((text) => {
      const digest = (++written).toString(16).padStart(24, '0');
      return { digest, text, main: false, caption: '', headings: '', terms: [], number: 0, traits: 0 };
    });
    writer.write({ key: written }, units);
    writer.finish();
    db.exec('COMMIT');
  };
  return { db, sql: statementsOf(db), add };
}

test('a very common word is listed, and its list takes in the texts of later imports', () => {
  const { sql, add } = emptyIndex();
  const first = Array.from({ length: 30_000 }, (_, at) => (at % 7 < 5 ? '見本の規定' : at % 1000 ? '見本' : '相殺'));
  const later = ['見本', '規定する'];
  add(first);
  add(later);
  expect(textsOfCommon(sql, '規定')).toEqual(
    [...first, ...later].flatMap((text, at) => (text.includes('規定') ? at + 1 : [])),
  );
  expect(textsOfCommon(sql, '相殺')).toBeUndefined();
});

test('a year of daily syncs leaves few segments', () => {
  const { db, add } = emptyIndex();
  for (let day = 0; day < 365; day++) add([`見本${day}番`]);
  expect(db.prepare('SELECT count(DISTINCT segid) FROM search_text_idx').pluck().get()).toBeLessThan(13);
});
