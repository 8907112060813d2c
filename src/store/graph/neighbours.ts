// The graph at the grain of articles, for ranking.
import { nameKey } from '../../law/titles.ts';
import type { Store } from '../store.ts';
import type { StoredRevision } from '../types.ts';

export interface CitedArticle {
  lawId: string;
  num: string;
}

/** By article number, the main articles that each main article of a revision cites, in laws that the store has. */
export function citedArticles(
  store: Store,
  { key, lawId }: Pick<StoredRevision, 'key' | 'lawId'>,
): Map<string, CitedArticle[]> {
  const query = `SELECT articles, (SELECT json_group_array(coalesce(name, '') ORDER BY key) FROM json_each(names)
    LEFT JOIN graph_names ON graph_names.id = value) FROM graph_cited WHERE revision = ?`;
  const [articles = '', names = '[]'] = store.sql<[string, string]>(query).raw().get(key) ?? [];
  const lawIds = (JSON.parse(names) as string[]).map((name) => (name ? lawIdOf(store, name) : lawId));
  const cited = new Map<string, CitedArticle[]>();
  for (const line of articles.split('\n')) {
    const [num, ...targets] = line.split(' ');
    if (!num) continue;
    const found = targets.flatMap((target) => {
      const [index, article] = target.split('/');
      const id = lawIds[Number(index)];
      return id && article ? [{ lawId: id, num: article }] : [];
    });
    cited.set(num, found);
  }
  return cited;
}

function lawIdOf(store: Store, name: string): string | undefined {
  const query = "SELECT DISTINCT law_id FROM names WHERE key = ? AND kind != 'abbrev'";
  const ids = store.sql<string>(query).pluck().all(nameKey(name));
  return ids.length === 1 ? ids[0] : undefined;
}
