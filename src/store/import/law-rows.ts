// The rows of `laws`.
import { eraOf, validDay, westernYear } from '../../law/dates.ts';
import type { Statements } from '../file.ts';
import { addNames } from '../names.ts';
import { readLaw, readRevisions, revisionChecksums, writeLawRow } from '../rows.ts';
import { ofLaw } from '../schema.ts';
import type { StoredLaw } from '../types.ts';
import type { Listed } from './listing.ts';
import type { PreparedRevision } from './prepare.ts';

// For XML without a LawType.
const TYPES: Record<string, string> = {
  憲法: 'Constitution',
  政令: 'CabinetOrder',
  閣令: 'CabinetOrder',
  勅令: 'ImperialOrder',
  府省令: 'MinisterialOrdinance',
  省令: 'MinisterialOrdinance',
  規則: 'Rule',
};

/** Brings a law's row and names in line with its revisions. `text` is any of them that was just parsed. */
export function refreshLaw(
  sql: Statements,
  id: string,
  rows: Listed[],
  text: PreparedRevision | undefined,
): StoredLaw | undefined {
  const old = readLaw(sql, id);
  const revisions = readRevisions(sql, id);
  const current = revisions.find(({ pending }) => !pending) ?? revisions.at(-1);
  if (!current) return undefined;
  const spellings = sql<{ kana: string; abbrevs: string }>(
    `SELECT kana, abbrevs FROM revisions WHERE ${ofLaw('id')} ORDER BY id = :current DESC, id DESC`,
  ).all({ law: id, current: current.id });

  const others = new Map<string, string | undefined>();
  for (const title of [
    // One with a day came from a revision, which may have been withdrawn.
    ...(old?.otherTitles ?? []).flatMap(({ title, on }) => (on ? [] : title)),
    ...rows.flatMap((row) => row.formerTitles),
  ])
    others.set(title, undefined);
  for (const { title, enforcementDate } of revisions) others.set(title, enforcementDate);
  others.delete(current.title);

  const law: StoredLaw = {
    id,
    num: text?.lawNum ?? old?.num ?? '',
    type: text?.attr.LawType || old?.type || (TYPES[rows[0]?.kind ?? ''] ?? 'Act'),
    promulgated: rows.find((row) => row.promulgated)?.promulgated ?? old?.promulgated ?? (text && promulgationOf(text)),
    title: current.title,
    kana: spellings.find(({ kana }) => kana)?.kana ?? '',
    abbrevs: [...new Set(spellings.flatMap(({ abbrevs }) => abbrevs.split(',')))].filter(Boolean),
    otherTitles: [...others].sort().map(([title, on]) => ({ title, on })),
    inForceFrom: current.pending ? current.enforcementDate : undefined,
    repeal: old?.repeal,
    synced: old?.synced ?? [],
    listedOn: old?.listedOn,
    hasHistory: old?.hasHistory,
    checksums: revisionChecksums(revisions),
  };
  addNames(sql, law);
  writeLawRow(sql, law);
  return law;
}

/** The law with `from` to `until` among its synced days. */
export function withSynced(law: StoredLaw, from: string, until: string): StoredLaw {
  const synced: StoredLaw['synced'] = [];
  for (const [start, end] of [...law.synced, [from, until] as const].sort()) {
    const last = synced.at(-1);
    if (!last || start > last[1]) synced.push([start, end]);
    else if (end > last[1]) last[1] = end;
  }
  return { ...law, synced };
}

const promulgationOf = ({ attr }: PreparedRevision): string | undefined =>
  validDay(
    westernYear(eraOf(attr.Era ?? ''), Number(attr.Year)),
    Number(attr.PromulgateMonth),
    Number(attr.PromulgateDay),
  );
