import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { builtBin, floorCommand, isolated, type Recorded, type Variables } from './servers.ts';

export interface HttpServer {
  url: URL;
  pid: number;
  /** Sends SIGTERM, and gives the exit code. */
  stop(): Promise<number | null>;
}

/** `houki --http` on a free port of the loopback address. */
export const spawnHttp = (variables?: Variables): Promise<HttpServer> =>
  spawnListener([builtBin(), '--http', '--port', '0'], isolated(variables));

export const spawnHttpFloor = (replies: Recorded[]): Promise<HttpServer> =>
  spawnListener([...floorCommand(replies), 'http'], {});

async function spawnListener(args: string[], env: Variables): Promise<HttpServer> {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'close');
  const url = await new Promise<URL>((listening, failed) => {
    const log: string[] = [];
    let heard = (line: string) => {
      log.push(line);
      const address = /http:\S+/.exec(line)?.[0];
      if (!address) return;
      heard = console.error;
      listening(new URL(address));
    };
    createInterface(child.stderr).on('line', (line) => heard(line));
    exited.then(() => failed(new Error(`The server ended: ${log.join('\n')}`)), failed);
  });
  return {
    url,
    pid: Number(child.pid),
    async stop() {
      child.kill('SIGTERM');
      return (await exited)[0];
    },
  };
}

export async function httpClient(url: URL | string, token?: string): Promise<Client> {
  const client = new Client({ name: 'measure', version: '1' });
  const requestInit = token ? { headers: { authorization: `Bearer ${token}` } } : {};
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  return client;
}
