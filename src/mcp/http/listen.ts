import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { LawSource } from '../../source/law-source.ts';
import type { Access } from './access.ts';
import { exchange, MCP_PATH } from './exchange.ts';

const DRAIN_MS = 60_000;
// Longer than proxies keep an idle connection, so that they never send on one that is being closed.
const KEEP_ALIVE_MS = 65_000;
const UPLOAD_TIME = { requestTimeout: 30_000, headersTimeout: 30_000, connectionsCheckingInterval: 5000 };

export interface HttpOptions extends Access {
  /** As a URL spells it. */
  host: string;
  port: number;
}

export interface Listener {
  url: string;
  /** Takes no more connections, and resolves when the calls in flight are answered. */
  drain(): Promise<void>;
}

export async function listenHttp(lawSource: LawSource, options: HttpOptions): Promise<Listener> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, ...UPLOAD_TIME }, (request, response) => {
    response.once('close', () => server.listening || server.closeIdleConnections());
    exchange(request, response, lawSource, options).catch((error) => {
      if (request.complete) console.error(error);
      response.destroy();
    });
  });
  await once(server.listen(options.port, options.host.replace(/[[\]]/g, '')), 'listening');
  return {
    url: `http://${options.host}:${(server.address() as AddressInfo).port}${MCP_PATH}`,
    async drain() {
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await once(server.close(), 'close');
      clearTimeout(deadline);
    },
  };
}
