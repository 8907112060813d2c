import type { Entry } from 'yauzl';
import { addDays, dayInJapan } from '../../law/dates.ts';
import { MAX_LAW_BYTES } from '../../law/limits.ts';
import { isProvisional, syncedUntil } from '../history.ts';
import { revisionsOf } from '../store.ts';
import type { StoredLaw, StoredRevision } from '../types.ts';
import type { BulkZip } from './bulk-zip.ts';
import type { ImportOptions, ImportReport } from './import.ts';
import { readLawRow, refreshLaw, withSynced, writeLawRow } from './law-rows.ts';
import type { Listed } from './listing.ts';
import type { BadLaw, PreparedRevision } from './prepare.ts';
import type { Preparers } from './preparers.ts';
import { haveOneAmender, replacedProvisionals, unlistedPending } from './provisional.ts';
import type { Transaction } from './writer.ts';

interface Run {
  transaction: Transaction;
  zip: BulkZip;
  options: ImportOptions;
  preparers: Preparers;
  report: ImportReport;
  /** After a failure SQLite may have rolled back by itself, and a further write would then be committed alone. */
  isStopped(): boolean;
}

/** A revision whose text is new to the store, or differs from that of its stored `twin`. */
interface Change {
  row: Listed;
  entry: Entry;
  obtainedOn: string;
  twin: StoredRevision | undefined;
}

/** Raise it when parsing or an index changes, so that the next import redoes texts that e-Gov has not changed. */
const TEXT_VERSION = 1;
// A job's revisions are in memory together, and a tax law has dozens of 16 MB each.
const JOB_XML_BYTES = 40e6;

/** `listed` are the zip's rows for this law. */
export async function importLaw(run: Run, lawId: string, listed: Listed[]): Promise<void> {
  const { transaction, zip, options, preparers, report, isStopped } = run;
  const { sql, revisions } = transaction;
  const stored = revisionsOf(sql, lawId);
  const old = readLawRow(sql, lawId);
  const failed: ImportReport['failed'] = [];

  const changes: Change[] = [];
  for (const row of listed) {
    const entry = zip.entries.get(row.id);
    if (entry && entry.uncompressedSize <= MAX_LAW_BYTES) changes.push(...changeOf(run, row, entry, stored, old));
    else failed.push({ id: row.id, title: row.title, cause: entry ? 'too_large' : 'missing' });
  }

  let parsed: PreparedRevision | undefined;
  for (const batch of batchesOf(changes)) {
    const job = await Promise.all(batch.map(async ({ row, entry }) => ({ id: row.id, packed: await zip.read(entry) })));
    const prepared = isStopped() ? [] : await preparers.prepare(job);
    if (isStopped()) return;
    for (const [at, { row, entry, obtainedOn, twin }] of batch.entries()) {
      const text = prepared[at] as PreparedRevision | BadLaw;
      if ('cause' in text) {
        failed.push({ ...text, title: row.title });
        continue;
      }
      if (twin) revisions.remove(twin);
      revisions.add(row, text, obtainedOn, digestOf(entry));
      report.upserted++;
      parsed = text;
    }
  }

  for (const failure of failed) report.failed.push(failure);
  const isWhole = failed.length === 0;
  if (isWhole) retireUnlisted(run, stored, listed, changes);
  const law = refreshLaw(sql, lawId, listed, parsed);
  if (law && isWhole && options.asOf && !(options.source === 'diff' && old))
    writeLawRow(sql, withSynced(law, options.asOf, options.asOf));
}

/** None when the stored text stands, in which case the row alone is taken. */
function changeOf(
  { transaction: { sql, revisions }, options, report }: Run,
  fresh: Listed,
  entry: Entry,
  stored: StoredRevision[],
  law: StoredLaw | undefined,
): Change[] {
  const obtainedOn = options.asOf ?? dayOf(entry, options.today);
  const twin = stored.find(({ id }) => id === fresh.id);
  const row = twin ? merged(twin, fresh) : fresh;
  // An old zip must not bring back a provisional revision, nor a text that has since been corrected. A late diff may
  // still be news: a sync can pass a day that was in doubt, and a full zip can lack the day before its own.
  const isDiff = options.source === 'diff';
  const isBehind = obtainedOn < ((law && syncedUntil(law)) ?? '');
  if (!twin) {
    const isReplaced =
      isBehind && isProvisional(row) && (!isDiff || stored.some((other) => haveOneAmender(other, row)));
    return isReplaced ? [] : [{ row, entry, obtainedOn, twin }];
  }
  const isOldNews = isDiff ? addDays(obtainedOn, 1) < twin.obtainedOn : isBehind || obtainedOn < twin.obtainedOn;
  if (!isOldNews && sql('SELECT digest FROM revisions WHERE key = ?').pluck().get(twin.key) !== digestOf(entry))
    return [{ row, entry, obtainedOn, twin }];
  revisions.update(twin, row, obtainedOn);
  report.unchanged++;
  report.promoted += Number(twin.pending && !row.pending);
  return [];
}

function batchesOf(changes: Change[]): Change[][] {
  const batches: Change[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const change of changes) {
    bytes += change.entry.uncompressedSize;
    if (bytes <= JOB_XML_BYTES) batches.at(-1)?.push(change);
    else {
      batches.push([change]);
      bytes = change.entry.uncompressedSize;
    }
  }
  return batches;
}

function retireUnlisted(
  { transaction: { revisions }, options, report }: Run,
  stored: StoredRevision[],
  listed: Listed[],
  changes: Change[],
): void {
  const held = new Set([...stored, ...changes.map(({ row }) => row)].map(({ id }) => id));
  const { superseded, replaced } =
    options.source === 'everything'
      ? unlistedPending(stored, listed)
      : {
          superseded: [],
          replaced: replacedProvisionals(
            stored,
            listed.filter(({ id }) => held.has(id)),
          ),
        };
  for (const revision of superseded) revisions.update(revision, { ...revision, pending: false }, revision.obtainedOn);
  for (const revision of replaced) revisions.remove(revision);
  report.promoted += superseded.length;
  report.dropped += replaced.length;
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
