import type { KnownNames } from '../citations/types.ts';
import type { Passage } from '../law/passages.ts';
import type { Statute } from '../law/statute.ts';
import type { Statements } from './file.ts';
import type { StoredRevision } from './types.ts';
import type { IndexName } from './versions/index.ts';

/** One revision, parsed by an import or read back for a rebuild. */
export interface ParsedRevision {
  revisionId: string;
  lawId: string;
  statute: Statute;
  /** By unit index. */
  passages: readonly (readonly Passage[])[];
  /** The titles of all laws in the zip and in the store. */
  known: KnownNames;
}

/** Tables that are computed from the text and kept in step with it. Their version is in `versions/`. */
export interface DerivedIndex<Prepared = unknown> {
  name: IndexName;
  /** Every table's name starts with the index's prefix. */
  schema: string;
  /** Runs in a worker, so its result must survive structured cloning. */
  prepare(revision: ParsedRevision): Prepared;
  /** Called once for each transaction that changes revisions. */
  writer(sql: Statements): DerivedWriter<Prepared>;
}

export interface DerivedWriter<Prepared> {
  write(revision: StoredRevision, prepared: Prepared): void;
  remove(revision: Pick<StoredRevision, 'key'>): void;
  /** Before the commit. */
  finish?(): void;
}
