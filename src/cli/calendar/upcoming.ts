import { existsSync } from 'node:fs';
import { CsvError } from 'csv-parse/sync';
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import type { Amendment, Result } from '../../../generated/specs/get_upcoming_changes.ts';
import { describeEntry } from '../../features/amendments/markdown.ts';
import { parseWrittenDate } from '../../law/dates.ts';
import { type CommandContext, UsageError } from '../command.ts';
import { readText } from '../read-text.ts';
import { wholeResult } from '../run-tool.ts';
import { printable } from '../show.ts';
import { lawsInList } from './register.ts';

const LIST_BYTES = 5_000_000;
// No law's name looks like this, so a mistyped file is not searched for as a law.
const PATH = /^-$|[\\/]|\.[a-z]{2,4}$/i;

interface UpcomingOptions {
  at?: string;
  until?: string;
  json?: boolean;
}

export async function printUpcoming(
  context: CommandContext,
  sources: string[],
  { json, ...days }: UpcomingOptions,
): Promise<number> {
  const lists: string[][] = [];
  for (const source of sources)
    lists.push(PATH.test(source) || existsSync(source) ? await readList(context, source) : [source]);
  const dates = Object.entries(days).map(([name, day]) => [name, parseWrittenDate(day) ?? day]);
  const given = { laws: [...new Set(lists.flat())], ...Object.fromEntries(dates) };

  const result = await wholeResult(context, 'get_upcoming_changes', given);
  if (!result) return 1;
  context.stdout.write(json ? `${JSON.stringify(result)}\n` : printable(describeUpcoming(result)));
  return result.failures.length > 0 || result.amendments.some(({ error }) => error) ? 1 : 0;
}

async function readList({ stdin }: CommandContext, path: string): Promise<string[]> {
  try {
    const laws = lawsInList(await readText(path, stdin, LIST_BYTES));
    if (laws.length === 0) throw new UsageError(messages.emptyList({ path }));
    return laws;
  } catch (error) {
    throw error instanceof CsvError ? new UsageError(messages.brokenList({ path, cause: error.code })) : error;
  }
}

export function describeUpcoming({ at, until, total, amendments, unchanged, failures, notices = [] }: Result): string {
  const sections = [
    [until ? messages.headingUntil({ at, until, total }) : messages.heading({ at, total })],
    ...amendments.map(describeAmendment),
    unchanged.length > 0 ? [messages.unchanged({ count: unchanged.length, titles: unchanged.join('、') })] : [],
    failures.length > 0
      ? [messages.failed(), ...failures.map(({ law, error, code }) => `  ${law}: ${error} (${code})`)]
      : [],
    notices.map(({ message }) => `※ ${message}`),
  ];
  return `${sections.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}

function describeAmendment(amendment: Amendment): string[] {
  const {
    enforcement_date,
    provisional,
    title,
    kind,
    amending_law: law,
    date_rule,
    changes,
    caution,
    error,
  } = amendment;
  const mark = { amendment: '', enactment: messages.enactment(), repeal: messages.repeal() }[kind];
  const details = [
    law && messages.amendingLaw({ law: [law.title, law.law_num ?? law.law_id].filter(Boolean).join(' ') }),
    date_rule && messages.dateRule({ rule: date_rule }),
    ...(changes?.length === 0 ? [messages.noChanges()] : (changes ?? []).map(describeEntry)),
    caution && `※ ${caution}`,
    error && messages.notCompared({ error: error.error ?? error.code }),
  ];
  const heading = `${enforcement_date}${provisional ? messages.provisional() : ''} ${title}${mark}`;
  return [heading, ...details.flatMap((line) => (line ? `  ${line}` : []))];
}
