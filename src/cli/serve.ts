import { messages } from '../../generated/specs/cli_entry.ts';
import manifest from '../../package.json' with { type: 'json' };
import { keepSynced } from '../library/bulk/background.ts';
import { type Config, type Environment, NUMERIC_DEFAULTS } from '../library/config.ts';
import { createLibrary, type Library } from '../library/library.ts';
import { connectStdio } from '../mcp/stdio.ts';

/** Serves MCP on standard input and output until the client leaves. */
export async function serveStdio(env: Environment): Promise<void> {
  try {
    const library = createLibrary({ env });
    const close = await connectStdio(library);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => close().finally(() => process.exit()));
    startServing(library);
  } catch (error) {
    console.error(messages.fatal(), error);
    process.exitCode = 1;
  }
}

/** What every server does once it is listening. */
export function startServing(library: Library): void {
  process.stderr.write(startupLog(library.config));
  // In a process of its own, so that no call waits for it and its memory goes back.
  const [, bin = ''] = process.argv;
  keepSynced(library, async () => {
    const { spawn } = await import('node:child_process');
    spawn(process.execPath, [...process.execArgv, bin, '--sync'], { stdio: ['ignore', 'ignore', 'inherit'] })
      .on('error', console.error)
      .unref();
  });
}

function startupLog({ invalid, storePath, storePathFrom }: Config): string {
  const lines = [
    ...invalid.map((entry) => messages.defaultUsed({ ...entry, fallback: NUMERIC_DEFAULTS[entry.variable] })),
    messages.started({ name: manifest.name, version: manifest.version }),
    messages.storeInUse({ path: storePath, origin: storePathFrom?.variable ?? messages.byDefault() }),
  ];
  return `${lines.join('\n')}\n`;
}
