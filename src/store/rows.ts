// Queries that readers and the writer share.
import type { Statements } from './file.ts';
import { newestFirst } from './history.ts';
import { ofLaw } from './schema.ts';
import type { StoredLaw, StoredRevision, SyncState } from './types.ts';

const REVISION_COLUMNS = `key, id, law_id AS lawId, title, enforced AS enforcementDate, pending, note,
  amend_num AS amendLawNum, amend_title AS amendLawTitle, amend_promulgated AS amendPromulgated, obtained AS obtainedOn`;

export function readLaw(sql: Statements, id: string): StoredLaw | undefined {
  const json = sql<string>('SELECT law FROM laws WHERE id = ?').pluck().get(id);
  return json ? JSON.parse(json) : undefined;
}

/** In order of id. */
export const readLaws = (sql: Statements): StoredLaw[] =>
  sql<string>('SELECT law FROM laws')
    .pluck()
    .all()
    .map((json) => JSON.parse(json));

/** Newest first. */
export function selectRevisions(sql: Statements, where: string, ...values: unknown[]): StoredRevision[] {
  return sql<StoredRevision>(`SELECT ${REVISION_COLUMNS} FROM revisions ${where}`)
    .all(...values)
    .map((row) => ({ ...row, pending: Boolean(row.pending) }))
    .sort(newestFirst);
}

export const readRevisions = (sql: Statements, law: string): StoredRevision[] =>
  selectRevisions(sql, `WHERE ${ofLaw('id')}`, { law });

export function readSyncState(sql: Statements): SyncState {
  const json = sql<string>("SELECT value FROM meta WHERE name = 'sync'").pluck().get();
  return json ? JSON.parse(json) : { lastSyncDate: null, lastFullDownloadAt: null, unsettled: [] };
}
