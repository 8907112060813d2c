// The 新旧対照 of each changed article of an amendment.
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import type { Amendment } from '../../../generated/specs/get_upcoming_changes.ts';
import { compareTexts } from '../../features/amendments/comparisons.ts';
import { changesOf } from '../../features/amendments/entries.ts';
import { comparisonTable } from '../../features/amendments/html.ts';
import { tableRows } from '../../features/amendments/table-rows.ts';
import { changeKey } from '../../features/calendar/pending.ts';
import type { Content } from '../../features/reports/html.ts';
import type { Call } from '../../runtime/call.ts';
import { orFailure } from '../../source/or-failure.ts';
import { readRevision } from '../../source/read.ts';

/** Makes the table of a change, given as `from>to`. It says why if the texts cannot be read again. */
export async function sideBySide(call: Call, amendment: Amendment): Promise<(key: string) => Content> {
  const from = amendment.call?.example?.from;
  if (typeof from !== 'string' || !amendment.changes) return () => undefined;
  const law = await orFailure(call, async () =>
    compareTexts(call, await readRevision(call, from), await readRevision(call, amendment.revision_id)),
  );
  if (law instanceof Error) return () => messages.notCompared({ error: law.message });
  const changes = new Map(changesOf(law).map((change) => [changeKey(change), change]));
  return (key) => {
    const change = changes.get(key);
    return comparisonTable(tableRows(change ? [change] : []), { before: '', after: amendment.enforcement_date });
  };
}
