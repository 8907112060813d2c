import { messages } from '../../generated/specs/cli_entry.ts';
import manifest from '../../package.json' with { type: 'json' };
import { connectStdio } from '../mcp/stdio.ts';
import { type Config, type Environment, NUMERIC_DEFAULTS, readConfig } from '../runtime/config.ts';
import type { LawSource } from '../source/law-source.ts';

// A store is looked after even if no client ever says hello.
const OPEN_UNASKED_MS = 500;

/** Serves MCP on standard input and output until the client leaves. The source's code loads after the handshake. */
export async function serveStdio(env: Environment): Promise<void> {
  let source: Promise<LawSource> | undefined;
  function openSource(): Promise<LawSource> {
    source ??= Promise.all([import('../source/law-source.ts'), import('../source/sync/background.ts')]).then(
      ([{ createLawSource }, { keepUpToDate }]) => {
        const lawSource = createLawSource({ env });
        keepUpToDate(lawSource);
        return lawSource;
      },
    );
    return source;
  }
  try {
    const close = await connectStdio(openSource);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => close().finally(() => process.exit()));
    process.stderr.write(startupLog(readConfig(env)));
    setTimeout(() => openSource().catch(console.error), OPEN_UNASKED_MS).unref();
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
