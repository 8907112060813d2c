import { existsSync, statSync } from 'node:fs';
import { Cache } from '../cache.ts';
import { isCorruptFile, isDamage, StoreDamaged, unlessDamaged } from './damage.ts';
import { DamageLog } from './damage-log.ts';
import {
  connect,
  formatVersion,
  hasRevisions,
  inspect,
  type Statements,
  type StoreProblem,
  statementsOf,
} from './file.ts';
import { buildNames, titlesOfLaw } from './names.ts';
import { damagedRows, readLaw, readLaws, readRevisions, readSyncState, selectRevisions } from './rows.ts';
import { FORMAT_VERSION } from './schema.ts';
import { type Database, hasDriver, resultCode } from './sqlite.ts';
import { StoredStatute } from './stored-statute.ts';
import { Blocks } from './text/blocks.ts';
import type { Codebook } from './text/codebook.ts';
import { readBlock, readCodebook, readLayout } from './text/rows.ts';
import type { NameMatch, StoredLaw, StoredRevision, SyncState } from './types.ts';
import { type DamageReport, damageFinder, type LawDamage, verifyStore } from './verify.ts';
import { INDEXES, type IndexName, IndexOutdated, type IndexState, readIndexState } from './versions/index.ts';

// What a loaded outline takes for each character of its layout.
const OUTLINE_BYTES = 48;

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
    // So is one that was copied over a file whose size another process still keeps in shared memory.
    const mayBeWhole =
      /^SQLITE_(?:READONLY|CANTOPEN|CORRUPT)/.test(code) && !statSync(`${path}-wal`, { throwIfNoEntry: false })?.size;
    return mayBeWhole && !immutable ? openReader(path, true) : 'unreadable';
  }
}

let opened = 0;

/** The statute book on disk. What it returns is shared: don't change it. */
export class Store {
  readonly #db: Database;
  readonly #path: string;
  readonly #statements: Statements;
  readonly #serial = ++opened;
  #stamp = '';
  #indexes: IndexState = { outdated: [], isNewer: false };
  #derived = new Map<unknown, unknown>();
  #blocks: Blocks | undefined;
  #statutes = new Cache<number, StoredStatute>();
  /** What readers have met since the last commit. */
  readonly damage = new DamageLog(() => this.#derived.clear());
  /** Set by a reader that has found the file broken, and can do without it. */
  isGivenUp = false;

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

  /** SQLite's count of other connections' commits. */
  commits(): number {
    return Number(this.#statements('PRAGMA data_version').pluck().get());
  }

  #refresh(): void {
    const sql = this.#statements;
    const stamp = `${this.#serial}.${this.commits()}`;
    if (stamp === this.#stamp) return;
    this.#blocks = undefined;
    this.damage.clear();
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
    return this.#checked(id, () => readLaw(this.sql, id));
  }

  /** Every law by id, in order of id. */
  laws(): ReadonlyMap<string, StoredLaw> {
    return this.derived(allLaws);
  }

  /** `key` is a `nameKey` or a `lawNumberKey`. Titles of every revision count, and several laws can share a key. */
  lawsNamed(key: string): NameMatch[] {
    return this.sql<{ id: string } & Omit<NameMatch, 'law'>>('SELECT law_id AS id, kind, name FROM names WHERE key = ?')
      .all(key)
      .flatMap(({ id, kind, name }) => {
        const law = this.law(id);
        // The index keeps the names of withdrawn revisions, and has no checksum.
        return law && [law.num, ...law.abbrevs, ...titlesOfLaw(law)].includes(name) ? { law, kind, name } : [];
      });
  }

  /** Newest first. */
  revisionsOf(lawId: string): StoredRevision[] {
    const read = (): StoredRevision[] => {
      const law = readLaw(this.sql, lawId);
      const revisions = law ? readRevisions(this.sql, lawId) : [];
      if (law && damagedRows(law, revisions).length > 0) throw new StoreDamaged(`${law.title} ${lawId}`);
      return revisions;
    };
    return this.#checked(lawId, () => this.snapshot(read)) ?? [];
  }

  /** Of all laws, and unchecked: good for finding laws, whose own rows are then read. */
  everyRevision(): StoredRevision[] {
    return selectRevisions(this.sql, '');
  }

  #checked<T>(lawId: string, read: () => T): T | undefined {
    if (this.damage.isSetAside(lawId)) return undefined;
    try {
      return read();
    } catch (error) {
      if (isDamage(error)) this.damage.note({ lawId });
      throw error;
    }
  }

  statute({ key }: Pick<StoredRevision, 'key'>): StoredStatute {
    const known = this.damage.substitute(key) ?? this.#statutes.get(key);
    if (known) return known;
    // The indexes that lead here have no checksums, so the revision's own row is checked now.
    const lawId = this.sql<string>('SELECT law_id FROM revisions WHERE key = ?').pluck().get(key);
    if (!lawId) throw new Error(`Revision ${key} has left the store`);
    const revision = this.revisionsOf(lawId).find((one) => one.key === key);
    if (!revision) throw new StoreDamaged(lawId);
    const { title } = revision;
    const onDamage = (error: Error): Error => {
      this.damage.note({ lawId: revision.lawId, revision });
      return isCorruptFile(error) ? error : new StoreDamaged(`${title} ${revision.id}`);
    };
    try {
      const layout = readLayout(this.sql, key);
      const statute = new StoredStatute(title, layout, this.blocks(), onDamage);
      return this.#statutes.set(key, statute, OUTLINE_BYTES * layout.articles.length + 1024);
    } catch (error) {
      throw isDamage(error) ? onDamage(error) : error;
    }
  }

  /** Reads the codebook on first use. */
  blocks(): Blocks {
    this.#blocks ??= new Blocks(readCodebook(this.sql) as Codebook, (block) => readBlock(this.sql, block));
    return this.#blocks;
  }

  /** Reads all of one law. Undefined when it is sound. */
  findDamage(lawId: string): LawDamage | undefined {
    return this.snapshot(() => this.derived(newFinder)(lawId));
  }

  verify(progress: (done: number, total: number) => void): DamageReport {
    return this.snapshot(() => verifyStore(this.#statements, progress));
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
      // A log that is left would be laid over any file that is copied here.
      db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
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
    return (
      unlessDamaged(() => this.sql<ReturnType<Store['counts']>>(query).get()) ?? { laws: 0, revisions: 0, units: 0 }
    );
  }

  /**
   * How many revisions are still flagged as pending although the store was synced past their date. Of several on one
   * date, e-Gov sends only the last again.
   */
  overdueRevisions(): number {
    const query = `SELECT count(*) FROM revisions AS late WHERE pending AND enforced < ? AND NOT EXISTS (
      SELECT 1 FROM revisions WHERE id > late.law_id AND id < late.law_id || '~' AND NOT pending AND enforced >= late.enforced)`;
    return this.sql<number>(query).pluck().get(this.syncState().lastSyncDate) ?? 0;
  }

  close(): void {
    this.#db.close();
  }
}

const currentSyncState = ({ sql }: Store): SyncState => readSyncState(sql);

const newFinder = ({ sql }: Store) => damageFinder(sql);

function allLaws(store: Store): Map<string, StoredLaw> {
  return new Map(readLaws(store.sql, (lawId) => store.damage.note({ lawId })).map((law) => [law.id, law]));
}
