import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Library } from '../library/library.ts';
import { createServer } from './server.ts';

/** Returns the function that closes the connection. */
export async function connectStdio(library: Library): Promise<() => Promise<void>> {
  const server = createServer(library);
  server.oninitialized = () => void import('./warm-up.ts').then(({ warmUp }) => warmUp(library)).catch(console.error);
  await server.connect(new StdioServerTransport());
  return () => server.close();
}
