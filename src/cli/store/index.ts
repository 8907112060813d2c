import { messages } from '../../../generated/specs/cli_bulk_download.ts';
import { messages as historyMessages } from '../../../generated/specs/cli_history.ts';
import { messages as rebuildMessages } from '../../../generated/specs/cli_rebuild.ts';
import { messages as statusMessages } from '../../../generated/specs/cli_status.ts';
import { messages as syncMessages } from '../../../generated/specs/cli_sync.ts';
import { parseWrittenDate } from '../../law/dates.ts';
import { foldWidth } from '../../law/fold.ts';
import { type Command, FLAG, parseOptions, TEXT, UsageError } from '../command.ts';

const downloads = () => import('./download.ts');

export const storeCommands: Command[] = [
  {
    names: ['--bulk-download-everything'],
    usage: messages.everythingUsage,
    parse(argv) {
      parseOptions(argv, {});
      return async (context) => (await downloads()).downloadEverything(context);
    },
  },
  {
    names: ['--sync', '--bulk-download-incremental'],
    usage: syncMessages.usage,
    parse(argv) {
      parseOptions(argv, {});
      return async (context) => (await import('./sync.ts')).sync(context);
    },
  },
  {
    names: ['--bulk-download-by-date'],
    usage: messages.byDateUsage,
    parse([digits = '', ...rest]) {
      const day = /^\d{8}$/.test(foldWidth(digits)) ? parseWrittenDate(digits) : undefined;
      if (!day) throw new UsageError(messages.badDigits({ value: digits }));
      parseOptions(rest, {});
      return async (context) => (await downloads()).downloadOneDay(context, day);
    },
  },
  {
    names: ['--import'],
    usage: messages.importUsage,
    parse(argv) {
      const { values, positionals } = parseOptions(argv, { 'as-of': TEXT }, 1);
      const [zipPath] = positionals;
      if (!zipPath) throw new UsageError(messages.zipNeeded());
      const written = values['as-of'];
      const asOf = written === undefined ? undefined : parseWrittenDate(written);
      if (written !== undefined && !asOf) throw new UsageError(messages.badAsOf({ value: written }));
      return async (context) => {
        if (asOf && asOf > context.lawSource.today()) throw new UsageError(messages.badAsOf({ value: asOf }));
        return (await downloads()).importLocalZip(context, zipPath, asOf);
      };
    },
  },
  {
    names: ['--history'],
    usage: historyMessages.usage,
    parse(argv) {
      const { positionals } = parseOptions(argv, {}, Number.POSITIVE_INFINITY);
      if (!positionals.some((name) => name.trim())) throw new UsageError(historyMessages.lawNeeded());
      return async (context) => (await import('./history.ts')).fetchHistories(context, positionals);
    },
  },
  {
    names: ['--rebuild-indexes'],
    skipsRebuild: true,
    usage: rebuildMessages.usage,
    parse(argv) {
      parseOptions(argv, {});
      return async (context) => (await import('./rebuild.ts')).rebuildCommand(context);
    },
  },
  {
    names: ['--status'],
    skipsRebuild: true,
    usage: statusMessages.usage,
    parse(argv) {
      const { values } = parseOptions(argv, { json: FLAG, verify: FLAG });
      return async (context) => (await import('./status.ts')).showStatus(context, values);
    },
  },
];
