// The floor: a bare SDK server with one tool, which returns recorded replies from memory.
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';

const [repliesFile, http] = process.argv.slice(2);
const replies = new Map<string, CallToolResult>(repliesFile ? JSON.parse(readFileSync(repliesFile, 'utf8')) : []);

// Shared, so that a server for each request stays cheap.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

function floor(): Server {
  const server = new Server({ name: 'floor', version: '1' }, { capabilities: { tools: {} }, jsonSchemaValidator });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: [{ name: 'reply', inputSchema: { type: 'object' } }],
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const reply = replies.get(params.name + JSON.stringify(params.arguments));
    if (!reply) throw new Error('No reply was recorded for this call');
    return reply;
  });
  return server;
}

if (http) {
  const { createServer } = await import('node:http');
  const { StreamableHTTPServerTransport } = await import('@modelcontextprotocol/sdk/server/streamableHttp.js');
  const listener = createServer(async (request, response) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await floor().connect(transport);
    await transport.handleRequest(request, response);
  }).listen(0, '127.0.0.1', () => console.error(`http://127.0.0.1:${(listener.address() as AddressInfo).port}/mcp`));
} else await floor().connect(new StdioServerTransport());
