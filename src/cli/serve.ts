import { messages } from '../../generated/specs/cli_entry.ts';
import manifest from '../../package.json' with { type: 'json' };
import { connectStdio } from '../mcp/stdio.ts';
import { type Config, type Environment, NUMERIC_DEFAULTS } from '../runtime/config.ts';
import { createLawSource, type LawSource } from '../source/law-source.ts';
import { maintainStore } from './store/background.ts';

/** Serves MCP on standard input and output until the client leaves. */
export async function serveStdio(env: Environment): Promise<void> {
  try {
    const lawSource = createLawSource({ env });
    const close = await connectStdio(lawSource);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => close().finally(() => process.exit()));
    startServing(lawSource);
  } catch (error) {
    console.error(messages.fatal(), error);
    process.exitCode = 1;
  }
}

/** What every server does once it is listening. */
export function startServing(lawSource: LawSource): void {
  process.stderr.write(startupLog(lawSource.config));
  maintainStore(lawSource);
}

function startupLog({ invalid, storePath, storePathFrom }: Config): string {
  const lines = [
    ...invalid.map((entry) => messages.defaultUsed({ ...entry, fallback: NUMERIC_DEFAULTS[entry.variable] })),
    messages.started({ name: manifest.name, version: manifest.version }),
    messages.storeInUse({ path: storePath, origin: storePathFrom?.variable ?? messages.byDefault() }),
  ];
  return `${lines.join('\n')}\n`;
}
