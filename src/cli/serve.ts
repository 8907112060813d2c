import { messages } from '../../generated/specs/cli_entry.ts';
import manifest from '../../package.json' with { type: 'json' };
import { type Config, type Environment, NUMERIC_DEFAULTS } from '../library/config.ts';
import { createLibrary } from '../library/library.ts';
import { connectStdio } from '../mcp/stdio.ts';

/** Serves MCP on standard input and output until the client leaves. */
export async function serveStdio(env: Environment): Promise<void> {
  try {
    const library = createLibrary({ env });
    const close = await connectStdio(library);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => close().finally(() => process.exit()));
    process.stderr.write(startupLog(library.config));
  } catch (error) {
    console.error(messages.fatal(), error);
    process.exitCode = 1;
  }
}

export function startupLog({ invalid, storePath, storePathFrom }: Config): string {
  const lines = [
    ...invalid.map((entry) => messages.defaultUsed({ ...entry, fallback: NUMERIC_DEFAULTS[entry.variable] })),
    messages.started({ name: manifest.name, version: manifest.version }),
    messages.storeInUse({ path: storePath, origin: storePathFrom?.variable ?? messages.byDefault() }),
  ];
  return `${lines.join('\n')}\n`;
}
