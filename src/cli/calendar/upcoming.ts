import { existsSync } from 'node:fs';
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import type { Result } from '../../../generated/specs/get_upcoming_changes.ts';
import { listFiles } from '../../features/documents/files.ts';
import { parseWrittenDate } from '../../law/dates.ts';
import { type Call, ownCall } from '../../runtime/call.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { expectLaws } from '../../source/caught-up.ts';
import { LawBatch } from '../../source/law-batch.ts';
import { type CommandContext, UsageError } from '../command.ts';
import { checkOutput, type ReportFile, saveOutput } from '../output.ts';
import { wholeResult } from '../run-tool.ts';
import { printable } from '../show.ts';
import { addDocuments, MAX_LAWS } from './clauses.ts';
import { lawsNamed } from './names.ts';
import { type Register, type RegisterRow, readRegister, rowNaming } from './register.ts';
import { type AskedRow, type Report, reportOf } from './report.ts';
import { markSince, readEarlier } from './since.ts';
import { describeReport } from './terminal.ts';

// No law's name looks like this, so a mistyped file is not searched for as a law.
const PATH = /^-$|[\\/]|\.[a-z]{2,4}$/i;
// The tool's limits. A longer cell fails on its own row, not for the whole register.
const MAX_NAME = 300;
const MAX_ARTICLES = 5000;

interface Options {
  at?: string;
  until?: string;
  orders?: boolean;
  documents?: string[];
  since?: string;
  output?: ReportFile<'xlsx' | 'html' | 'ics'>;
  json?: boolean;
}

export async function printUpcoming(context: CommandContext, sources: string[], options: Options): Promise<number> {
  const { output, json, orders } = options;
  const { stdin, stdout } = context;
  const registers: Register[] = [];
  for (const source of sources)
    registers.push(
      PATH.test(source) || existsSync(source)
        ? await readRegister(source, stdin)
        : { rows: [rowNaming(source)], notes: [] },
    );
  const earlier = options.since === undefined ? undefined : await readEarlier(options.since, stdin);
  const documents = options.documents && (await listFiles(options.documents));
  if (output) await checkOutput(output, [...sources, ...(documents ?? []).map(({ path }) => path)]);

  const call = ownCall(context, 'get_upcoming_changes', {}, { uncut: true });
  const { rows, ...asked } = await askedOf(
    call,
    registers.flatMap((register) => register.rows),
  );
  const [at, until] = [options.at, options.until].map((day) => day && (parseWrittenDate(day) ?? day));
  const result = await wholeResult(context, 'get_upcoming_changes', {
    ...asked,
    ...(at && { at }),
    ...(until && { until }),
    ...(orders && { orders }),
  });
  if (!result) return 1;

  const report = reportOf(result, rows);
  report.notes.push(...registers.flatMap(({ notes }) => notes));
  if (earlier) markSince(report, earlier);
  const isWhole = !documents || (await addDocuments(context, report, documents));
  if (output) await saveOutput(context, output, await contentOf(call, report, output.format));
  stdout.write(json ? `${JSON.stringify(jsonOf(result, report))}\n` : printable(describeReport(report, !!output)));
  const hasFailed =
    result.failures.length > 0 || result.rules_unchecked || result.amendments.some(({ error }) => error);
  return hasFailed || !isWhole ? 1 : 0;
}

/** The tool's `laws` and `articles`, each pair once. */
async function askedOf(
  call: Call,
  given: readonly RegisterRow[],
): Promise<{ rows: AskedRow[]; laws: string[]; articles: string[] }> {
  const refuseAbove = (count: number): void => {
    if (count > MAX_LAWS) throw new UsageError(messages.tooManyLaws({ count, limit: MAX_LAWS }));
  };
  refuseAbove(new Set(given.map(({ law }) => law).filter(Boolean)).size);
  expectLaws(call, given.length);
  const batch = new LawBatch(call);
  const [laws, articles, rows]: [string[], string[], AskedRow[]] = [[], [], []];
  for (const row of given) {
    const asked = (await lawsNamed(batch, shorten(row.law, MAX_NAME))).map((name, position) => {
      // Of several laws in one cell, the articles are the first one's.
      const own = position === 0 ? shorten(row.articles, MAX_ARTICLES) : '';
      const known = laws.findIndex((law, at) => law === name && articles[at] === own);
      if (known < 0) articles.push(own);
      return { name, index: known < 0 ? laws.push(name) - 1 : known };
    });
    refuseAbove(laws.length);
    rows.push({ ...row, asked });
  }
  return { rows, laws, articles };
}

async function contentOf(call: Call, report: Report, format: 'xlsx' | 'html' | 'ics'): Promise<string | Buffer> {
  if (format === 'xlsx') return (await import('./sheet-report.ts')).sheetReport(report);
  if (format === 'html') return (await import('./html-report.ts')).htmlReport(call, report);
  return (await import('./ics-report.ts')).icsReport(report, call.lawSource.now());
}

function jsonOf(result: Result, { rows, events, hasDocuments, since, notes }: Report): object {
  const marked = events.flatMap(({ date, lawId, amendment, rule, since: was }) =>
    was
      ? {
          date,
          law_id: lawId,
          revision_id: amendment?.revision_id,
          place: rule?.place,
          was: was === 'new' ? undefined : was,
        }
      : [],
  );
  const clauses = events.flatMap(({ date, lawId, clauses: citing }) =>
    citing.map(({ file, position, citation }) => ({ date, law_id: lawId, file, position, citation })),
  );
  return {
    ...result,
    rows: rows.map(({ name, cells, result: outcome, laws, events: own, problems }) => ({
      name,
      cells: Object.fromEntries(cells),
      result: outcome,
      law_ids: laws.map(({ law_id }) => law_id),
      dates: [...new Set(own.map(({ date }) => date))],
      problems,
    })),
    notes,
    clauses: hasDocuments ? clauses : undefined,
    since: since && { ...since, new: marked.filter(({ was }) => !was), moved: marked.filter(({ was }) => was) },
  };
}
