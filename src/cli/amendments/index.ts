import { messages as compareMessages } from '../../../generated/specs/cli_compare.ts';
import { upcoming } from '../calendar/index.ts';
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

export const amendmentCommands: Command[] = [compare, upcoming];
