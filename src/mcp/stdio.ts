import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { LawSource } from '../source/law-source.ts';
import { createServer } from './server.ts';

/** Returns the function that closes the connection. */
export async function connectStdio(lawSource: LawSource): Promise<() => Promise<void>> {
  const server = createServer(lawSource);
  server.oninitialized = () => void import('./warm-up.ts').then(({ warmUp }) => warmUp(lawSource)).catch(console.error);
  await server.connect(new StdioServerTransport());
  return () => server.close();
}
