// Generated from specs/current by "npm run gen". Do not edit.
import type * as common_errors from './common_errors.ts';

export type Args = {
  /** 法令名・略称・番号・ID */
  law_name: string;
  /** 先頭から返す件数。省くと全件 */
  latest?: number;
};

export type Result = {
  /** `revision_id` is the revision in force today, by date; `at` is always null */
  meta: common_errors.Meta;
  /** Revisions before `latest` is applied */
  total: number;
  /** Newest enforcement date first. Never cut by size */
  revisions: RevisionEntry[];
  /** False in offline mode, where only stored revisions are listed */
  complete: boolean;
  /** A repeal, a change of title, or that the list is incomplete */
  notices: common_errors.Notice[];
};

export type RevisionEntry = {
  /** The revision */
  law_revision_id: string | null;
  /** When the amending law was promulgated */
  amendment_promulgate_date: string | null;
  /** When the revision takes effect; provisional if there is a comment */
  amendment_enforcement_date: string | null;
  /** The rule that fixes the date */
  amendment_enforcement_comment: string | null;
  /** The amending law's number */
  amendment_law_num: string | null;
  /** Its title */
  amendment_law_title: string | null;
  /** Its id */
  amendment_law_id: string | null;
  /** e-Gov's value, unchanged */
  current_revision_status: string | null;
};
