// Reading e-Gov's row for one revision.
import type { RevisionInfo } from '../egov/types.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import type { Repeal } from '../law/repeal.ts';

/** The day on which it takes effect. Where e-Gov leaves that out, its id has one. */
export const dayOf = ({ amendment_enforcement_date: day, law_revision_id: id }: RevisionInfo): string =>
  day || (parseRevisionId(id)?.enforcementDate ?? '');

/** For ordering and for choosing the one in force: a revision without a date comes after all others. */
export const listedDayOf = (revision: RevisionInfo): string => revision.amendment_enforcement_date || '9999';

export const repealOf = ({ repeal_status, repeal_date }: RevisionInfo): Repeal | undefined =>
  repeal_status && repeal_status !== 'None' ? { date: repeal_date || undefined } : undefined;
