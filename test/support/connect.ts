import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { type CallToolResult, CallToolResultSchema, isJSONRPCResultResponse } from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import type { Given } from '../../generator/example.ts';
import { createServer } from '../../src/mcp/server.ts';
import { createLawSource, type LawSource } from '../../src/source/law-source.ts';
import { createWorld, type World } from './world.ts';

export interface Reply {
  isError: boolean;
  /** The JSON in the reply's text. */
  body: Record<string, unknown>;
  result: CallToolResult;
}

export interface Connection {
  client: Client;
  lawSource: LawSource;
  /** The server's answer to initialize. */
  handshake: unknown;
  call(tool: string, args: Record<string, unknown>): Promise<Reply>;
  close(): Promise<void>;
}

/** A client on a fresh server, in a world of its own that closes with it. */
export async function connect(given: Given = {}): Promise<Connection & { world: World }> {
  const world = await createWorld(given);
  const connection = await connectTo(world);
  return { ...connection, world, close: () => connection.close().finally(world.close) };
}

/** Starts a server in `world`. The client lists tools first, which makes it enforce their output schemas. */
export async function connectTo(world: World): Promise<Connection> {
  const lawSource = createLawSource(world.options());
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  let handshake: unknown;
  const send = serverEnd.send.bind(serverEnd);
  serverEnd.send = (message, options) => {
    // As on a real transport, only what survives JSON arrives.
    const sent: JSONRPCMessage = JSON.parse(JSON.stringify(message));
    if (isJSONRPCResultResponse(sent)) handshake ??= sent.result;
    return send(sent, options);
  };
  const client = new Client({ name: 'examples', version: '1' }, { jsonSchemaValidator });
  await createServer(lawSource).connect(serverEnd);
  await client.connect(clientEnd);
  await client.listTools();

  async function call(tool: string, args: Record<string, unknown>): Promise<Reply> {
    const result = CallToolResultSchema.parse(await client.callTool({ name: tool, arguments: args }));
    const [first] = result.content;
    if (first?.type !== 'text') throw new Error(`The reply of ${tool} does not begin with text`);
    return { isError: result.isError === true, body: JSON.parse(first.text), result };
  }
  return { client, lawSource, handshake, call, close: () => client.close() };
}

const ajv = new AjvJsonSchemaValidator();
const compiled = new Map<string, unknown>();

/** The SDK's own validator, except that each schema is compiled once and not for every client. */
const jsonSchemaValidator: Pick<AjvJsonSchemaValidator, 'getValidator'> = {
  getValidator<T>(schema: object) {
    const key = JSON.stringify(schema);
    if (!compiled.has(key)) compiled.set(key, ajv.getValidator(schema));
    return compiled.get(key) as ReturnType<typeof ajv.getValidator<T>>;
  },
};
