import { existsSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { HOUR_MS } from '../law/dates.ts';
import { connect, type Database, inspect, type Statements, type StoreProblem, statementsOf } from './file.ts';
import { newestFirst, revisionOn } from './history.ts';
import { FORMAT_VERSION, ofLaw, REVISION_COLUMNS } from './schema.ts';
import { type Layout, StoredStatute } from './stored-statute.ts';
import { Blocks } from './text/blocks.ts';
import type { NameMatch, StoredLaw, StoredRevision, SyncState } from './types.ts';

// What a loaded outline takes for each character of its layout.
const OUTLINE_BYTES = 48;

/** Opens a store for reading, or says why there is none. Creates nothing and changes nothing. */
export function openStore(path: string): Store | StoreProblem {
  const problem = inspect(path);
  if (problem) return problem;
  let db: Database | undefined;
  try {
    // Only a first import keeps a journal, and its lock outlasts any wait.
    db = connect(path, { readonly: true, timeout: existsSync(`${path}-journal`) ? 0 : 200 });
    const isNewer = Number(db.pragma('user_version', { simple: true })) > FORMAT_VERSION;
    if (!isNewer && db.prepare('SELECT 1 FROM revisions').get()) return new Store(db);
    db.close();
    return isNewer ? 'newer' : 'empty';
  } catch (error) {
    db?.close();
    // A first import holds the file, or was killed and has yet to be rolled back.
    return /^SQLITE_(?:BUSY|READONLY_ROLLBACK)/.test(String((error as { code?: string }).code))
      ? 'empty'
      : 'unreadable';
  }
}

/** The statute book on disk. What it returns is shared: don't change it. */
export class Store {
  /** For the search index and the citation graph, which keep their own tables. */
  readonly db: Database;
  readonly sql: Statements;
  #stamp = '';
  #derived = new Map<unknown, unknown>();
  readonly #blocks: Blocks;
  readonly #statutes = new LRUCache<number, StoredStatute>({ maxSize: 12 << 20, ttl: HOUR_MS });
  readonly #days = new LRUCache<string, Map<number, StoredRevision>>({ max: 4 });

  constructor(db: Database) {
    // Blocks are cached unpacked, and the system keeps the file's pages.
    db.pragma('cache_size = -4000');
    this.db = db;
    this.sql = statementsOf(db);
    this.#blocks = new Blocks(this.sql);
  }

  /** Changes whenever an import or sync commits. */
  get stamp(): string {
    const stamp = String(this.sql('PRAGMA data_version').pluck().get());
    if (stamp !== this.#stamp) {
      this.#stamp = stamp;
      this.#derived = new Map();
      this.#days.clear();
    }
    return stamp;
  }

  /** What `make` gives for this store, made again only after the store has changed. */
  derived<T>(make: (store: Store) => T): T {
    void this.stamp;
    if (!this.#derived.has(make)) this.#derived.set(make, make(this));
    return this.#derived.get(make) as T;
  }

  law(id: string): StoredLaw | undefined {
    const json = this.sql<string>('SELECT law FROM laws WHERE id = ?').pluck().get(id);
    return json ? JSON.parse(json) : undefined;
  }

  /** Every law by id, in order of id. */
  laws(): ReadonlyMap<string, StoredLaw> {
    return this.derived(allLaws);
  }

  /** `key` is a `nameKey` or a `lawNumberKey`. Titles of every revision count, and several laws can share a key. */
  lawsNamed(key: string): NameMatch[] {
    const query = 'SELECT law, kind, name FROM names JOIN laws ON id = law_id WHERE key = ?';
    return this.sql<Omit<NameMatch, 'law'> & { law: string }>(query)
      .all(key)
      .map((row) => ({ ...row, law: JSON.parse(row.law) }));
  }

  /** Newest first. */
  revisionsOf(lawId: string): StoredRevision[] {
    return revisionsOf(this.sql, lawId);
  }

  revision(key: number): StoredRevision | undefined {
    return selectRevisions(this.sql, 'WHERE key = ?', key)[0];
  }

  /** By key, the revision of each law that held on `day`, leaving out laws repealed by then. */
  inForce(day: string): ReadonlyMap<number, StoredRevision> {
    const histories = this.derived(allHistories);
    let held = this.#days.get(day);
    if (!held) {
      held = new Map();
      for (const { revisions, repeal } of histories) {
        const revision = revisionOn(revisions, day);
        if (revision && !(repeal && (repeal.date ?? '') <= day)) held.set(revision.key, revision);
      }
      this.#days.set(day, held);
    }
    return held;
  }

  statute({ key, title }: Pick<StoredRevision, 'key' | 'title'>): StoredStatute {
    let statute = this.#statutes.get(key);
    if (!statute) {
      const layout = this.sql<Layout>(
        'SELECT law_num AS lawNum, blocks, articles, provisions FROM layouts WHERE revision = ?',
      ).get(key);
      if (!layout) throw new Error(`Revision ${key} has left the store`);
      statute = new StoredStatute(title, layout, this.#blocks);
      this.#statutes.set(key, statute, { size: OUTLINE_BYTES * layout.articles.length + 1024 });
    }
    return statute;
  }

  syncState(): SyncState {
    return this.derived(currentSyncState);
  }

  /** Units are articles, appendices and provisions without articles, summed over revisions. */
  counts(): { laws: number; revisions: number; units: number } {
    const units = "SELECT total(length(articles) - length(replace(articles, char(10), '')) - 1) FROM layouts";
    const query = `SELECT (SELECT count(*) FROM laws) AS laws, (SELECT count(*) FROM revisions) AS revisions, (${units}) AS units`;
    return this.sql(query).get() as ReturnType<Store['counts']>;
  }

  /** How many revisions are still flagged as pending although the store was synced past their date. */
  overdueRevisions(): number {
    const query = 'SELECT count(*) FROM revisions WHERE pending AND enforced < ?';
    return this.sql<number>(query).pluck().get(this.syncState().lastSyncDate) ?? 0;
  }

  close(): void {
    this.db.close();
  }
}

export const revisionsOf = (sql: Statements, law: string): StoredRevision[] =>
  selectRevisions(sql, `WHERE ${ofLaw('id')}`, { law });

export function syncStateOf(sql: Statements): SyncState {
  const json = sql<string>("SELECT value FROM meta WHERE name = 'sync'").pluck().get();
  return json ? JSON.parse(json) : { lastSyncDate: null, lastFullDownloadAt: null, unsettled: [] };
}

function selectRevisions(sql: Statements, where: string, ...values: unknown[]): StoredRevision[] {
  const rows = sql<StoredRevision>(`SELECT ${REVISION_COLUMNS} FROM revisions ${where}`).all(...values);
  for (const row of rows) row.pending = Boolean(row.pending);
  return rows.sort(newestFirst);
}

const currentSyncState = ({ sql }: Store): SyncState => syncStateOf(sql);

const allLaws = ({ sql }: Store): Map<string, StoredLaw> =>
  new Map(
    sql<[string, string]>('SELECT id, law FROM laws')
      .raw()
      .all()
      .map(([id, json]) => [id, JSON.parse(json)]),
  );

function allHistories(store: Store): { revisions: StoredRevision[]; repeal: StoredLaw['repeal'] }[] {
  const byLaw = new Map<string, StoredRevision[]>();
  for (const revision of selectRevisions(store.sql, ''))
    byLaw
      .set(revision.lawId, byLaw.get(revision.lawId) ?? [])
      .get(revision.lawId)
      ?.push(revision);
  const laws = store.laws();
  return [...byLaw].map(([id, revisions]) => ({ revisions, repeal: laws.get(id)?.repeal }));
}
