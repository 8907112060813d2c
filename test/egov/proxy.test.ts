import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { builtBin, isolated, scratchFolder } from '../support/servers.ts';
import { never, start, TAX } from './harness.ts';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

/** The stand-in behind TLS with a certificate of its own, and a proxy that tunnels to it alone. */
async function office({ refusal = '' } = {}) {
  const { standIn } = await start();
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(scratchFolder(), name));
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=office';
  execFileSync(
    'openssl',
    [...request.split(' '), '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1', '-keyout', key, '-out', cert],
    { stdio: 'ignore' },
  );
  const port = await listen(
    createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ url }, response) =>
      get(standIn.origin + url, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))),
    ),
  );
  const tunnels = [];
  const proxy = createServer(({ url, headers }, response) => {
    if (headers['proxy-authorization'] !== `Basic ${btoa('me:secret')}`) return response.writeHead(407).end();
    const { pathname, search } = new URL(url, standIn.origin);
    get(standIn.origin + pathname + search, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
  }).on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.on('error', () => {});
    if (refusal) return socket.end(`HTTP/1.1 ${refusal}\r\ncontent-length: 0\r\n\r\n`);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  const address = `127.0.0.1:${await listen(proxy)}`;
  const env = {
    HOUKI_EGOV_BASE_URL: `https://127.0.0.1:${port}`,
    HTTPS_PROXY: `http://${address}`,
  };
  const argv = [builtBin(), 'call', 'get_toc', 'law_name=消法'];
  const read = (more) =>
    new Promise((resolve) =>
      execFile(process.execPath, argv, { env: isolated({ ...env, ...more }) }, (_, stdout) =>
        resolve(JSON.parse(stdout)),
      ),
    );
  return { read, tunnels, port, address, standIn, trust: { NODE_EXTRA_CA_CERTS: cert } };
}

describe('SPEC-EGOV-SOURCES-209', { timeout: 60_000 }, () => {
  it('goes through HTTPS_PROXY, unless NO_PROXY names the host', async () => {
    const { read, tunnels, port, trust } = await office();
    expect(await read({ ...trust, NO_PROXY: '127.0.0.1' })).toMatchObject({ meta: { title: '消費税法' } });
    expect(tunnels).toEqual([]);
    expect(await read(trust)).toMatchObject({ meta: { title: '消費税法' } });
    expect(tunnels).toEqual([`127.0.0.1:${port}`]);
  });

  it('names NODE_EXTRA_CA_CERTS for a certificate that is not trusted, and does not retry', async () => {
    const { read, tunnels } = await office();
    expect(await read()).toMatchObject({ retryable: false, hint: expect.stringContaining('NODE_EXTRA_CA_CERTS') });
    expect(tunnels).toHaveLength(1);
  });

  const namesProxy = { code: 'SOURCE_UNAVAILABLE', hint: expect.stringContaining('HTTPS_PROXY') };

  it.each(['407 Proxy Authentication Required', '403 Forbidden'])(
    'names a proxy that answers %s, once',
    async (refusal) => {
      const { read, tunnels } = await office({ refusal });
      expect(await read()).toMatchObject({ ...namesProxy, detail: { cause: `proxy HTTP ${refusal.slice(0, 3)}` } });
      expect(tunnels).toHaveLength(1);
    },
  );

  it('names a proxy that cannot be used, without its password', async () => {
    const { read, address } = await office();
    const reply = await read({ HTTPS_PROXY: `htp://me:secret@${address}` });
    expect(reply).toMatchObject(namesProxy);
    expect(JSON.stringify(reply)).not.toContain('secret');
  });

  it('takes a bare host and port for an HTTP proxy', async () => {
    const { read, address, trust } = await office();
    expect(await read({ ...trust, HTTPS_PROXY: address })).toMatchObject({ meta: { title: '消費税法' } });
  });

  it('logs in with every request to a mirror on plain HTTP', async () => {
    const { address, standIn } = await office();
    vi.stubEnv('http_proxy', `http://me:secret@${address}`);
    for (const name of ['no_proxy', 'NO_PROXY', 'npm_config_no_proxy', 'npm_config_http_proxy']) vi.stubEnv(name, '');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { egov } = await start([], { baseUrl: standIn.origin, hasProxy: true });
    for (const _ of [1, 2, 3]) expect((await egov.revisions(TAX, never)).law_info.law_id).toBe(TAX);
  });
});
