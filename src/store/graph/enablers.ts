// Which orders are made under which laws, by their enacting statements.
import type { Store } from '../store.ts';
import { namesOf } from './names.ts';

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
        .all(JSON.stringify(namesOf(law)), lawId)
    : [];
}
