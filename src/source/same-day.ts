// Which of several revisions of one date e-Gov serves. The bulk zips don't say, so it is noted when seen.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StoredRevision } from '../store/types.ts';
import type { LawSource } from './law-source.ts';

export const sameDayAs = (revision: StoredRevision, revisions: readonly StoredRevision[]): StoredRevision[] =>
  revisions.filter(({ enforcementDate }) => enforcementDate === revision.enforcementDate);

// An empty file for each. The count is in the name, since a revision that joins the date later reopens the question.
const folderOf = ({ config }: LawSource): string => `${config.revisionsDir}-order`;
const markOf = (lawSource: LawSource, { id }: StoredRevision, rivals: number): string =>
  join(folderOf(lawSource), `${id}-${rivals}`);

export function noteFinal(lawSource: LawSource, final: StoredRevision, sameDay: readonly StoredRevision[]): void {
  if (sameDay.length < 2 || existsSync(markOf(lawSource, final, sameDay.length))) return;
  try {
    mkdirSync(folderOf(lawSource), { recursive: true });
    writeFileSync(markOf(lawSource, final, sameDay.length), '');
  } catch {
    // Offline replies then go on saying that the order is unknown.
  }
}

export function knownFinal(lawSource: LawSource, sameDay: readonly StoredRevision[]): StoredRevision | undefined {
  const marked =
    sameDay.length < 2
      ? sameDay
      : sameDay.filter((revision) => existsSync(markOf(lawSource, revision, sameDay.length)));
  return marked.length === 1 ? marked[0] : undefined;
}
