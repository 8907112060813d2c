import { messages as compareMessages } from '../../../generated/specs/cli_compare.ts';
import { messages as upcomingMessages } from '../../../generated/specs/cli_upcoming.ts';
import { type Command, parseOptions, UsageError } from '../command.ts';

const TEXT = { type: 'string' } as const;

const compare: Command = {
  names: ['compare'],
  usage: compareMessages.usage,
  parse(argv) {
    const { values, positionals } = parseOptions(
      argv,
      { from: TEXT, to: TEXT, article: TEXT, suppl: TEXT, path: TEXT, format: TEXT },
      1,
    );
    const { from, format = 'markdown', ...rest } = values;
    const [law_name] = positionals;
    if (!law_name?.trim() || !from) throw new UsageError(compareMessages.argumentsNeeded());
    if (format !== 'markdown' && format !== 'json' && format !== 'html') {
      throw new UsageError(compareMessages.unknownFormat({ format }));
    }
    return async (context) =>
      (await import('./compare.ts')).printComparison(context, { law_name, from, ...rest, format });
  },
};

const upcoming: Command = {
  names: ['upcoming'],
  usage: upcomingMessages.usage,
  parse(argv) {
    const options = { at: TEXT, until: TEXT, json: { type: 'boolean' } } as const;
    const { values, positionals } = parseOptions(argv, options, Number.POSITIVE_INFINITY);
    if (positionals.length === 0) throw new UsageError(upcomingMessages.lawsNeeded());
    return async (context) => (await import('../calendar/upcoming.ts')).printUpcoming(context, positionals, values);
  },
};

export const amendmentCommands: Command[] = [compare, upcoming];
