// The graph at the grain of articles, for ranking.
import type { Store } from '../store.ts';
import type { StoredRevision } from '../types.ts';
import { lawIdFinder } from './names.ts';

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
  const idOf = store.derived(lawIdFinder);
  const lawIds = (JSON.parse(names) as string[]).map((name) => (name ? idOf(name) : lawId));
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
