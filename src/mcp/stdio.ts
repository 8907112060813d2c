import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { LawSource } from '../source/law-source.ts';
import { createServer, loadTools } from './server.ts';

/** Returns the function that closes the connection. */
export async function connectStdio(openSource: () => Promise<LawSource>): Promise<() => Promise<void>> {
  const server = createServer(openSource);
  // While the client is still setting up, so that its first call does not wait.
  server.oninitialized = () => void Promise.all([openSource(), loadTools()]).catch(console.error);
  await server.connect(new StdioServerTransport());
  return () => server.close();
}
