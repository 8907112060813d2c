import { existsSync, statSync } from 'node:fs';
import { Cache } from '../cache.ts';
import { groupBy } from '../collections.ts';
import { isRepealedOn } from '../law/repeal.ts';
import {
  connect,
  formatVersion,
  hasRevisions,
  inspect,
  type Statements,
  type StoreProblem,
  statementsOf,
} from './file.ts';
import { revisionOn } from './history.ts';
import { buildNames } from './names.ts';
import { readLaw, readLaws, readRevisions, readSyncState, selectRevisions } from './rows.ts';
import { FORMAT_VERSION } from './schema.ts';
import { type Database, hasDriver, resultCode } from './sqlite.ts';
import { StoredStatute } from './stored-statute.ts';
import { Blocks } from './text/blocks.ts';
import type { Codebook } from './text/codebook.ts';
import { readBlock, readCodebook, readLayout } from './text/rows.ts';
import type { NameMatch, StoredLaw, StoredRevision, SyncState } from './types.ts';
import { INDEXES, type IndexName, IndexOutdated, type IndexState, readIndexState } from './versions/index.ts';

// What a loaded outline takes for each character of its layout.
const OUTLINE_BYTES = 48;
const MAP_ENTRY_BYTES = 50;

/** Opens a store for reading, or says why there is none. Creates nothing and changes nothing. */
export function openStore(path: string): Store | StoreProblem {
  return inspect(path) ?? (hasDriver() ? openReader(path, false) : 'no_driver');
}

function openReader(path: string, immutable: boolean): Store | StoreProblem {
  let db: Database | undefined;
  try {
    // Only a first import keeps a journal, and its lock outlasts any wait.
    db = connect(path, { readOnly: true, immutable, timeout: existsSync(`${path}-journal`) ? 0 : 200 });
    const isNewer = formatVersion(db) > FORMAT_VERSION;
    if (!isNewer && hasRevisions(db)) return new Store(db, path);
    db.close();
    return isNewer ? 'newer' : 'empty';
  } catch (error) {
    db?.close();
    const code = resultCode(error);
    // A first import holds the file, or was killed and has yet to be rolled back.
    if (/^SQLITE_(?:BUSY|READONLY_ROLLBACK)/.test(code)) return 'empty';
    // Even a reader creates the log, which a read-only folder forbids. Without a log, the file itself is whole.
    const needsLog =
      /^SQLITE_(?:READONLY|CANTOPEN)/.test(code) && !statSync(`${path}-wal`, { throwIfNoEntry: false })?.size;
    return needsLog && !immutable ? openReader(path, true) : 'unreadable';
  }
}

/** The statute book on disk. What it returns is shared: don't change it. */
export class Store {
  readonly #db: Database;
  readonly #path: string;
  readonly #statements: Statements;
  #stamp = '';
  #indexes: IndexState = { outdated: [], isNewer: false };
  #derived = new Map<unknown, unknown>();
  #blocks: Blocks | undefined;
  #statutes = new Cache<number, StoredStatute>();

  constructor(db: Database, path: string) {
    // Blocks are cached unpacked, and the system keeps the file's pages.
    db.exec('PRAGMA cache_size = -4000; PRAGMA temp_store = MEMORY');
    this.#db = db;
    this.#path = path;
    this.#statements = statementsOf(db);
    this.#refresh();
  }

  /** For the queries in `graph/` and `search/` alone. Refuses one that names a table of an outdated index. */
  readonly sql: Statements = (query) => {
    for (const index of this.#indexes.outdated) {
      const { prefix } = INDEXES[index];
      if (prefix && query.includes(prefix) && !this.hasIndex(index)) throw new IndexOutdated(index);
    }
    return this.#statements(query);
  };

  /** Changes whenever an import, a sync or a rebuild commits. */
  get stamp(): string {
    this.#refresh();
    return this.#stamp;
  }

  get indexes(): IndexState {
    this.#refresh();
    return this.#indexes;
  }

  /** False until an index that another release built has been rebuilt. Texts and names can be read meanwhile. */
  hasIndex(index: IndexName): boolean {
    return index === 'names' || !this.indexes.outdated.includes(index);
  }

  #refresh(): void {
    const sql = this.#statements;
    const stamp = String(sql('PRAGMA data_version').pluck().get());
    if (stamp === this.#stamp) return;
    this.#indexes = readIndexState(sql);
    this.#derived = new Map();
    this.#statutes = new Cache();
    this.#db.exec('DROP TABLE IF EXISTS temp.names');
    if (this.#indexes.outdated.includes('names')) this.snapshot(() => buildNames(sql, readLaws(sql), 'temp'));
    this.#stamp = stamp;
  }

  /** Runs `read` on one state of the store, whatever commits meanwhile. */
  snapshot<T>(read: () => T): T {
    this.#db.exec('SAVEPOINT snapshot');
    try {
      return read();
    } finally {
      this.#db.exec('RELEASE snapshot');
    }
  }

  /** What `make` gives for this store, made again only after the store has changed. */
  derived<T>(make: (store: Store) => T): T {
    this.#refresh();
    if (!this.#derived.has(make)) this.#derived.set(make, make(this));
    return this.#derived.get(make) as T;
  }

  law(id: string): StoredLaw | undefined {
    return readLaw(this.sql, id);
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
    return readRevisions(this.sql, lawId);
  }

  /** By key, the revision of each law that held on `day`, leaving out laws repealed by then. */
  inForce(day: string): ReadonlyMap<number, StoredRevision> {
    return this.derived(newDays).getOrMake(day, () => {
      const held = new Map<number, StoredRevision>();
      for (const { revisions, repeal } of this.derived(allHistories)) {
        const revision = revisionOn(revisions, day);
        if (revision && !isRepealedOn(repeal, day)) held.set(revision.key, revision);
      }
      return held;
    });
  }

  statute({ key, title }: Pick<StoredRevision, 'key' | 'title'>): StoredStatute {
    let statute = this.#statutes.get(key);
    if (!statute) {
      const layout = readLayout(this.sql, key);
      this.#blocks ??= new Blocks(readCodebook(this.sql) as Codebook, (block) => readBlock(this.sql, block));
      statute = new StoredStatute(title, layout, this.#blocks);
      this.#statutes.set(key, statute, OUTLINE_BYTES * layout.articles.length + 1024);
    }
    return statute;
  }

  /** Whether e-Gov was seen to serve this one of `count` revisions of one date. One more reopens the question. */
  isFinal(revisionId: string, count: number): boolean {
    return this.sql('SELECT 1 FROM meta WHERE name = ? AND value = ?').get(`final ${revisionId}`, count) !== undefined;
  }

  /** The bulk zips don't give the order within a date, so it is recorded when seen. */
  markFinal(revisionId: string, count: number): void {
    if (this.isFinal(revisionId, count)) return;
    let db: Database | undefined;
    try {
      // Opening for writing would create a store that has just been deleted.
      if (inspect(this.#path)) return;
      db = connect(this.#path, { timeout: 0 });
      db.prepare('INSERT OR REPLACE INTO meta VALUES (?, ?)').run(`final ${revisionId}`, count);
    } catch {
      // The store is busy or read-only. Offline replies go on saying that the order is unknown.
    } finally {
      db?.close();
    }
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
    this.#db.close();
  }
}

const currentSyncState = ({ sql }: Store): SyncState => readSyncState(sql);

const newDays = () => new Cache<string, Map<number, StoredRevision>>(({ size }) => MAP_ENTRY_BYTES * size);

const allLaws = ({ sql }: Store): Map<string, StoredLaw> => new Map(readLaws(sql).map((law) => [law.id, law]));

function allHistories(store: Store): { revisions: StoredRevision[]; repeal: StoredLaw['repeal'] }[] {
  const byLaw = groupBy(selectRevisions(store.sql, ''), ({ lawId }) => lawId);
  const laws = store.laws();
  return [...byLaw].map(([id, revisions]) => ({ revisions, repeal: laws.get(id)?.repeal }));
}
