import { setImmediate } from 'node:timers/promises';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { type LawSource, offlineTwin } from '../source/law-source.ts';
import { createServer } from './server.ts';

// Articles with notices of each kind, so that their code runs too. Where the store lacks one, the call fails and warms less.
const REHEARSALS = [
  { law_name: '労働基準法', article: '115' },
  { law_name: '消費税法', article: '30' },
  { law_name: '消費税法', article: '9' },
  { law_name: '消費税法', article: '57の2' },
];

/**
 * Loads the tools, opens the store and answers a few calls to nobody, offline, while a client is still setting up.
 * A first real call would otherwise spend ten times longer compiling code than reading its law.
 */
export async function warmUp(lawSource: LawSource): Promise<void> {
  const [caller, callee] = InMemoryTransport.createLinkedPair();
  await createServer(offlineTwin(lawSource)).connect(callee);
  for (const [id, args] of REHEARSALS.entries()) {
    await new Promise((answered) => {
      caller.onmessage = answered;
      caller.send({ jsonrpc: '2.0', id, method: 'tools/call', params: { name: 'get_law', arguments: args } });
    });
    if (!lawSource.store()) break;
    // A real call that has arrived goes first.
    await setImmediate();
  }
  await caller.close();
  if (!lawSource.config.offline) await Promise.all([import('node:https'), import('node:zlib')]);
}
