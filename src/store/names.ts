// The index of names: the keys of each law's titles, abbreviations and number.

import { nameKey } from '../law/fold.ts';
import { lawNumberKey } from '../law/identifiers.ts';
import { titleKeys } from '../law/titles.ts';
import type { Statements } from './file.ts';
import type { StoredLaw } from './types.ts';

export const titlesOfLaw = (law: StoredLaw): string[] => [law.title, ...law.otherTitles.map(({ title }) => title)];

/** A table in `temp` is seen by this connection alone, in place of the file's. */
export function buildNames(sql: Statements, laws: Iterable<StoredLaw>, schema: 'main' | 'temp'): void {
  const columns = 'key TEXT, law_id TEXT, kind TEXT, name TEXT, PRIMARY KEY (key, law_id, kind)';
  sql(`CREATE TABLE ${schema}.names (${columns}) WITHOUT ROWID`).run();
  for (const law of laws) addNames(sql, law);
}

export function addNames(sql: Statements, law: StoredLaw): void {
  const insert = sql('INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)');
  for (const title of titlesOfLaw(law)) for (const key of titleKeys(title)) insert.run(key, law.id, 'title', title);
  for (const abbrev of law.abbrevs) insert.run(nameKey(abbrev), law.id, 'abbrev', abbrev);
  insert.run(lawNumberKey(law.num), law.id, 'number', law.num);
}
