import { messages } from '../../../generated/specs/cli_upcoming.ts';
import { type Command, FLAG, parseOptions, TEXT, TEXTS, UsageError } from '../command.ts';
import { parseOutput } from '../output.ts';

const OPTIONS = {
  at: TEXT,
  until: TEXT,
  since: TEXT,
  output: TEXT,
  documents: TEXTS,
  orders: FLAG,
  json: FLAG,
} as const;

export const upcomingCommand: Command = {
  names: ['upcoming'],
  usage: messages.usage,
  parse(argv) {
    const { values, positionals } = parseOptions(argv, OPTIONS, Number.POSITIVE_INFINITY);
    if (positionals.length === 0) throw new UsageError(messages.lawsNeeded());
    const output = parseOutput(values.output, ['xlsx', 'html', 'ics']);
    return async (context) =>
      (await import('./upcoming.ts')).printUpcoming(context, positionals, { ...values, output });
  },
};
