import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { LawSource } from '../source/law-source.ts';
import { createServer, isBusy, loadTools } from './server.ts';

// A script that pipes its requests in closes the input at once, and still reads the replies.
const LAST_REPLIES_MS = 3000;

/** Returns the function that closes the connection. */
export async function connectStdio(openSource: () => Promise<LawSource>): Promise<() => Promise<void>> {
  const server = createServer(openSource);
  // While the client is still setting up, so that its first call does not wait.
  server.oninitialized = () =>
    void Promise.all([openSource(), loadTools()])
      .then(async ([lawSource]) => (await import('./prepare.ts')).prepareWhileIdle(lawSource, isBusy))
      .catch(console.error);
  await server.connect(new StdioServerTransport());
  // The SDK does not notice the end of its input. Closing cancels the calls in flight.
  process.stdin.once('end', () => setTimeout(() => server.close(), LAST_REPLIES_MS).unref());
  return () => server.close();
}
