import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldText } from '../../../src/law/fold.ts';
import { TokenWriter, textQuery } from '../../../src/store/search/tokens.ts';
import { openDatabase } from '../../../src/store/sqlite.ts';

const character = fc.constantFrom(...'相殺のAａ"*( 　-―\0𠮷İΣ');
const text = fc.string({
  unit: fc.oneof({ arbitrary: character, weight: 9 }, fc.constant('\n')),
  minLength: 1,
  maxLength: 30,
});
const term = fc.string({ unit: character, minLength: 1, maxLength: 3 }).map(foldText);
const condition = fc.record({
  all: fc.array(fc.array(term, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 2 }),
  none: fc.array(term, { maxLength: 2 }),
});

test('FTS5 matches the texts that a scan does, whatever characters they hold', () => {
  fc.assert(
    fc.property(fc.array(text, { minLength: 20, maxLength: 20 }), condition, (texts, { all, none }) => {
      const db = openDatabase(':memory:');
      db.exec("CREATE VIRTUAL TABLE t USING fts5 (tokens, content = '', tokenize = ascii)");
      for (const [id, one] of texts.entries())
        db.prepare('INSERT INTO t (rowid, tokens) VALUES (?, ?)').run(id, new TokenWriter().text(one).take());
      const found = db
        .prepare('SELECT rowid FROM t WHERE t MATCH CAST(? AS TEXT)')
        .pluck()
        .all(textQuery({ all, none }));
      db.close();
      const scanned = texts.map(foldText).flatMap((one, id) => {
        const has = (terms: string[]) => terms.some((word) => one.includes(word));
        return all.every(has) && !has(none) ? id : [];
      });
      expect(found).toEqual(scanned);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test('folding keeps the length, and is done once it is done', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (one) => {
      expect(foldText(one)).toHaveLength(one.length);
      expect(foldText(foldText(one))).toBe(foldText(one));
    }),
    { seed: 4 },
  );
});
