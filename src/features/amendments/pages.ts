// Comparisons in the format that was asked for: the summary, then the changed lines.
import {
  type Args,
  type Counts,
  type Entry,
  type Line,
  messages,
  type Result,
  type Substitution,
} from '../../../generated/specs/compare_law.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import type { Call } from '../../runtime/call.ts';
import { footerOf, metaOf } from '../../runtime/meta.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { paced, pacer } from '../../runtime/pace.ts';
import { type Page, pageOfList, pageOfText } from '../../runtime/pager/pages.ts';
import { capped, shorten } from '../../runtime/reply-size.ts';
import { countsOf } from './entries.ts';
import { renderSheet } from './html.ts';
import { amendmentLines, revisionName, stageName, viewMarkdown } from './markdown.ts';
import { noteOf, noticesOf, type Report } from './report.ts';
import { noChangesIn, sheetOf } from './sheet.ts';
import { type View, type ViewKind, viewKindOf, viewOf } from './view.ts';

const AMENDMENTS_BYTES = 5000;

export async function viewsOf(call: Call, reports: readonly Report[], kind: ViewKind): Promise<View[]> {
  const views: View[] = [];
  for (const report of reports) views.push(await paced(viewOf(report, kind), call.signal));
  return views;
}

/** `reports` are one comparison, or one for each stage of an amending Act. */
export async function comparisonPage(call: Call, reports: readonly Report[], args: Args): Promise<Result> {
  const [{ before }, { after }] = [reports[0] as Report, reports.at(-1) as Report];
  const kind = viewKindOf(args);
  const views = await viewsOf(call, reports, kind);
  const counts = countsOf([]);
  for (const view of views) for (const key of Object.keys(counts) as (keyof Counts)[]) counts[key] += view.counts[key];
  const [from_meta, meta] = [metaOf(before), metaOf(after)];
  const [notices, incomplete] = [noticesOf(reports), reports.some((report) => report.incomplete)];
  const amendments = reports.flatMap(({ attribution }) => attribution.amendments);
  const pause = pacer(call.signal);

  async function reply(content: Partial<Result>, { number, count, next }: Page): Promise<Result> {
    await pause();
    const note = noteOf(reports) + (next ? messages.morePages({ page: number, pages: count }) : '');
    const revisions = !args.amendment?.trim() && { from: before.revision.id, to: after.revision.id };
    const listsActs = args.format === 'json' && number === 1 && amendments.length > 0;
    return {
      ...(notices.length > 0 && { notices }),
      ...(incomplete && { incomplete }),
      ...(note && { note }),
      counts,
      ...(listsActs && {
        amendments: call.uncut ? amendments : capped(amendments, AMENDMENTS_BYTES),
        amendments_total: amendments.length,
      }),
      ...content,
      page: number,
      pages: count,
      from_meta,
      meta,
      ...(next && { next_actions: [sameCall(call, messages.nextPage(), { ...revisions, ...next })] }),
    };
  }

  if (args.format === 'html') {
    return pageOfText(call, renderSheet(sheetOf(views, kind)), (html, page) => reply({ html }, page));
  }
  if (args.format === 'json') {
    return pageOfList(call, itemsOf(views), (shown, page) => {
      const substitutions = shown.flatMap(({ substitution }) => substitution ?? []);
      const [summary, details] = [shown.flatMap(({ entry }) => entry ?? []), shown.flatMap(({ line }) => line ?? [])];
      return reply({ ...(substitutions.length > 0 && { substitutions }), summary, details }, page);
    });
  }

  const title = shorten(after.law.title, 100);
  const head = [
    `# ${escapeMarkdown(kind === 'renumbering' ? messages.renumberingHeading({ title }) : messages.heading({ title }))}\n`,
    `- ${messages.oldRevision({ revision: revisionName(before) })}`,
    `- ${messages.newRevision({ revision: revisionName(after) })}`,
  ].join('\n');
  const acts = amendmentLines(reports).map((line) => `- ${escapeMarkdown(line)}`);
  const parts = views.flatMap((view) => [
    ...(views.length > 1 ? [`# ${stageName(view.report)}`] : []),
    noChangesIn(view, kind) ?? viewMarkdown(view, kind),
  ]);
  const body = [...(acts.length > 0 ? [`## ${messages.actsHeading()}`, acts.join('\n')] : []), ...parts].join('\n\n');
  const footer = footerOf({ ...meta, at: null }, messages.processed());
  return pageOfText(call, body, (text, page) => reply({ markdown: `${head}\n\n${text}\n\n${footer}` }, page));
}

function itemsOf(views: readonly View[]): { substitution?: Substitution; entry?: Entry; line?: Line }[] {
  const staged = <T>(item: T, { report }: View): T =>
    views.length > 1 ? { ...item, stage: report.after.revision.enforcementDate } : item;
  return [
    ...views.flatMap((view) => view.substitutions.map((one) => ({ substitution: staged(one, view) }))),
    ...views.flatMap((view) => view.shown.map(({ entry }) => ({ entry: staged(entry, view) }))),
    ...views.flatMap((view) => view.shown.flatMap(({ lines }) => lines.map((line) => ({ line: staged(line, view) })))),
  ];
}
