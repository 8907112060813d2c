import { type ParseArgsConfig, parseArgs } from 'node:util';
import { messages } from '../../generated/specs/cli_entry.ts';
import type { LawSource } from '../source/law-source.ts';

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
}

export interface CommandContext {
  lawSource: LawSource;
  stdin: NodeJS.ReadableStream;
  stdout: Output;
  stderr: Output;
  signal: AbortSignal;
}

export interface Command {
  /** The first argument that selects it: `--sync`, `call`. */
  names: readonly string[];
  /** Starts at once, where other commands first rebuild the store's outdated indexes. */
  skipsRebuild?: true;
  /** Its lines in `--help`. */
  usage(): string;
  /** Checks the remaining arguments, touching nothing, and returns the work, which gives the exit code. */
  parse(argv: string[]): (context: CommandContext) => Promise<number>;
}

/** A bad invocation: exit code 2. */
export class UsageError extends Error {}

/** The kinds of option that `parseOptions` takes. */
export const TEXT = { type: 'string' } as const;
export const TEXTS = { type: 'string', multiple: true } as const;
export const FLAG = { type: 'boolean' } as const;

/** Reads a command's options and at most `maxPositionals` bare arguments. */
export function parseOptions<const T extends ParseArgsConfig['options']>(
  argv: string[],
  options: T,
  maxPositionals = 0,
) {
  const { tokens } = parseArgs({ args: argv, options, strict: false, tokens: true });
  let positionals = 0;
  for (const token of tokens) {
    if (token.kind === 'positional' && ++positionals > maxPositionals)
      throw new UsageError(messages.extraArgument({ argument: token.value }));
    if (token.kind !== 'option') continue;
    const option = options && Object.hasOwn(options, token.name) ? options[token.name] : undefined;
    if (!option) throw new UsageError(messages.extraArgument({ argument: token.rawName }));
    const lacksValue = token.value === undefined || (!token.inlineValue && /^-./.test(token.value));
    if (option.type === 'string' ? lacksValue : token.inlineValue)
      throw new UsageError(messages.badOptionValue({ option: token.rawName }));
  }
  return parseArgs({ args: argv, options, allowPositionals: true });
}
