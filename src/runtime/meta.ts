import type { Meta } from '../../generated/specs/common_errors.ts';
import { messages } from '../../generated/specs/sources.ts';
import type { OpenedLaw } from '../source/read.ts';
import { EGOV_ORIGIN } from './config.ts';

export const lawUrl = (lawId: string): string => `${EGOV_ORIGIN}/law/${lawId}`;

/** The public page of one revision, which stays the same after amendments. */
export const revisionUrl = (revisionId: string): string => lawUrl(revisionId.replace('_', '/'));

/** The part of `meta` that needs no revision. */
export const lawMeta = ({ id, title, num }: OpenedLaw['law'], retrievedAt: string, at?: string) => ({
  law_id: id,
  title,
  law_num: num,
  retrieved_at: retrievedAt,
  url: lawUrl(id),
  at: at ?? null,
});

export const metaOf = ({ law, revision, retrievedAt, at, source, confirmed }: OpenedLaw): Meta => ({
  ...lawMeta(law, retrievedAt, at),
  revision_id: revision.id,
  enforcement_date: revision.enforcementDate,
  source,
  confirmed,
});

/** The credit with which every Markdown reply ends. */
export function footerOf({ url, at, retrieved_at }: Pick<Meta, 'url' | 'at' | 'retrieved_at'>, note?: string): string {
  const lines = [
    '---',
    note,
    messages.credit({ url }),
    at && messages.asOf({ at }),
    messages.retrievedAt({ time: retrieved_at }),
  ];
  return lines.filter(Boolean).join('\n');
}
