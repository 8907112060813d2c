import type { DerivedWriter } from '../derived.ts';
import type { Statements } from '../file.ts';
import { readLaws, readRevisions } from '../rows.ts';
import { countCiters, FOREVER } from './counts.ts';
import type { PreparedGraph } from './prepare.ts';
import { ownKey } from './slots.ts';

export function graphWriter(sql: Statements): DerivedWriter<PreparedGraph> {
  const ids = new Map(sql<[string, number]>('SELECT name, id FROM graph_names').raw().all());

  function idOf(name: string): number {
    const id = ids.get(name) ?? Number(sql('INSERT INTO graph_names (name) VALUES (?)').run(name).lastInsertRowid);
    ids.set(name, id);
    return id;
  }

  return {
    write({ key, lawId, title }, { lawNum, names, keys, rows, articles, enablers }) {
      const cited = names.map((name) => (name ? idOf(name) : 0));
      // Only single-row inserts: any other statement opens a journal, which makes the search index flush.
      const insert = sql('INSERT INTO graph_links VALUES (?, ?, ?, ?)');
      const insertOwn = sql('INSERT INTO graph_own VALUES (?, ?)');
      for (const [at, links] of rows.split('\n', keys.length / 2).entries()) {
        const [name, slot] = [keys[2 * at], keys[2 * at + 1] ?? 0];
        if (name) insert.run(cited[name], slot, key, links);
        else insertOwn.run(ownKey(key, slot), links);
      }
      sql("INSERT INTO graph_citers VALUES (?, ?, ?, ?, '', '')").run(key, lawId, title, lawNum);
      sql('INSERT INTO graph_cited VALUES (?, ?, ?)').run(key, JSON.stringify(cited), articles);
      for (const [position, name] of enablers.entries())
        sql('INSERT OR IGNORE INTO graph_enablers VALUES (?, ?, ?)').run(idOf(name), key, position);
    },
    remove({ key }) {
      const names = sql<string>('SELECT names FROM graph_cited WHERE revision = ?').pluck().get(key);
      for (const id of JSON.parse(names ?? '[]'))
        sql('DELETE FROM graph_links WHERE cited = ? AND revision = ?').run(id, key);
      sql('DELETE FROM graph_own WHERE key >= ? AND key < ?').run(ownKey(key, 0), ownKey(key + 1, 0));
      for (const table of ['graph_citers', 'graph_cited', 'graph_enablers'])
        sql(`DELETE FROM ${table} WHERE revision = ?`).run(key);
    },
    finish() {
      dateCiters(sql);
      countCiters(sql);
    },
  };
}

/** Any new revision, changed flag or repeal can move the days on which the others of its law hold. */
function dateCiters(sql: Statements): void {
  const update = sql(
    'UPDATE graph_citers SET since = :since, until = :until WHERE revision = :key AND (since, until) != (:since, :until)',
  );
  for (const { id, repeal } of readLaws(sql)) {
    let until = repeal ? (repeal.date ?? '') : FOREVER;
    for (const { key, enforcementDate: since } of readRevisions(sql, id)) {
      update.run({ key, since, until });
      if (since < until) until = since;
    }
  }
}
