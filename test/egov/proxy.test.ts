import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { builtBin, isolated, scratchFolder } from '../support/servers.ts';
import { start } from './harness.ts';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

/** The stand-in behind TLS with a certificate of its own, and a proxy that tunnels to it alone. */
async function office({ asksForLogin = false } = {}) {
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
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.on('error', () => {});
    if (asksForLogin) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\ncontent-length: 0\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  const env = {
    HOUKI_EGOV_BASE_URL: `https://127.0.0.1:${port}`,
    HTTPS_PROXY: `http://127.0.0.1:${await listen(proxy)}`,
  };
  const argv = [builtBin(), 'call', 'get_toc', 'law_name=消法'];
  const read = (more) =>
    new Promise((resolve) =>
      execFile(process.execPath, argv, { env: isolated({ ...env, ...more }) }, (_, stdout) =>
        resolve(JSON.parse(stdout)),
      ),
    );
  return { read, tunnels, port, trust: { NODE_EXTRA_CA_CERTS: cert } };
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

  it('does not blame e-Gov for a proxy that wants a login', async () => {
    const { read } = await office({ asksForLogin: true });
    expect(await read()).toMatchObject({ code: 'SOURCE_UNAVAILABLE', detail: { cause: 'proxy HTTP 407' } });
  });
});
