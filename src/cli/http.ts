import { messages as entry } from '../../generated/specs/cli_entry.ts';
import { messages } from '../../generated/specs/cli_http.ts';
import { hostnameOf, isLoopback } from '../mcp/http/access.ts';
import type { HttpOptions } from '../mcp/http/listen.ts';
import type { Environment } from '../runtime/config.ts';
import { keepUpToDate } from '../source/sync/background.ts';
import { type Command, type CommandContext, parseOptions, UsageError } from './command.ts';

const DEFAULTS = { host: '127.0.0.1', port: '8730' };
const MIN_TOKEN_LENGTH = 16;

export const httpCommand = (env: Environment): Command => ({
  names: ['--http'],
  skipsRebuild: true,
  usage: () => messages.usage(DEFAULTS),
  parse(argv) {
    const options = readHttpOptions(argv, env);
    return (context) => serveHttp(options, context);
  },
});

export function readHttpOptions(argv: string[], env: Environment): HttpOptions {
  const { values } = parseOptions(argv, {
    host: { type: 'string', default: DEFAULTS.host },
    port: { type: 'string', default: DEFAULTS.port },
    'allow-host': { type: 'string', multiple: true, default: [] },
  });
  const port = /^\d+$/.test(values.port) && Number(values.port) <= 65_535 ? Number(values.port) : bad('--port');
  // A port here would be dropped in silence.
  const host = (!/^[^:]+:\d+$|\]:/.test(values.host) && hostnameOf(values.host)) || bad('--host');
  const hosts = [host, ...values['allow-host'].map((name) => hostnameOf(name) ?? bad('--allow-host'))];

  const token = env.HOUKI_HTTP_TOKEN?.trim() || undefined;
  if (token && (token.length < MIN_TOKEN_LENGTH || /[^!-~]/.test(token))) {
    throw new UsageError(messages.badToken({ length: MIN_TOKEN_LENGTH }));
  }
  const exposed = hosts.find((name) => !isLoopback(name));
  if (exposed && !token) throw new UsageError(messages.tokenNeeded({ host: exposed }));
  return { host, port, hosts, token };
}

async function serveHttp(options: HttpOptions, { lawSource, stderr }: CommandContext): Promise<number> {
  const [{ listenHttp }, { startupLog }] = await Promise.all([
    import('../mcp/http/listen.ts'),
    import('./serve.ts'),
    import('../mcp/dispatcher.ts'),
  ]);
  // Left alone, the heap grows fourfold between collections, and a server under load stays that large.
  (await import('node:v8')).setFlagsFromString('--heap-growing-percent=25');
  const listener = await listenHttp(lawSource, options).catch((error: NodeJS.ErrnoException) => {
    throw new Error(messages.cannotListen({ ...options, cause: error.code ?? error.message }));
  });
  const stopped = new Promise((stop) => process.once('SIGTERM', stop).once('SIGINT', stop));
  keepUpToDate(lawSource);
  stderr.write(`${startupLog(lawSource.config)}${messages.listening(listener)}\n`);

  await stopped;
  const drained = listener.drain();
  stderr.write(`${messages.stopping()}\n`);
  await drained;
  return 0;
}

function bad(option: string): never {
  throw new UsageError(entry.badOptionValue({ option }));
}
