import { messages } from '../../generated/specs/cli_entry.ts';
import { foldWidth } from '../law/fold.ts';
import { type Command, parseOptions, UsageError } from './command.ts';
import { runTool } from './run-tool.ts';
import { showError } from './show.ts';

export const callCommand: Command = {
  names: ['call'],
  usage: messages.callUsage,
  parse(argv) {
    const options = { json: { type: 'boolean' }, markdown: { type: 'boolean' } } as const;
    const { values, positionals } = parseOptions(argv, options, Number.POSITIVE_INFINITY);
    const [tool, ...assignments] = positionals;
    if (!tool) throw new UsageError(messages.toolNeeded());
    const texts = readAssignments(assignments);

    return async (context) => {
      const args = await typed(tool, texts);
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

function readAssignments(assignments: string[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const argument of assignments) {
    const [, name, text = ''] = /^([^=＝]+)[=＝](.*)$/s.exec(argument) ?? [];
    if (!name || texts.has(name)) throw new UsageError(messages.badAssignment({ argument }));
    texts.set(name, text);
  }
  return texts;
}

/** Values are text unless the tool's schema wants something else, which is then written as JSON. */
async function typed(tool: string, texts: Map<string, string>): Promise<Record<string, unknown>> {
  const { toolList } = await import('../../generated/tool-list.ts');
  const properties: Record<string, { type?: string }> =
    toolList.find(({ name }) => name === tool)?.inputSchema.properties ?? {};
  const entries = [...texts].map(([name, text]) => {
    const type = properties[name]?.type ?? 'string';
    return [name, type === 'string' ? text : parsedOrText(type === 'array' ? text : foldWidth(text))];
  });
  return Object.fromEntries(entries);
}

function parsedOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The schema check then names the argument and the type that it needs.
    return text;
  }
}
