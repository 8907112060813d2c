import type { Entry } from 'yauzl';
import { dayInJapan } from '../../law/dates.ts';
import { MAX_LAW_BYTES } from '../../law/limits.ts';
import { syncedUntil } from '../history.ts';
import { revisionsOf } from '../store.ts';
import type { StoredRevision } from '../types.ts';
import type { BulkZip } from './bulk-zip.ts';
import { readLawRow, refreshLaw, withSynced, writeLawRow } from './law-rows.ts';
import type { Listed } from './listing.ts';
import type { BadLaw, PreparedRevision } from './prepare.ts';
import { type Preparers, startPreparers } from './preparers.ts';
import { replacedProvisionals } from './provisional.ts';
import { setupFor } from './setup.ts';
import type { Transaction } from './writer.ts';

export interface ImportOptions {
  today: string;
  /** The day on which e-Gov gave out the zip. Its laws then count as synced on that day. */
  asOf?: string;
  /** One day's changes, which bring a law that the store already has up to date only if no day was missed. */
  isDiff?: boolean;
  progress?(done: number, total: number): void;
}

export interface ImportReport {
  upserted: number;
  unchanged: number;
  /** Unchanged revisions whose 未施行 flag was cleared. */
  promoted: number;
  /** Provisional revisions that were replaced. */
  dropped: number;
  /** `cause` is `missing`, `too_large`, `row`, or what the parser said. */
  failed: (BadLaw & { title: string })[];
}

/** Raise it when parsing or an index changes, so that the next import redoes texts that e-Gov has not changed. */
const TEXT_VERSION = 1;

/** Adds a zip's revisions to the store. A bad law is skipped and reported; a bad zip throws. */
export async function importZip(transaction: Transaction, zip: BulkZip, options: ImportOptions): Promise<ImportReport> {
  const { rows, unreadable } = zip.listing;
  const failed = unreadable.map((title) => ({ id: '', title, cause: 'row' }));
  const report: ImportReport = { upserted: 0, unchanged: 0, promoted: 0, dropped: 0, failed };
  const byLaw = new Map<string, Listed[]>();
  for (const row of rows) byLaw.set(row.lawId, [...(byLaw.get(row.lawId) ?? []), row]);

  const xmlBytes = [...zip.entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  const preparers = startPreparers(await setupFor(transaction.sql, zip), xmlBytes);
  const laws = byLaw.entries();
  let done = 0;
  let stopped = false;
  const lanes = Array.from({ length: preparers.depth }, async () => {
    for (const [lawId, listed] of laws) {
      await importLaw({ transaction, zip, options, preparers, report, isStopped: () => stopped }, lawId, listed);
      if (stopped) return;
      done += listed.length;
      options.progress?.(done, rows.length);
    }
  });
  try {
    await Promise.all(lanes);
    return report;
  } finally {
    stopped = true;
    await preparers.close();
  }
}

interface Run {
  transaction: Transaction;
  zip: BulkZip;
  options: ImportOptions;
  preparers: Preparers;
  report: ImportReport;
  /** After a failure SQLite may have rolled back by itself, and a further write would then be committed alone. */
  isStopped(): boolean;
}

async function importLaw(
  { transaction, zip, options, preparers, report, isStopped }: Run,
  lawId: string,
  listed: Listed[],
): Promise<void> {
  const { sql, revisions } = transaction;
  const stored = revisionsOf(sql, lawId);
  const old = readLawRow(sql, lawId);
  let isWhole = true;
  const fail = (row: Listed, cause: string): void => {
    isWhole = false;
    report.failed.push({ id: row.id, title: row.title, cause });
  };

  const changed: { row: Listed; entry: Entry; obtainedOn: string; twin: StoredRevision | undefined }[] = [];
  for (const fresh of listed) {
    const entry = zip.entries.get(fresh.id);
    if (!entry || entry.uncompressedSize > MAX_LAW_BYTES) {
      fail(fresh, entry ? 'too_large' : 'missing');
      continue;
    }
    const obtainedOn = options.asOf ?? dayOf(entry, options.today);
    const twin = stored.find(({ id }) => id === fresh.id);
    const row = twin ? merged(twin, fresh) : fresh;
    const isOldNews = obtainedOn < ((old && syncedUntil(old)) ?? '') || obtainedOn < (twin?.obtainedOn ?? '');
    // An old zip must not bring back a provisional revision, nor a text that has since been corrected.
    if (!twin && isOldNews && row.pending && row.note) continue;
    if (
      twin &&
      (isOldNews || sql('SELECT digest FROM revisions WHERE key = ?').pluck().get(twin.key) === digestOf(entry))
    ) {
      revisions.update(twin, row, obtainedOn);
      report.unchanged++;
      report.promoted += Number(twin.pending && !row.pending);
    } else changed.push({ row, entry, obtainedOn, twin });
  }

  const job = await Promise.all(changed.map(async ({ row, entry }) => ({ id: row.id, packed: await zip.read(entry) })));
  const prepared = job.length > 0 && !isStopped() ? await preparers.prepare(job) : [];
  if (isStopped()) return;
  let parsed: PreparedRevision | undefined;
  for (const [at, { row, entry, obtainedOn, twin }] of changed.entries()) {
    const text = prepared[at] as PreparedRevision | BadLaw;
    if ('cause' in text) {
      fail(row, text.cause);
      continue;
    }
    if (twin) revisions.remove(twin);
    revisions.add(row, text, obtainedOn, digestOf(entry));
    report.upserted++;
    parsed = text;
  }

  const added = listed.filter(
    ({ id }) => stored.some((twin) => twin.id === id) || changed.some(({ row }) => row.id === id),
  );
  for (const orphan of isWhole ? replacedProvisionals(stored, added) : []) {
    revisions.remove(orphan);
    report.dropped++;
  }
  const law = refreshLaw(sql, lawId, listed, parsed);
  if (law && isWhole && options.asOf && !(options.isDiff && old))
    writeLawRow(sql, withSynced(law, options.asOf, options.asOf));
}

const digestOf = ({ crc32, uncompressedSize }: Entry): string => `${TEXT_VERSION}:${crc32}:${uncompressedSize}`;

/** When the entry was written, which for e-Gov's zips is when they were built. */
function dayOf(entry: Entry, today: string): string {
  const day = dayInJapan(entry.getLastModDate({ timezone: 'UTC' }));
  return day < today ? day : today;
}

/** A cleared flag never returns, and an empty column forgets nothing. */
const merged = (twin: StoredRevision, row: Listed): Listed => ({
  ...row,
  pending: twin.pending && row.pending,
  amendLawNum: row.amendLawNum || twin.amendLawNum,
  amendLawTitle: row.amendLawTitle || twin.amendLawTitle,
  amendPromulgated: row.amendPromulgated || twin.amendPromulgated,
});
