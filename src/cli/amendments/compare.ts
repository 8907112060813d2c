import { type Args, messages } from '../../../generated/specs/compare_law.ts';
import { renderSheet } from '../../features/amendments/html.ts';
import { pagesOf, revisionName } from '../../features/amendments/pages.ts';
import { buildReport, type Report } from '../../features/amendments/report.ts';
import { tableRows } from '../../features/amendments/table-rows.ts';
import { footerOf, metaOf } from '../../runtime/meta.ts';
import type { CommandContext } from '../command.ts';
import { showResult } from '../pages/index.ts';
import { printable } from '../show.ts';
import { runUnpaged } from './unpaged.ts';

export const printComparison = (
  context: CommandContext,
  given: Omit<Args, 'format' | 'page'>,
  format: Args['format'] | 'html',
): Promise<number> =>
  runUnpaged(context, 'compare_law', given, async (args, call) => {
    const report = await buildReport(args, call);
    const [result = {}] = format === 'html' ? [] : await pagesOf(call, report, format, Number.POSITIVE_INFINITY);
    const formats = {
      html: () => printable(sheetOf(report)),
      json: () => `${JSON.stringify(result)}\n`,
      markdown: () => showResult('compare_law', given, { ...result, note: report.note }),
    };
    context.stdout.write(formats[format]());
    return 0;
  });

const sheetOf = ({ before, after, changes, note, notices }: Report): string =>
  renderSheet({
    title: after.law.title,
    lawNum: after.law.num,
    before: revisionName(before),
    after: revisionName(after),
    notices: [...(note ? [note] : []), ...notices.map(({ message }) => message)],
    rows: tableRows(changes),
    credit: footerOf({ ...metaOf(after), at: null }, messages.processed()).replace(/^---\n/, ''),
  });
