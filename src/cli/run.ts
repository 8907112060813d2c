import { inspect } from 'node:util';
import { messages } from '../../generated/specs/cli_entry.ts';
import manifest from '../../package.json' with { type: 'json' };
import { NUMERIC_DEFAULTS } from '../runtime/config.ts';
import { createLawSource, type LawSourceOptions } from '../source/law-source.ts';
import { needsRebuild } from '../source/sync/status.ts';
import { compareCommand } from './amendments/index.ts';
import { askCommand } from './ask.ts';
import { checkCommand } from './audit/index.ts';
import { upcomingCommand } from './calendar/index.ts';
import { callCommand } from './call.ts';
import { type Command, type CommandContext, parseOptions, UsageError } from './command.ts';
import { httpCommand } from './http.ts';
import { storeCommands } from './store/index.ts';

export type CliOptions = LawSourceOptions & Pick<CommandContext, 'stdin' | 'stdout' | 'stderr'>;

const HELP = ['--help', '-h'];

const commandsFor = ({ env }: CliOptions): Command[] => [
  httpCommand(env),
  askCommand,
  callCommand,
  checkCommand,
  compareCommand,
  upcomingCommand,
  ...storeCommands,
];

/** Runs one command and gives its exit code: 0 done, 1 failed, 2 wrongly invoked. */
export async function runCli([name = '', ...rest]: string[], options: CliOptions): Promise<number> {
  const { stdin, stdout, stderr } = options;
  const lawSource = createLawSource(options);
  const commands = commandsFor(options);
  const command = commands.find(({ names }) => names.includes(name));
  let isParsed = false;
  try {
    const about = [...HELP, 'help'].includes(name)
      ? help(commands)
      : ['--version', '-v'].includes(name) && `${manifest.name} v${manifest.version}`;
    if (about) {
      parseOptions(rest, {});
      stdout.write(`${about}\n`);
      return 0;
    }
    if (!command) throw new UsageError(messages.unknownCommand({ argument: name }));
    if (rest.slice(0, rest.includes('--') ? rest.indexOf('--') : undefined).some((word) => HELP.includes(word))) {
      stdout.write(`${helpOn(command)}\n`);
      return 0;
    }
    const work = command.parse(rest);
    isParsed = true;
    const [invalid] = lawSource.config.invalid;
    if (invalid) {
      stderr.write(`ERROR: ${messages.notANumber(invalid)}\n`);
      return 2;
    }
    const context = { lawSource, stdin, stdout, stderr, signal: new AbortController().signal };
    if (!command.skipsRebuild && needsRebuild(lawSource)) await (await import('./store/rebuild.ts')).rebuild(context);
    return await work(context);
  } catch (error) {
    if (error instanceof UsageError) {
      stderr.write(`ERROR: ${error.message}\n`);
      // The usage is no help with a bad file, and would bury the message.
      if (!isParsed) stdout.write(`${command ? helpOn(command) : help(commands)}\n`);
      return 2;
    }
    const text = error instanceof Error && !lawSource.config.debug ? error.message : inspect(error);
    stderr.write(`[ERROR] ${text}\n`);
    return 1;
  }
}

const helpOn = (command: Command): string => messages.commandHelp({ usage: command.usage() });

const help = (commands: Command[]): string =>
  messages.help({
    commands: commands.map((command) => command.usage()).join('\n'),
    attempts: NUMERIC_DEFAULTS.HOUKI_EGOV_BULK_RETRY,
    days: NUMERIC_DEFAULTS.HOUKI_EGOV_INCREMENTAL_LIMIT_DAYS,
    concurrency: NUMERIC_DEFAULTS.HOUKI_EGOV_CONCURRENCY,
  });
