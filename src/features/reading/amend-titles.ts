import { type AmendLawTitles, messages } from '../../../generated/specs/get_toc.ts';
import { lawNumberKey } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import { orFailure } from '../../source/or-failure.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { listRevisions } from '../../source/revisions.ts';

interface AmendTitles {
  byProvision: Map<number, string>;
  summary: AmendLawTitles | undefined;
  note: string;
}

/** The title of the law behind each 附則, from the revision history. The contents stand without them if that fails. */
export async function findAmendTitles(call: Call, { law, statute }: OpenedLaw): Promise<AmendTitles> {
  const byProvision = new Map<number, string>();
  const history = await orFailure(call, () => listRevisions(call, law));
  if (history instanceof Error)
    return { byProvision, summary: undefined, note: messages.titlesFailed({ cause: history.message }) };
  const { revisions } = history;
  const titles = new Map(
    revisions.map((revision) => [lawNumberKey(revision.amendment_law_num ?? ''), revision.amendment_law_title]),
  );
  let unmatched = 0;
  for (const { index, amendLawNum } of statute.provisions) {
    const title = amendLawNum && titles.get(lawNumberKey(amendLawNum));
    if (title) byProvision.set(index, title);
    else if (amendLawNum) unmatched++;
  }
  const summary: AmendLawTitles = {
    matched: byProvision.size,
    unmatched,
    revisions: revisions.length,
    source: 'law_revisions',
  };
  return { byProvision, summary, note: unmatched ? messages.titlesUnmatched({ count: unmatched }) : '' };
}
