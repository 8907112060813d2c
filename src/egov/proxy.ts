// The office's proxy, as the environment names it.
import type { Agent } from 'node:http';
import { ProxyAgent } from 'proxy-agent';

/** Gives the agent for a URL that goes through the proxy, and undefined for one that does not. */
export function proxyRouter(baseUrl: string): (url: string) => Agent | undefined {
  // Over plain HTTP, the library sends the login only with a connection's first request.
  const agent = new ProxyAgent({ keepAlive: baseUrl.startsWith('https:') });
  const named = agent.getProxyForUrl as (url: string) => string;
  const proxyFor = (url: string): string => withUsualScheme(named(url));
  agent.getProxyForUrl = proxyFor;
  return (url) => (proxyFor(url) ? agent : undefined);
}

/** A bare `host:port` is an HTTP proxy to curl and to offices, but the library gives it the scheme of the target. */
function withUsualScheme(proxy: string): string {
  const bare = proxy.replace(/^https:\/\//, '');
  const isBare = Object.entries(process.env).some(([name, value]) => /_proxy$/i.test(name) && value === bare);
  return isBare && bare !== proxy ? `http://${bare}` : proxy;
}
