// The floor: a bare SDK server with one tool, which returns recorded replies from memory.
import { readFileSync } from 'node:fs';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const [repliesFile] = process.argv.slice(2);
const replies = new Map<string, CallToolResult>(repliesFile ? JSON.parse(readFileSync(repliesFile, 'utf8')) : []);

const server = new Server({ name: 'floor', version: '1' }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: [{ name: 'reply', inputSchema: { type: 'object' } }],
}));
server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  const reply = replies.get(params.name + JSON.stringify(params.arguments));
  if (!reply) throw new Error('No reply was recorded for this call');
  return reply;
});
await server.connect(new StdioServerTransport());
