import type { IncomingMessage, ServerResponse } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import { messages } from '../../../generated/specs/cli_http.ts';
import type { LawSource } from '../../source/law-source.ts';
import { createServer } from '../server.ts';
import { type Access, type Refusal, refusalOf } from './access.ts';
import { readBody } from './body.ts';

export const MCP_PATH = '/mcp';
const HEALTH_PATH = '/healthz';
const SERVER_ERROR = -32000;

/** Answers one request. Nothing is kept for the next, so any replica will do. */
export async function exchange(
  request: IncomingMessage,
  response: ServerResponse,
  lawSource: LawSource,
  access: Access,
): Promise<void> {
  const [path] = request.url?.split('?') ?? [];
  // A balancer's probe has no token, and names the replica by its address.
  if (path === HEALTH_PATH) return sendJson(response, 200, { status: 'ok' });
  const refusal = refusalOf(request.headers, access) ?? misdirected(path, request.method);
  if (refusal) return refuse(response, refusal);

  const body = await readBody(request);
  if (typeof body !== 'string') return refuse(response, body);
  let message: { params?: { _meta?: { progressToken?: unknown } } } | null;
  try {
    message = JSON.parse(body);
  } catch {
    return refuse(response, { status: 400, message: messages.notJson(), code: ErrorCode.ParseError });
  }

  const server = createServer(lawSource, { remote: true });
  // Only an event stream can carry progress; plain JSON is cheaper for both ends.
  const transport = new StreamableHTTPServerTransport({
    enableJsonResponse: message?.params?._meta?.progressToken === undefined,
  });
  // This also cancels a call whose client has gone.
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, message);
}

function misdirected(path: string | undefined, method: string | undefined): Refusal | undefined {
  if (path !== MCP_PATH) return { status: 404, message: messages.noSuchPath({ path: MCP_PATH }) };
  return method === 'POST' ? undefined : { status: 405, message: messages.postOnly(), headers: { allow: 'POST' } };
}

const refuse = (response: ServerResponse, { status, message, headers, code = SERVER_ERROR }: Refusal): void =>
  sendJson(response, status, { jsonrpc: '2.0', id: null, error: { code, message } }, headers);

function sendJson(response: ServerResponse, status: number, body: object, headers?: Refusal['headers']): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
