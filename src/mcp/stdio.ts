import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Library } from '../library/library.ts';
import { createServer } from './server.ts';

/** Returns the function that closes the connection. */
export async function connectStdio(library: Library): Promise<() => Promise<void>> {
  const server = createServer(library);
  await server.connect(new StdioServerTransport());
  return () => server.close();
}
