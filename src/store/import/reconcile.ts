// Brings laws in line with e-Gov's own lists of their revisions, which say what no zip does: that one is gone.
import { groupBy } from '../../collections.ts';
import { addDays } from '../../law/dates.ts';
import type { LawNode } from '../../law/tree.ts';
import { readLaw, readRevisions, writeLawRow } from '../rows.ts';
import type { StoredLaw, StoredRevision } from '../types.ts';
import { emptyReport, type ImportReport } from './import.ts';
import { refreshLaw, withSynced } from './law-rows.ts';
import type { Listed } from './listing.ts';
import { clearDamage } from './mend.ts';
import { type Job, jobPreparer, type Prepared, type PreparedRevision } from './prepare.ts';
import { setupFor } from './setup.ts';
import { type Transaction, writeStore } from './writer.ts';

export interface ListedRevisions {
  lawId: string;
  /** All that e-Gov lists, newest first. Within a date, the final state is first. */
  rows: Listed[];
  repeal: StoredLaw['repeal'];
  /** By id, texts that the store lacks or should replace. */
  texts: Map<string, LawNode>;
  /** With these texts the store has every listed revision from this day on. Undefined while more are to come. */
  wholeFrom?: string;
  /** The date of the first current or future revision that e-Gov lists but would not serve. */
  lacksFrom?: string;
}

/** `today` is the day on which e-Gov gave the lists. */
export function applyLists(storePath: string, laws: ListedRevisions[], today: string): Promise<ImportReport> {
  return writeStore(storePath, async (transaction) => {
    const report = emptyReport();
    const hasTexts = laws.some(({ texts }) => texts.size > 0);
    const prepare = hasTexts ? jobPreparer(await setupFor(transaction.sql)) : () => [];
    for (const law of laws) applyList(transaction, law, today, prepare, report);
    return report;
  });
}

function applyList(
  transaction: Transaction,
  { lawId, rows, repeal, texts, wholeFrom, lacksFrom }: ListedRevisions,
  today: string,
  prepare: (job: Job) => Prepared,
  report: ImportReport,
): void {
  const { sql, revisions } = transaction;
  clearDamage(transaction, lawId);
  const stored = readRevisions(sql, lawId);
  const failures = report.failed.length;
  let parsed: PreparedRevision | undefined;

  for (const row of rows) {
    const existing = stored.find(({ id }) => id === row.id);
    const law = texts.get(row.id);
    const [text] = law ? prepare([{ id: row.id, size: 0, law }]) : [];
    if (text && 'cause' in text) report.failed.push({ ...text, title: row.title });
    else if (text) {
      if (existing) revisions.remove(existing);
      // It has no zip entry's checksum, so the next zip that holds it replaces it.
      revisions.add(row, text, today, '');
      report.upserted++;
      parsed = text;
    } else if (existing?.pending) {
      revisions.update(existing, { ...existing, pending: row.pending, note: row.note }, existing.obtainedOn);
      report.promoted += Number(!row.pending);
    }
  }

  const isWhole = wholeFrom !== undefined && report.failed.length === failures;
  for (const revision of isWhole ? withdrawn(stored, rows) : []) {
    revisions.remove(revision);
    report.dropped++;
  }
  markFinals(transaction, lawId, rows);
  const law = refreshLaw(sql, lawId, rows, parsed) ?? readLaw(sql, lawId);
  if (!law) return;
  if (readRevisions(sql, lawId).length === 0) sql('DELETE FROM laws WHERE id = ?').run(lawId);
  else if (!isWhole) {
    const synced = lacksFrom ? syncedBefore(law, lacksFrom < today ? lacksFrom : today) : law.synced;
    writeLawRow(sql, { ...law, repeal, synced, listedOn: '' });
  } else {
    const hasHistory = law.hasHistory || wholeFrom === rows.at(-1)?.enforcementDate || undefined;
    writeLawRow(sql, { ...withSynced(law, wholeFrom, today), repeal, listedOn: today, hasHistory });
  }
}

/** A law counts as caught up on the day after its last synced one, so the spans must end two days before `day`. */
function syncedBefore({ synced }: StoredLaw, day: string): StoredLaw['synced'] {
  const last = addDays(day, -2);
  return synced.filter(([from]) => from <= last).map(([from, until]) => (until > last ? [from, last] : [from, until]));
}

/** Those that e-Gov no longer lists. One that was seen in force, and has been superseded, is history and stays. */
function withdrawn(stored: StoredRevision[], rows: Listed[]): StoredRevision[] {
  const inForceSince = rows.find(({ pending }) => !pending)?.enforcementDate ?? '';
  return stored.filter(
    ({ id, pending, enforcementDate, obtainedOn }) =>
      !rows.some((row) => row.id === id) &&
      (pending || obtainedOn < enforcementDate || enforcementDate >= inForceSince),
  );
}

function markFinals({ sql }: Transaction, lawId: string, rows: Listed[]): void {
  for (const sameDay of groupBy(readRevisions(sql, lawId), ({ enforcementDate }) => enforcementDate).values()) {
    const final = rows.find(({ enforcementDate }) => enforcementDate === sameDay[0]?.enforcementDate);
    if (sameDay.length < 2 || !sameDay.some(({ id }) => id === final?.id)) continue;
    for (const { id } of sameDay) sql('DELETE FROM meta WHERE name = ?').run(`final ${id}`);
    sql('INSERT INTO meta VALUES (?, ?)').run(`final ${final?.id}`, sameDay.length);
  }
}
