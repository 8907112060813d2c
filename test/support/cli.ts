import { Readable } from 'node:stream';
import { runCli } from '../../src/cli/run.ts';
import type { World } from './world.ts';

/** Runs the command line in process. With `tty`, its output streams claim to be a terminal. */
export async function runCommand(world: World, argv: string[], { stdin = '', tty = false } = {}) {
  const written = { stdout: '', stderr: '' };
  const stream = (name: keyof typeof written) => ({
    isTTY: tty,
    write(text: string) {
      written[name] += text;
      return true;
    },
  });
  const exit = await runCli(argv, {
    ...world.options(),
    stdin: Readable.from([Buffer.from(stdin)]),
    stdout: stream('stdout'),
    stderr: stream('stderr'),
  });
  return { exit, ...written };
}
