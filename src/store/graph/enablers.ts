// Which orders are made under which laws, by their enacting statements.
import type { Statements } from '../file.ts';
import type { Store } from '../store.ts';
import { citedNames, lawIdFinder } from './names.ts';

/** The ids of the orders whose enacting statement names the law, in any stored revision. */
export function ordersUnder(store: Store, lawId: string): string[] {
  const law = store.law(lawId);
  const query = `SELECT DISTINCT law_id FROM graph_names
    JOIN graph_enablers ON graph_enablers.name = id JOIN graph_citers USING (revision)
    WHERE graph_names.name IN (SELECT value FROM json_each(?)) AND law_id != ?`;
  return law
    ? store
        .sql<string>(query)
        .pluck()
        .all(JSON.stringify(citedNames(store, law)), lawId)
    : [];
}

/** For each order, the first stored law that its enacting statement names. */
export function firstEnablers(sql: Statements): Map<string, string> {
  const query = `SELECT law_id, graph_names.name FROM graph_enablers
    JOIN graph_names ON graph_enablers.name = id JOIN graph_citers USING (revision) ORDER BY position`;
  const idOf = lawIdFinder({ sql });
  const first = new Map<string, string>();
  for (const [order, name] of sql<[string, string]>(query).raw().all()) {
    if (first.has(order)) continue;
    const id = idOf(name);
    if (id && id !== order) first.set(order, id);
  }
  return first;
}
