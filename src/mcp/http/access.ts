/** Who may call. Host and Origin are checked so that a web page cannot reach the server through a visitor's browser. */
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { messages } from '../../../generated/specs/cli_http.ts';

export interface Access {
  /** Besides loopback, as `hostnameOf` gives them. */
  hosts: readonly string[];
  token: string | undefined;
}

export interface Refusal {
  status: number;
  message: string;
  headers?: Record<string, string>;
  /** JSON-RPC's, where it has one. */
  code?: number;
}

export function refusalOf(
  { host, origin, authorization }: IncomingHttpHeaders,
  { hosts, token }: Access,
): Refusal | undefined {
  const isOurs = (name: string | undefined) => name !== undefined && (isLoopback(name) || hosts.includes(name));
  if (!isOurs(hostnameOf(host ?? ''))) return { status: 403, message: messages.foreignHost() };
  if (origin !== undefined && !isOurs(hostnameOf(/^https?:\/\/(.*)/.exec(origin)?.[1] ?? ''))) {
    return { status: 403, message: messages.foreignOrigin() };
  }
  if (token && !timingSafeEqual(digest(token), digest(/^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1] ?? ''))) {
    return { status: 401, message: messages.unauthorized(), headers: { 'www-authenticate': 'Bearer' } };
  }
  return undefined;
}

/** The name in `name`, `name:port` or an IPv6 address, as a URL spells it; undefined for anything else. */
export function hostnameOf(authority: string): string | undefined {
  if (/[\s/\\@?#]/.test(authority)) return undefined;
  return (URL.parse(`http://${authority}`) ?? URL.parse(`http://[${authority}]`))?.hostname;
}

export const isLoopback = (hostname: string): boolean => /^(?:localhost|\[::1\]|127(?:\.\d+){3})$/.test(hostname);

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
