import { type Args, type Entry, type Line, messages, type Result } from '../../../generated/specs/compare_law.ts';
import type { Change } from '../../law/diff/compare.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import { splitIntoPages } from '../../law/render/pages.ts';
import type { Steps } from '../../law/steps.ts';
import type { Call } from '../../runtime/call.ts';
import { footerOf, metaOf } from '../../runtime/meta.ts';
import { jsonChars, shorten } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { countsOf, entriesOf } from './entries.ts';
import { linesOf } from './lines.ts';
import { detailMarkdown, summaryMarkdown } from './markdown.ts';
import { paced } from './pace.ts';
import type { Report } from './report.ts';

// What stands around a page's content: metas, notices, heading, credit and the next call. It is fixed, because
// the next call names the revisions otherwise than the first did, and must find the same page breaks.
const FRAME_CHARS = 5000;

type Content = Pick<Result, 'markdown' | 'summary' | 'details'>;

/** A report as results of at most `chars` each: the summary, then the changed lines. */
export async function pagesOf(call: Call, report: Report, format: Args['format'], chars: number): Promise<Result[]> {
  const { before, after, note, notices } = report;
  const entries = entriesOf(report.changes, report.all);
  const render = format === 'json' ? jsonPages : markdownPages;
  const contents = await paced(render(report, entries, chars - FRAME_CHARS), call.signal);
  const frame = {
    ...(note && { note }),
    ...(notices.length > 0 && { notices }),
    from_meta: metaOf(before),
    meta: metaOf(after),
  };
  const counts = countsOf(entries);
  return contents.map((content, index) => ({ counts, ...content, page: index + 1, pages: contents.length, ...frame }));
}

export const revisionName = ({ revision }: OpenedLaw): string =>
  messages.revision({ date: revision.enforcementDate, id: revision.id });

function* jsonPages({ changes }: Report, entries: Entry[], chars: number): Steps<Content[]> {
  let page = { summary: [] as Entry[], details: [] as Line[] };
  const pages = [page];
  let used = 0;
  function pageFor(item: Entry | Line): typeof page {
    const size = jsonChars(item) + 1;
    if (used > 0 && used + size > chars) {
      page = { summary: [], details: [] };
      pages.push(page);
      used = 0;
    }
    used += size;
    return page;
  }
  for (const entry of entries) pageFor(entry).summary.push(entry);
  for (const change of changes) for (const line of yield* linesOf(change)) pageFor(line).details.push(line);
  return pages;
}

function* markdownPages({ before, after, changes }: Report, entries: Entry[], chars: number): Steps<Content[]> {
  const details: string[] = [];
  for (const [index, entry] of entries.entries()) {
    const lines = yield* linesOf(changes[index] as Change);
    if (lines.length > 0) details.push(detailMarkdown(entry, lines));
  }
  if (details.length > 0) details.unshift(`## ${messages.detailHeading()}`);
  const head = [
    `# ${escapeMarkdown(messages.heading({ title: shorten(after.law.title, 100) }))}\n`,
    `- ${messages.oldRevision({ revision: revisionName(before) })}`,
    `- ${messages.newRevision({ revision: revisionName(after) })}`,
  ].join('\n');
  const footer = footerOf({ ...metaOf(after), at: null }, messages.processed());
  const body = [summaryMarkdown(countsOf(entries), entries), ...details].join('\n\n');
  return splitIntoPages(body, chars).map((text) => ({ markdown: `${head}\n\n${text}\n\n${footer}` }));
}
