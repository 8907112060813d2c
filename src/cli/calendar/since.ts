// `--since`: what is new, moved or withdrawn against an earlier `--json` report.
import * as z from 'zod';
import { messages } from '../../../generated/specs/cli_upcoming.ts';
import { groupBy } from '../../collections.ts';
import { decodeText } from '../../features/documents/decode.ts';
import { readBytes } from '../../features/documents/files.ts';
import { Refusal } from '../../features/documents/limits.ts';
import { UsageError } from '../command.ts';
import type { CalendarEvent, Report } from './report.ts';

const law = { law_id: z.string(), title: z.string() };
const EarlierReport = z.object({
  at: z.string(),
  amendments: z.array(
    z.object({
      ...law,
      enforcement_date: z.string(),
      amending_law: z.object({ law_id: z.string(), law_num: z.string().nullish() }).nullable(),
    }),
  ),
  rules: z.array(z.object({ ...law, date: z.string(), edge: z.string(), place: z.string() })).default([]),
});
export type Earlier = z.infer<typeof EarlierReport>;

export async function readEarlier(path: string, stdin: NodeJS.ReadableStream): Promise<Earlier> {
  try {
    return EarlierReport.parse(JSON.parse(decodeText(await readBytes(path, stdin)) ?? ''));
  } catch (error) {
    throw new UsageError(
      error instanceof Refusal
        ? messages.unreadableFile({ path, cause: error.message })
        : messages.notAReport({ path }),
    );
  }
}

type Dated = { amendment?: Earlier['amendments'][number] | undefined; rule?: Earlier['rules'][number] | undefined };

/** What stays the same when its day moves. The stages of one amending law share it. */
export const identityOf = ({ amendment, rule }: Dated): string =>
  amendment ? `${amendment.law_id} ${amendment.amending_law?.law_id}` : `${rule?.law_id} ${rule?.place} ${rule?.edge}`;

export function markSince(report: Report, earlier: Earlier): void {
  const old = [
    ...earlier.amendments.map((amendment) => ({
      ...amendment,
      amendment,
      date: amendment.enforcement_date,
      what: amendment.amending_law?.law_num ?? '',
    })),
    ...earlier.rules.map((rule) => ({ ...rule, rule, what: rule.place })),
  ];
  const unmatched = groupBy(old, identityOf);
  const take = (event: CalendarEvent, fits: (date: string) => boolean): string | undefined => {
    const stages = unmatched.get(identityOf(event)) ?? [];
    const at = stages.findIndex(({ date }) => fits(date));
    return at < 0 ? undefined : stages.splice(at, 1)[0]?.date;
  };
  const isInSpan = (date: string): boolean => date > report.at && (!report.until || date <= report.until);
  for (const event of report.events.filter((one) => !take(one, (date) => date === one.date)))
    event.since = take(event, isInSpan) ?? take(event, (date) => date > report.at) ?? 'new';

  const checked = new Set(
    report.rows.flatMap(({ result, laws }) => (result === 'unchecked' ? [] : laws.map(({ law_id }) => law_id))),
  );
  const withdrawn = [...unmatched.values()].flat().filter(({ date, law_id }) => isInSpan(date) && checked.has(law_id));
  report.since = { at: earlier.at, withdrawn: withdrawn.map(({ date, title, what }) => ({ date, title, what })) };
}
