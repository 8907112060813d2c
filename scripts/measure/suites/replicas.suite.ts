import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { fixtureStore } from '../../../test/support/fixture-store.ts';
import { type HttpServer, httpClient, spawnHttp } from '../../../test/support/http.ts';
import { inProject } from '../../../test/support/project.ts';
import { scratchFolder, succeed } from '../../../test/support/servers.ts';
import type { Suite } from '../suite.ts';

const CLIENTS = 16;
const CALLS = 3000;
const TOKEN = 'a-token-for-this-run-only';
const ARTICLES = ['1', '2', '30'];

const suite: Suite = {
  title: 'Two replicas behind nginx',
  method:
    `${CLIENTS} SDK clients make ${CALLS.toLocaleString('en')} calls through nginx, configured as docs/http.md shows, to ` +
    'two replicas that read one store of made-up laws. Halfway, one replica gets SIGTERM. Each reply must be the article asked for.',
  async run() {
    const folder = scratchFolder();
    const variables = { HOUKI_EGOV_DB_PATH: join(folder, 'store.db'), HOUKI_HTTP_TOKEN: TOKEN };
    writeFileSync(variables.HOUKI_EGOV_DB_PATH, await fixtureStore({}, CORPUS_DAY));
    const [leaving, staying] = [await spawnHttp(variables), await spawnHttp(variables)];
    let nginx: Awaited<ReturnType<typeof startNginx>> | undefined;
    try {
      nginx = await startNginx(folder, leaving, staying);
      const { failed, exit } = await load(nginx.url, leaving);
      await nginx.stop();
      const log = readFileSync(join(folder, 'access.log'), 'utf8').split('\n');
      const served = [leaving, staying].map(({ url }) => log.filter((line) => line === `${url.host} 200`).length);
      return [
        { name: 'Failed calls', measured: String(failed), target: { text: '0', met: failed === 0 } },
        {
          name: 'Requests answered by the stopped replica, and by the other',
          measured: served.join(' and '),
          target: { text: 'both took part', met: served.every((count) => count > CALLS / 10) },
        },
        { name: 'Exit code of the stopped replica', measured: String(exit), target: { text: '0', met: exit === 0 } },
      ];
    } finally {
      await Promise.all([nginx?.stop(), leaving.stop(), staying.stop()]);
    }
  },
};

export default suite;

async function load(url: string, leaving: HttpServer) {
  let [sent, failed] = [0, 0];
  let stopping: Promise<number | null> | undefined;
  async function caller(): Promise<void> {
    const client = await httpClient(url, TOKEN);
    while (sent < CALLS) {
      if (++sent === CALLS / 2) stopping = leaving.stop();
      const article = ARTICLES[sent % ARTICLES.length];
      try {
        const { structuredContent } = await succeed(client, {
          name: 'get_law',
          arguments: { law_name: '消法', article },
        });
        if (!String(structuredContent?.markdown).startsWith(`# 消費税法 第${article}条\n`))
          throw new Error('Another text');
      } catch (error) {
        if (failed++ === 0) console.error(error);
      }
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, caller));
  return { failed, exit: await stopping };
}

async function startNginx(folder: string, first: HttpServer, second: HttpServer) {
  const address = `127.0.0.1:${await freePort()}`;
  const addresses: Record<string, string> = { 8730: address, 8731: first.url.host, 8732: second.url.host };
  const documented = /```nginx\n(.*?)```/s.exec(readFileSync(inProject('docs/http.md'), 'utf8'))?.[1] ?? '';
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {}
    http { log_format who '$upstream_addr $status'; access_log access.log who; ${temporary.join(' ')}
    ${documented.replace(/127\.0\.0\.1:(\d+)/g, (_, port) => addresses[port] ?? '')} }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { env, stdio: 'inherit' });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  while (!(await fetch(`http://${address}/healthz`).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`nginx ended: ${readFileSync(join(folder, 'error.log'), 'utf8')}`);
    await sleep(50);
  }
  return {
    url: `http://${address}/mcp`,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
