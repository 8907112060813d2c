import type { Repeal } from '../law/repeal.ts';

export interface StoredLaw {
  id: string;
  num: string;
  /** e-Gov's `law_type`. */
  type: string;
  promulgated: string | undefined;
  /** Title, reading and abbreviations are those of the newest revision that e-Gov had marked as in force. */
  title: string;
  kana: string;
  abbrevs: string[];
  /** Former and future titles, each with a day on which it held if that is known. */
  otherTitles: { title: string; on?: string }[];
  /** Set when every stored revision is pending: the earliest of their dates. */
  inForceFrom: string | undefined;
  repeal: Repeal | undefined;
  /** Runs of days, oldest first, through which the store followed e-Gov for this law. Empty after an undated import. */
  synced: [from: string, until: string][];
  /** The day on which its pending revisions were last compared with e-Gov's list. Empty when that is due. */
  listedOn?: string;
  /** It was given every past revision that e-Gov lists. Only a break in `synced` can have left one out since. */
  hasHistory?: boolean;
  /** Of its revisions' rows, by key. Format 1 has none. */
  checksums?: Record<number, number>;
}

export interface StoredRevision {
  /** Never reused. A corrected text gets a new key. */
  key: number;
  id: string;
  lawId: string;
  title: string;
  enforcementDate: string;
  /** e-Gov still flagged it 未施行. */
  pending: boolean;
  /** The rule that fixes a date left to a cabinet order; otherwise empty. */
  note: string;
  amendLawNum: string;
  amendLawTitle: string;
  amendPromulgated: string;
  /** The day on which e-Gov gave out this text, as far as is known. */
  obtainedOn: string;
}

export interface NameMatch {
  law: StoredLaw;
  kind: 'title' | 'abbrev' | 'number';
  name: string;
}

/** Null where the store was only ever filled from undated zips. */
export interface SyncState {
  lastSyncDate: string | null;
  lastFullDownloadAt: string | null;
  /** Days before the mark whose diff may still be missing. */
  unsettled: string[];
  /** The mark as it stood when the store was last brought in line with e-Gov's lists. */
  reconciledOn?: string;
}
