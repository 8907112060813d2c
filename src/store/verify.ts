// Checks texts and rows against their checksums.
import { unlessDamaged } from './damage.ts';
import type { Statements } from './file.ts';
import { damagedRows, readLaw, readRevisions } from './rows.ts';
import { type BlockEntry, blockCheck, readBlock, readCodebook, readLayout, unpackBlock } from './text/rows.ts';
import type { StoredLaw, StoredRevision } from './types.ts';

export interface LawDamage {
  /** Undefined when its own row is damaged or gone. */
  law: StoredLaw | undefined;
  /** The keys of revisions whose rows are damaged. */
  rows: number[];
  /** Revisions whose rows are sound, but whose text cannot be read. */
  texts: StoredRevision[];
  /** The keys of the blocks at fault. */
  blocks: number[];
}

/** Gives the check for one law, which finds undefined when the law is sound or not in the store. */
export function damageFinder(sql: Statements): (lawId: string) => LawDamage | undefined {
  const codebook = unlessDamaged(() => readCodebook(sql));

  return (lawId) => {
    const law = unlessDamaged(() => readLaw(sql, lawId));
    const revisions = unlessDamaged(() => readRevisions(sql, lawId)) ?? [];
    if (!law && revisions.length === 0) return undefined;
    // The name of each block that is sound. Revisions share most.
    const names = new Map<number, string | undefined>();

    function isSoundBlock(revision: number, [, key, check]: BlockEntry): boolean {
      if (!names.has(key)) {
        const row = unlessDamaged(() => readBlock(sql, key));
        names.set(key, row && codebook && unlessDamaged(() => unpackBlock(row, codebook)) && row.name);
      }
      const name = names.get(key);
      return name !== undefined && (check === undefined || check === blockCheck(name, revision));
    }

    function isReadable({ key }: StoredRevision): boolean {
      const entries: BlockEntry[] | undefined = unlessDamaged(() => JSON.parse(readLayout(sql, key).blocks));
      // Every block is visited, so that all those at fault are known.
      return entries?.filter((entry) => !isSoundBlock(key, entry)).length === 0;
    }

    const rows = law ? damagedRows(law, revisions) : [];
    const texts = revisions.filter((revision) => !isReadable(revision) && !rows.includes(revision.key));
    const blocks = [...names].flatMap(([key, name]) => (name ? [] : key));
    return law && rows.length + texts.length === 0 ? undefined : { law, rows, texts, blocks };
  };
}

export interface DamageReport {
  /** What SQLite says of its own structure, at most a few lines. */
  file: string[];
  /** `revisions` is empty where the damage is in the law's list of revisions. */
  laws: { id: string; title: string; revisions: string[] }[];
}

const MAX_FILE_FAULTS = 5;

/** Reads the whole store. */
export function verifyStore(sql: Statements, progress: (done: number, total: number) => void): DamageReport {
  const column = (query: string) => unlessDamaged(() => sql<string>(query).pluck().all());
  const ids = new Set([...(column('SELECT id FROM laws') ?? []), ...(column('SELECT law_id FROM revisions') ?? [])]);
  const find = damageFinder(sql);
  const laws = [...ids].flatMap((id, done) => {
    progress(done + 1, ids.size);
    const damage = find(id);
    return damage ? { id, title: damage.law?.title ?? '', revisions: damage.texts.map((text) => text.id) } : [];
  });
  const file = column(`PRAGMA main.integrity_check(${MAX_FILE_FAULTS})`) ?? ['SQLITE_CORRUPT'];
  return { file: file.filter((line) => line !== 'ok'), laws };
}
