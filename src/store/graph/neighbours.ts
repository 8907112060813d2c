// The graph at the grain of articles, for ranking.
import type { Store } from '../store.ts';
import type { StoredRevision } from '../types.ts';
import { lawIdFinder } from './names.ts';

export interface CitedArticle {
  lawId: string;
  num: string;
}

const CITED = `SELECT articles, (SELECT json_group_array(coalesce(name, '') ORDER BY key) FROM json_each(names)
  LEFT JOIN graph_names ON graph_names.id = value) FROM graph_cited WHERE revision = ?`;

/** The main articles that the main articles of one revision cite, in laws that the store has. */
export class ArticleCitations {
  readonly #idOf: (name: string) => string | undefined;
  readonly #lawId: string;
  /** A line for each article: its number, then `name/number` for each that it cites. Few are asked for, so it stays unparsed. */
  readonly #lines: string;
  /** Empty for the law itself. */
  readonly #names: string[];

  constructor(store: Store, { key, lawId }: Pick<StoredRevision, 'key' | 'lawId'>) {
    const [articles = '', names = '[]'] = store.sql<[string, string]>(CITED).raw().get(key) ?? [];
    this.#idOf = store.derived(lawIdFinder);
    this.#lawId = lawId;
    this.#lines = `\n${articles.replaceAll('\n', ' \n')} \n`;
    this.#names = JSON.parse(names);
  }

  get bytes(): number {
    return this.#lines.length + 100 * this.#names.length;
  }

  citedBy(num: string): CitedArticle[] {
    const start = num ? this.#lines.lastIndexOf(`\n${num} `) : -1;
    if (start < 0) return [];
    const [, ...targets] = this.#lines.slice(start + 1, this.#lines.indexOf(' \n', start)).split(' ');
    return targets.flatMap((target) => {
      const [index, article] = target.split('/');
      const lawId = this.#idAt(Number(index));
      return lawId && article ? [{ lawId, num: article }] : [];
    });
  }

  /** The numbers of the articles that cite this one. */
  citing({ lawId, num }: CitedArticle): string[] {
    const lines = this.#lines;
    const citers: string[] = [];
    const target = `/${num} `;
    for (let at = lines.indexOf(target); at >= 0; at = lines.indexOf(target, at + 1)) {
      if (this.#idAt(Number(lines.slice(lines.lastIndexOf(' ', at), at))) !== lawId) continue;
      const start = lines.lastIndexOf('\n', at) + 1;
      citers.push(lines.slice(start, lines.indexOf(' ', start)));
    }
    return citers;
  }

  #idAt(index: number): string | undefined {
    const name = this.#names[index];
    return name === '' ? this.#lawId : name && this.#idOf(name);
  }
}
