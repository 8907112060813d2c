import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { type Library, offlineTwin } from '../library/library.ts';
import { createServer } from './server.ts';

// An article with notices, so that their code runs too. Where the store lacks it, the call fails and warms less.
const REHEARSAL = { name: 'get_law', arguments: { law_name: '労働基準法', article: '115' } };

/**
 * Loads the tools, opens the store and answers one call to nobody, offline, while a client is still setting up.
 * A first real call would otherwise spend ten times longer compiling code than reading its law.
 */
export async function warmUp(library: Library): Promise<void> {
  const [caller, callee] = InMemoryTransport.createLinkedPair();
  await createServer(offlineTwin(library)).connect(callee);
  await new Promise((answered) => {
    caller.onmessage = answered;
    caller.send({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: REHEARSAL });
  });
  await caller.close();
  if (!library.config.offline) await Promise.all([import('node:https'), import('node:zlib')]);
}
