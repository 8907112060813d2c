import { messages } from '../../generated/specs/cli_entry.ts';
import { type Command, FLAG, parseOptions, UsageError } from './command.ts';
import { runTool } from './run-tool.ts';
import { fromWords } from './shell.ts';
import { showError } from './show.ts';

export const callCommand: Command = {
  names: ['call'],
  usage: messages.callUsage,
  parse(argv) {
    const options = { json: FLAG, markdown: FLAG } as const;
    const { values, positionals } = parseOptions(argv, options, Number.POSITIVE_INFINITY);
    const [tool, ...assignments] = positionals;
    if (!tool) throw new UsageError(messages.toolNeeded());
    const args = fromWords(tool, assignments);

    return async (context) => {
      // A program reads the tree, and needs all of it.
      const uncut = tool === 'get_law' && args.format === 'json' && !args.page && !args.cursor;
      const { isError, body, text } = await runTool(context, tool, args, uncut);
      const { stdout, stderr } = context;
      if (values.json || !(values.markdown || stdout.isTTY)) stdout.write(`${text}\n`);
      else if (isError) stderr.write(showError(body));
      else stdout.write((await import('./pages/index.ts')).showResult(tool, args, body));
      return isError ? 1 : 0;
    };
  },
};
