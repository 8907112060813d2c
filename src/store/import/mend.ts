// Makes room for sound copies of what is damaged in a law.
import { readLaw, writeLawRow } from '../rows.ts';
import type { Transaction } from './writer.ts';

/**
 * Drops the law's damaged rows, so that no later checksum vouches for them. Gives the ids of the revisions that stay
 * but must be written again.
 */
export function clearDamage({ sql, revisions, findDamage }: Transaction, lawId: string): Set<string> {
  if (!findDamage(lawId)) return new Set();
  // The changed byte may be in a table's index, or in a column that the index has otherwise.
  sql('REINDEX revisions').run();
  sql('REINDEX blocks').run();
  const damage = findDamage(lawId);
  if (!damage) return new Set();
  const { law, rows, texts, blocks } = damage;
  revisions.overwrite(blocks);
  for (const key of rows) revisions.remove({ key, lawId });
  if (!law) sql('DELETE FROM laws WHERE id = ?').run(lawId);
  // What was dropped may leave a gap in its history.
  else if (rows.length > 0) writeLawRow(sql, { ...law, synced: [], hasHistory: undefined, listedOn: '' });
  // A law's row takes its number and type from a text.
  const lost = readLaw(sql, lawId) ? [] : sql<string>('SELECT id FROM revisions WHERE law_id = ?').pluck().all(lawId);
  return new Set([...texts.map(({ id }) => id), ...lost]);
}
