import type { Notice } from '../../generated/specs/common_errors.ts';
import type { AttachedFile } from '../egov/types.ts';
import type { Statute } from '../law/statute.ts';
import type { StoredRevision } from '../store/types.ts';
import type { LawRef } from './names/law-ref.ts';

/** One revision of a law, ready to read, with what is known of where it came from. */
export interface OpenedLaw {
  law: LawRef;
  statute: Statute;
  revision: { id: string; enforcementDate: string; title: string; amendLawNum: string };
  source: 'egov' | 'store';
  /** Set when `source` is `store`. */
  stored?: StoredRevision;
  confirmed: boolean;
  retrievedAt: string;
  at: string | undefined;
  /** What puts this revision in doubt, or says that the law is renamed, repealed or not in force. */
  notices: Notice[];
  /** Revisions of the same date whose order is unknown. */
  sameDayRevisions: Statute[];
  /** Names a fetched text in the disk cache. e-Gov corrects a text without changing its revision's id. */
  textId?: string;
  /** Set when `source` is `egov`. */
  attachments?: AttachedFile[];
  /** Equal for two openings from which every reply would be the same. */
  stamp: string;
}
