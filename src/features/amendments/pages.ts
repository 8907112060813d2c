// A comparison in the format that was asked for: the summary, then the changed lines.
import { type Args, type Entry, type Line, messages, type Result } from '../../../generated/specs/compare_law.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import type { Steps } from '../../law/steps.ts';
import type { Call } from '../../runtime/call.ts';
import { footerOf, metaOf } from '../../runtime/meta.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { paced, pacer } from '../../runtime/pace.ts';
import { type Page, pageOfList, pageOfText } from '../../runtime/pager/pages.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { countsOf, entriesOf } from './entries.ts';
import { renderSheet } from './html.ts';
import { linesOf } from './lines.ts';
import { detailMarkdown, summaryMarkdown } from './markdown.ts';
import type { Report } from './report.ts';
import { tableRows } from './table-rows.ts';

export async function comparisonPage(call: Call, report: Report, format: Args['format']): Promise<Result> {
  const { before, after, changes, notices, incomplete } = report;
  const entries = entriesOf(changes, report.all);
  const counts = countsOf(entries);
  const [from_meta, meta] = [metaOf(before), metaOf(after)];
  const footer = footerOf({ ...meta, at: null }, messages.processed());
  const noChanges = incomplete ? messages.cannotTell() : messages.nothingChanged();
  const pause = pacer(call.signal);

  async function reply(content: Partial<Result>, { number, count, next }: Page): Promise<Result> {
    await pause();
    const note = (report.note ?? '') + (next ? messages.morePages({ page: number, pages: count }) : '');
    const revisions = { from: before.revision.id, to: after.revision.id };
    return {
      ...(notices.length > 0 && { notices }),
      ...(incomplete && { incomplete }),
      ...(note && { note }),
      counts,
      ...content,
      page: number,
      pages: count,
      from_meta,
      meta,
      ...(next && { next_actions: [sameCall(call, messages.nextPage(), { ...revisions, ...next })] }),
    };
  }

  if (format === 'html') {
    const sheet = renderSheet({
      title: after.law.title,
      lawNum: after.law.num,
      before: revisionName(before),
      after: revisionName(after),
      notices: [...(report.note ? [report.note] : []), ...notices.map(({ message }) => message)],
      rows: tableRows(changes),
      noChanges,
      credit: footer.replace(/^---\n/, ''),
    });
    return pageOfText(call, sheet, (html, page) => reply({ html }, page));
  }

  const lines = await paced(linesByEntry(report), call.signal);
  if (format === 'json') {
    const items: { entry?: Entry; line?: Line }[] = [
      ...entries.map((entry) => ({ entry })),
      ...lines.flat().map((line) => ({ line })),
    ];
    return pageOfList(call, items, (shown, page) =>
      reply(
        { summary: shown.flatMap(({ entry }) => entry ?? []), details: shown.flatMap(({ line }) => line ?? []) },
        page,
      ),
    );
  }

  const details = entries.flatMap((entry, index) => (lines[index]?.length ? detailMarkdown(entry, lines[index]) : []));
  if (details.length > 0) details.unshift(`## ${messages.detailHeading()}`);
  const head = [
    `# ${escapeMarkdown(messages.heading({ title: shorten(after.law.title, 100) }))}\n`,
    `- ${messages.oldRevision({ revision: revisionName(before) })}`,
    `- ${messages.newRevision({ revision: revisionName(after) })}`,
  ].join('\n');
  const body = [entries.length > 0 ? summaryMarkdown(counts, entries) : noChanges, ...details].join('\n\n');
  return pageOfText(call, body, (text, page) => reply({ markdown: `${head}\n\n${text}\n\n${footer}` }, page));
}

const revisionName = ({ revision }: OpenedLaw): string =>
  messages.revision({ date: revision.enforcementDate, id: revision.id });

function* linesByEntry({ changes }: Report): Steps<Line[][]> {
  const lines: Line[][] = [];
  for (const change of changes) lines.push(yield* linesOf(change));
  return lines;
}
