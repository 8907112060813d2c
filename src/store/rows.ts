// Queries that readers and the writer share. A law's row has a checksum, and holds those of its revisions' rows.
import { crc32 } from 'node:zlib';
import { StoreDamaged } from './damage.ts';
import type { Statements } from './file.ts';
import { ofLaw } from './schema.ts';
import type { StoredLaw, StoredRevision, SyncState } from './types.ts';

const REVISION_COLUMNS = `key, id, law_id AS lawId, title, enforced AS enforcementDate, pending, note,
  amend_num AS amendLawNum, amend_title AS amendLawTitle, amend_promulgated AS amendPromulgated, obtained AS obtainedOn`;
// Within a date, one that e-Gov had put in force leads, then the one that it lists first, then the later amending law.
const NEWEST_FIRST = `enforced DESC, pending, EXISTS (SELECT 1 FROM meta WHERE name = 'final ' || id) DESC, id DESC`;
// The last field of a law's JSON. Format 1 has none.
const CHECKSUM_FIELD = ',"checksum":';

export function writeLawRow(sql: Statements, law: StoredLaw): void {
  const fields = JSON.stringify(law).slice(0, -1);
  sql('INSERT OR REPLACE INTO laws VALUES (?, ?)').run(law.id, `${fields}${CHECKSUM_FIELD}${crc32(fields)}}`);
}

function parseLawRow(id: string, json: string): StoredLaw | undefined {
  try {
    const at = json.lastIndexOf(CHECKSUM_FIELD);
    const fields = json.slice(0, at);
    if (at >= 0 && json.slice(at + CHECKSUM_FIELD.length) !== `${crc32(fields)}}`) return undefined;
    const law: StoredLaw = JSON.parse(`${fields}}`);
    return law.id === id ? law : undefined;
  } catch {
    return undefined;
  }
}

export function readLaw(sql: Statements, id: string): StoredLaw | undefined {
  const json = sql<string>('SELECT law FROM laws WHERE id = ?').pluck().get(id);
  const law = json === undefined ? undefined : parseLawRow(id, json);
  if (json !== undefined && !law) throw new StoreDamaged(id);
  return law;
}

/** In order of id, without those whose row is damaged. */
export const readLaws = (sql: Statements, onDamage?: (id: string) => void): StoredLaw[] =>
  sql<[string, string]>('SELECT id, law FROM laws')
    .raw()
    .all()
    .flatMap(([id, json]) => parseLawRow(id, json) ?? onDamage?.(id) ?? []);

/** Newest first, and unchecked. */
export function selectRevisions(sql: Statements, where: string, ...values: unknown[]): StoredRevision[] {
  return sql<StoredRevision>(`SELECT ${REVISION_COLUMNS} FROM revisions ${where} ORDER BY ${NEWEST_FIRST}`)
    .all(...values)
    .map((row) => ({ ...row, pending: Boolean(row.pending) }));
}

export const readRevisions = (sql: Statements, law: string): StoredRevision[] =>
  selectRevisions(sql, `WHERE ${ofLaw('id')}`, { law });

export const revisionChecksums = (revisions: readonly StoredRevision[]): Record<number, number> =>
  Object.fromEntries(revisions.map((revision) => [revision.key, crc32(Object.values(revision).join('\n'))]));

/** The keys of the law's revisions whose rows are changed, missing or not its own. */
export function damagedRows({ checksums }: StoredLaw, revisions: readonly StoredRevision[]): number[] {
  if (!checksums) return [];
  const found = revisionChecksums(revisions);
  return Object.keys({ ...checksums, ...found })
    .map(Number)
    .filter((key) => checksums[key] !== found[key]);
}

const NEVER_SYNCED: SyncState = { lastSyncDate: null, lastFullDownloadAt: null, unsettled: [] };

/** One that cannot be read counts as none, so the store claims no freshness. */
export function readSyncState(sql: Statements): SyncState {
  const json = sql<string>("SELECT value FROM meta WHERE name = 'sync' AND json_valid(value)").pluck().get();
  return { ...NEVER_SYNCED, ...JSON.parse(json ?? '{}') };
}
