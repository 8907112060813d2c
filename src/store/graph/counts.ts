// How many other laws cite each law and each of its articles.
import { addTo } from '../../collections.ts';
import type { Statements } from '../file.ts';
import type { Store } from '../store.ts';
import { lawIdOf } from './names.ts';
import { SLOT_BASE_NUMBER, SLOT_IS_MAIN_ARTICLE } from './slots.ts';

/** The `until` of a revision that nothing has replaced. */
export const FOREVER = '9999';

/** Counts each citing law's last revision. Runs once the revisions are dated. */
export function countCiters(sql: Statements): void {
  const latest = 'SELECT revision FROM graph_citers WHERE until = ?';
  const names = new Map<string, number[]>();
  for (const [id, name] of sql<[number, string]>('SELECT id, name FROM graph_names').raw().all()) {
    const lawId = lawIdOf(sql, name);
    if (lawId) addTo(names, lawId, id);
  }
  const isLatest = new Set(sql<number>(latest).pluck().all(FOREVER));
  const query = `SELECT ${SLOT_BASE_NUMBER}, group_concat(revision) FROM graph_links
    WHERE cited IN (SELECT value FROM json_each(?)) AND ${SLOT_IS_MAIN_ARTICLE} GROUP BY 1`;
  sql('DELETE FROM graph_counts').run();
  for (const [lawId, ids] of names) {
    const all = new Set<number>();
    const articles = sql<[number, string]>(query)
      .raw()
      .all(JSON.stringify(ids))
      .map(([base, revisions]) => {
        const citers = new Set(
          revisions
            .split(',')
            .map(Number)
            .filter((key) => isLatest.has(key)),
        );
        for (const key of citers) all.add(key);
        return [base, citers.size];
      });
    sql('INSERT INTO graph_counts VALUES (?, ?)').run(lawId, JSON.stringify([all.size, articles]));
  }
}

export const countOfCiters = ({ sql }: Store, lawId: string): number =>
  sql<number>('SELECT counts ->> 0 FROM graph_counts WHERE law_id = ?').pluck().get(lawId) ?? 0;
