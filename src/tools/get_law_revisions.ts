import type { Args, Result } from '../../generated/specs/get_law_revisions.ts';
import type { Call } from '../runtime/call.ts';
import { lawMeta } from '../runtime/meta.ts';
import { resolveLaw } from '../source/names/resolve.ts';
import { askRevisions } from '../source/revisions.ts';

export async function getLawRevisions({ law_name, latest }: Args, call: Call): Promise<Result> {
  const named = await resolveLaw(call, law_name);
  const { law, revisions, complete, inForce, retrievedAt, notices } = await askRevisions(call, named);
  return {
    meta: {
      ...lawMeta(law, retrievedAt),
      revision_id: inForce?.law_revision_id ?? null,
      enforcement_date: inForce?.amendment_enforcement_date ?? null,
      source: complete ? 'egov' : 'store',
      confirmed: complete,
    },
    total: revisions.length,
    revisions: revisions.slice(0, latest).map((revision) => ({
      law_revision_id: revision.law_revision_id ?? null,
      amendment_promulgate_date: revision.amendment_promulgate_date ?? null,
      amendment_enforcement_date: revision.amendment_enforcement_date ?? null,
      amendment_enforcement_comment: revision.amendment_enforcement_comment ?? null,
      amendment_law_num: revision.amendment_law_num ?? null,
      amendment_law_title: revision.amendment_law_title ?? null,
      amendment_law_id: revision.amendment_law_id ?? null,
      current_revision_status: revision.current_revision_status ?? null,
    })),
    complete,
    notices,
  };
}
