// Which of several revisions of one date e-Gov serves. The bulk zips don't say, so it is noted when seen.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StoredRevision } from '../store/types.ts';
import type { Library } from './library.ts';

export const sameDayAs = (revision: StoredRevision, revisions: readonly StoredRevision[]): StoredRevision[] =>
  revisions.filter(({ enforcementDate }) => enforcementDate === revision.enforcementDate);

// An empty file for each. The count is in the name, since a revision that joins the date later reopens the question.
const folderOf = ({ config }: Library): string => `${config.revisionsDir}-order`;
const markOf = (library: Library, { id }: StoredRevision, rivals: number): string =>
  join(folderOf(library), `${id}-${rivals}`);

export function noteFinal(library: Library, final: StoredRevision, sameDay: readonly StoredRevision[]): void {
  if (sameDay.length < 2 || existsSync(markOf(library, final, sameDay.length))) return;
  try {
    mkdirSync(folderOf(library), { recursive: true });
    writeFileSync(markOf(library, final, sameDay.length), '');
  } catch {
    // Offline replies then go on saying that the order is unknown.
  }
}

export function knownFinal(library: Library, sameDay: readonly StoredRevision[]): StoredRevision | undefined {
  const marked =
    sameDay.length < 2 ? sameDay : sameDay.filter((revision) => existsSync(markOf(library, revision, sameDay.length)));
  return marked.length === 1 ? marked[0] : undefined;
}
