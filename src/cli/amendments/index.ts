import { messages } from '../../../generated/specs/cli_compare.ts';
import { type Command, parseOptions, TEXT, UsageError } from '../command.ts';
import { parseOutput } from '../output.ts';

export const compareCommand: Command = {
  names: ['compare'],
  usage: messages.usage,
  parse(argv) {
    const { values, positionals } = parseOptions(
      argv,
      {
        from: TEXT,
        to: TEXT,
        amendment: TEXT,
        article: TEXT,
        suppl: TEXT,
        path: TEXT,
        view: TEXT,
        format: TEXT,
        output: TEXT,
      },
      1,
    );
    const { output: path, format = path === undefined ? 'markdown' : 'html', view, ...rest } = values;
    const [law_name] = positionals;
    if (!law_name?.trim() || !(rest.from || rest.amendment)) throw new UsageError(messages.argumentsNeeded());
    if (format !== 'markdown' && format !== 'json' && format !== 'html')
      throw new UsageError(messages.unknownFormat({ format }));
    if (view !== undefined && view !== 'folded' && view !== 'full' && view !== 'renumbering')
      throw new UsageError(messages.unknownView({ view }));
    const output = parseOutput(path, ['html', 'docx']);
    if (output && values.format && values.format !== output.format) throw new UsageError(messages.formatAndOutput());
    return async (context) =>
      (await import('./compare.ts')).printComparison(
        context,
        { law_name, ...rest, ...(view && { view }), format },
        output,
      );
  },
};
