import { messages } from '../../../generated/specs/cli_check.ts';
import { parseWrittenDate } from '../../law/dates.ts';
import { type Command, FLAG, parseOptions, TEXT, TEXTS, UsageError } from '../command.ts';
import { parseOutput } from '../output.ts';

const OPTIONS = {
  'written-at': TEXT,
  at: TEXT,
  alias: TEXTS,
  output: TEXT,
  notices: FLAG,
  strict: FLAG,
  json: FLAG,
} as const;

export const checkCommand: Command = {
  names: ['check'],
  usage: messages.usage,
  parse(argv) {
    const { values, positionals: paths } = parseOptions(argv, OPTIONS, Number.POSITIVE_INFINITY);
    if (paths.length === 0 || paths.includes('')) throw new UsageError(messages.fileNeeded());
    const args = {
      written_at: dayOf('--written-at', values['written-at']),
      at: dayOf('--at', values.at),
      aliases: values.alias?.map(aliasOf),
    };
    const options = { ...values, output: parseOutput(values.output, ['html', 'xlsx', 'docx']) };
    return async (context) => (await import('./check.ts')).printCheck(context, paths, args, options);
  },
};

function dayOf(option: string, value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const day = parseWrittenDate(value);
  if (!day) throw new UsageError(messages.notADate({ option, value }));
  return day;
}

function aliasOf(value: string): { name: string; law: string } {
  const [name, law, ...more] = value.split(/[=＝]/).map((side) => side.trim());
  if (!name || !law || more.length > 0) throw new UsageError(messages.badAlias({ value }));
  return { name, law };
}
