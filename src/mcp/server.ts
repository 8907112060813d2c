import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, type ImageContent, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { messages } from '../../generated/specs/common_errors.ts';
import manifest from '../../package.json' with { type: 'json' };
import type { Library } from '../library/library.ts';

let dispatcher: Promise<typeof import('./dispatcher.ts')> | undefined;

/** `remote` marks a server whose callers are on other machines. */
export function createServer(library: Library, { remote = false } = {}): Server {
  const server = new Server(
    { name: manifest.name, version: manifest.version },
    { capabilities: { tools: {} }, instructions: messages.instructions() },
  );

  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: (await import('../../generated/tool-list.ts')).toolList,
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    // The tools load after the handshake, which keeps start-up short.
    dispatcher ??= import('./dispatcher.ts');
    const progressToken = params._meta?.progressToken;
    const images: ImageContent[] = [];
    let reported = -1;
    const { isError, body, text } = await (await dispatcher).dispatch({
      library,
      tool: params.name,
      args: params.arguments ?? {},
      signal,
      remote,
      progress(progress, total) {
        if (progressToken === undefined || progress <= reported) return;
        reported = progress;
        // A client that has gone away needs no progress.
        sendNotification({ method: 'notifications/progress', params: { progressToken, progress, total } }).catch(
          () => {},
        );
      },
      attachImage: (bytes, mimeType) =>
        images.push({ type: 'image', mimeType, data: Buffer.from(bytes).toString('base64') }),
    });
    const json = { type: 'text', text } as const;
    return isError ? { isError, content: [json] } : { content: [json, ...images], structuredContent: body };
  });

  return server;
}
