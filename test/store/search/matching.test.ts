import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldText } from '../../../src/law/fold.ts';
import { complete } from '../../../src/law/steps.ts';
import { statementsOf } from '../../../src/store/file.ts';
import { matchingInSteps, matchingTexts } from '../../../src/store/search/matching.ts';
import { TokenWriter } from '../../../src/store/search/tokens.ts';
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

test('FTS5 matches the texts that a scan does, whatever characters they hold, at once or in steps', () => {
  fc.assert(
    fc.property(fc.array(text, { minLength: 20, maxLength: 20 }), condition, (texts, { all, none }) => {
      const db = openDatabase(':memory:');
      db.exec("CREATE VIRTUAL TABLE search_text USING fts5 (tokens, content = '', tokenize = ascii)");
      db.exec(`CREATE TABLE search_count AS SELECT ${texts.length} AS texts`);
      const sql = statementsOf(db);
      for (const [at, one] of texts.entries())
        sql('INSERT INTO search_text (rowid, tokens) VALUES (?, ?)').run(at + 1, new TokenWriter().text(one).take());
      const found = [matchingTexts(sql, { all, none }), complete(matchingInSteps(sql, { all, none }))];
      db.close();
      const scanned = texts.map(foldText).flatMap((one, at) => {
        const has = (terms: string[]) => terms.some((word) => one.includes(word));
        return all.every(has) && !has(none) ? at + 1 : [];
      });
      expect(found).toEqual([scanned, scanned]);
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
