import type { Entry } from 'yauzl';
import { addDays, dayInJapan } from '../../law/dates.ts';
import { MAX_LAW_BYTES } from '../../law/limits.ts';
import { isProvisional, syncedUntil } from '../history.ts';
import { readLaw, readRevisions, writeLawRow } from '../rows.ts';
import type { StoredLaw, StoredRevision } from '../types.ts';
import type { BulkZip } from './bulk-zip.ts';
import type { ImportOptions, ImportReport } from './import.ts';
import { refreshLaw, withSynced } from './law-rows.ts';
import type { Listed } from './listing.ts';
import { clearDamage } from './mend.ts';
import type { BadLaw, PreparedRevision } from './prepare.ts';
import { batchesOf, type Prepare } from './preparers.ts';
import { haveSameAmendingLaw, replacedProvisionals, unlistedPending } from './provisional.ts';
import type { Transaction } from './writer.ts';

interface Run {
  transaction: Transaction;
  zip: BulkZip;
  options: ImportOptions;
  prepare: Prepare;
  report: ImportReport;
}

/** A revision whose text is new to the store, or differs from that of its stored `existing`. */
interface ChangedText {
  row: Listed;
  entry: Entry;
  obtainedOn: string;
  existing: StoredRevision | undefined;
}

/** Raise it when the XML parser's output changes: a rebuild cannot redo that, but the next import can. */
const PARSER_VERSION = 1;

/** `listed` are the zip's rows for this law. */
export async function importLaw(run: Run, lawId: string, listed: Listed[]): Promise<void> {
  const { transaction, zip, options, prepare, report } = run;
  const { sql, revisions } = transaction;
  const damaged = clearDamage(transaction, lawId);
  const stored = readRevisions(sql, lawId);
  const old = readLaw(sql, lawId);
  const failed: ImportReport['failed'] = [];

  const changes: ChangedText[] = [];
  for (const row of listed) {
    const entry = zip.entries.get(row.id);
    if (entry && entry.uncompressedSize <= MAX_LAW_BYTES)
      changes.push(...changeOf(run, row, entry, stored, old, damaged.has(row.id)));
    else failed.push({ id: row.id, title: row.title, cause: entry ? 'too_large' : 'missing' });
  }

  let parsed: PreparedRevision | undefined;
  for (const batch of batchesOf(changes, ({ entry }) => entry.uncompressedSize)) {
    const job = await Promise.all(batch.map(async ({ row, entry }) => ({ id: row.id, ...(await zip.read(entry)) })));
    const prepared = await prepare(job);
    for (const [at, { row, entry, obtainedOn, existing }] of batch.entries()) {
      const text = prepared[at] as PreparedRevision | BadLaw;
      if ('cause' in text) {
        failed.push({ ...text, title: row.title });
        continue;
      }
      if (existing) revisions.remove(existing);
      revisions.add(row, text, obtainedOn, digestOf(entry));
      report.upserted++;
      parsed = text;
    }
  }

  for (const failure of failed) report.failed.push(failure);
  const isWhole = failed.length === 0;
  const hasRetired = isWhole && retireUnlisted(run, stored, listed, changes);
  const law = refreshLaw(sql, lawId, listed, parsed);
  if (!law || !options.asOf) return;
  // A diff names only some of a law's revisions, and what was retired is a guess.
  const isDiff = options.source === 'diff';
  const isListDue = hasRetired || (isDiff && [...stored, ...listed].some(({ pending }) => pending));
  const listedOn =
    isListDue || law.listedOn === '' ? '' : options.source === 'everything' ? options.asOf : law.listedOn;
  const isFollowed = isWhole && !(isDiff && stored.length > 0);
  writeLawRow(sql, { ...(isFollowed ? withSynced(law, options.asOf, options.asOf) : law), listedOn });
}

/** None when the stored text stands, in which case the row alone is taken. */
function changeOf(
  { transaction: { sql, revisions }, options, report }: Run,
  fresh: Listed,
  entry: Entry,
  stored: StoredRevision[],
  law: StoredLaw | undefined,
  isDamaged: boolean,
): ChangedText[] {
  const obtainedOn = options.asOf ?? dayOf(entry, options.today);
  const existing = stored.find(({ id }) => id === fresh.id);
  const row = existing ? merged(existing, fresh) : fresh;
  // An old zip must not bring back a provisional revision, nor a text that has since been corrected. A late diff may
  // still be news: a sync can pass a day that was in doubt, and a full zip can lack the day before its own.
  const isDiff = options.source === 'diff';
  const isBehind = obtainedOn < ((law && syncedUntil(law)) ?? '');
  if (!existing) {
    const isReplaced =
      isBehind && isProvisional(row) && (!isDiff || stored.some((other) => haveSameAmendingLaw(other, row)));
    return isReplaced ? [] : [{ row, entry, obtainedOn, existing }];
  }
  if (isDamaged) return [{ row, entry, obtainedOn, existing }];
  const isOldNews = isDiff
    ? addDays(obtainedOn, 1) < existing.obtainedOn
    : isBehind || obtainedOn < existing.obtainedOn;
  if (!isOldNews && sql('SELECT digest FROM revisions WHERE key = ?').pluck().get(existing.key) !== digestOf(entry))
    return [{ row, entry, obtainedOn, existing }];
  revisions.update(existing, row, obtainedOn);
  report.unchanged++;
  report.promoted += Number(existing.pending && !row.pending);
  return [];
}

/** Whether there were any. */
function retireUnlisted(
  { transaction: { revisions }, options, report }: Run,
  stored: StoredRevision[],
  listed: Listed[],
  changes: ChangedText[],
): boolean {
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
  return superseded.length + replaced.length > 0;
}

const digestOf = ({ crc32, uncompressedSize }: Entry): string => `${PARSER_VERSION}:${crc32}:${uncompressedSize}`;

/** When the entry was written, which for e-Gov's zips is when they were built. */
function dayOf(entry: Entry, today: string): string {
  const day = dayInJapan(entry.getLastModDate({ timezone: 'UTC' }));
  return day < today ? day : today;
}

/** A cleared flag never returns, and an empty column forgets nothing. */
const merged = (existing: StoredRevision, row: Listed): Listed => ({
  ...row,
  pending: existing.pending && row.pending,
  amendLawNum: row.amendLawNum || existing.amendLawNum,
  amendLawTitle: row.amendLawTitle || existing.amendLawTitle,
  amendPromulgated: row.amendPromulgated || existing.amendPromulgated,
});
