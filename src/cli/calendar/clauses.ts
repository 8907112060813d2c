// `--documents`: the user's own clauses that cite an article which changes.
import { basename } from 'node:path';
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import { groupBy } from '../../collections.ts';
import { positionsIn } from '../../features/documents/document.ts';
import type { ListedFile } from '../../features/documents/files.ts';
import { readFiles } from '../../features/documents/read.ts';
import type { CommandContext } from '../command.ts';
import { wholeResult } from '../run-tool.ts';
import { addClauses, type Clause, type Report } from './report.ts';

export const MAX_LAWS = 200;
/** The article or appendix that a label opens with. One in an amending law's 附則 has no name that can be asked for. */
const UNIT = /^(?:第\d+条(?:の\d+)*|別表(?:第[一二三四五六七八九十]+(?:の[一二三四五六七八九十]+)*)?)/;

/** False if a file or a cited law could not be checked. */
export async function addDocuments(
  context: CommandContext,
  report: Report,
  files: readonly ListedFile[],
): Promise<boolean> {
  const { at, until, notes } = report;
  const clauses: Clause[] = [];
  const names = groupBy(files, ({ path }) => basename(path));
  let read = 0;
  for await (const opened of readFiles(files, context.stdin)) {
    const file = names.get(basename(opened.path))?.length === 1 ? basename(opened.path) : opened.path;
    const result =
      'document' in opened && (await wholeResult(context, 'check_document', { text: opened.document.text, at }));
    if ('refused' in opened || !result) {
      notes.push(messages.documentRefused({ file, cause: 'refused' in opened ? opened.refused : '?' }));
      continue;
    }
    read++;
    const positionOf = positionsIn(opened.document);
    let unread = result.coverage.unread;
    for (const { law_id: lawId, target, status, start, text, inside = [] } of result.citations) {
      if (!lawId || !target || status === 'not_checked') continue;
      const article = status === 'not_found' || status === 'deleted' ? undefined : UNIT.exec(target.label)?.[0];
      if (!article) unread++;
      for (const cited of [article, ...inside.map((label) => UNIT.exec(label)?.[0])])
        if (cited) clauses.push({ file, position: positionOf(start), citation: text, lawId, article: cited });
    }
    if (unread > 0) notes.push(messages.documentPartly({ file, count: unread }));
    if (opened.document.unread) notes.push(`${file}: ${opened.document.unread}`);
  }
  notes.push(messages.documentsRead({ count: read }));
  report.hasDocuments = true;

  let isWhole = read === files.length;
  const cited = [...groupBy(clauses, ({ lawId }) => lawId)];
  for (let first = 0; first < cited.length; first += MAX_LAWS) {
    const some = cited.slice(first, first + MAX_LAWS);
    const result = await wholeResult(context, 'get_upcoming_changes', {
      laws: some.map(([lawId]) => lawId),
      articles: some.map(([, all]) => [...new Set(all.map(({ article }) => article))].join('、')),
      at,
      ...(until && { until }),
    });
    if (result) addClauses(report, result, clauses);
    for (const { law = '', error = '' } of result?.failures ?? []) notes.push(messages.citedUnchecked({ law, error }));
    isWhole &&= result?.failures.length === 0 && !result.rules_unchecked;
  }
  return isWhole;
}
