import { messages } from '../../../generated/specs/cli_check.ts';
import { parseWrittenDate } from '../../law/dates.ts';
import { type Command, parseOptions, UsageError } from '../command.ts';

const TEXT = { type: 'string' } as const;
const FLAG = { type: 'boolean' } as const;

const check: Command = {
  names: ['check'],
  usage: messages.usage,
  parse(argv) {
    const { values, positionals } = parseOptions(argv, { 'written-at': TEXT, at: TEXT, strict: FLAG, json: FLAG }, 1);
    const [path] = positionals;
    if (!path) throw new UsageError(messages.fileNeeded());
    const days = { written_at: dayOf('--written-at', values['written-at']), at: dayOf('--at', values.at) };
    return async (context) => (await import('./check.ts')).printCheck(context, path, days, values);
  },
};

function dayOf(option: string, value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const day = parseWrittenDate(value);
  if (!day) throw new UsageError(messages.notADate({ option, value }));
  return day;
}

export const auditCommands: Command[] = [check];
