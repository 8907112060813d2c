import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  CompleteRequestSchema,
  GetPromptRequestSchema,
  type ImageContent,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { messages } from '../../generated/specs/common_errors.ts';
import manifest from '../../package.json' with { type: 'json' };
import type { LawSource } from '../source/law-source.ts';

let tools: Promise<typeof import('./dispatcher.ts')> | undefined;

/** The tools load after the handshake, which keeps start-up short. */
export function loadTools(): NonNullable<typeof tools> {
  tools ??= import('./dispatcher.ts');
  return tools;
}

let running = 0;

/** Whether a tool is at work. */
export const isBusy = (): boolean => running > 0;

function counted<T>(work: Promise<T>): Promise<T> {
  running++;
  return work.finally(() => running--);
}

/** A source given as a function is opened only when a request needs it. `remote`: callers are on other machines. */
export function createServer(source: LawSource | (() => Promise<LawSource>), { remote = false } = {}): Server {
  const openSource = typeof source === 'function' ? source : () => source;
  const server = new Server(
    { name: manifest.name, version: manifest.version },
    { capabilities: { tools: {}, resources: {}, prompts: {}, completions: {} }, instructions: messages.instructions() },
  );

  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: (await import('../../generated/tool-list.ts')).toolList,
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    const images: ImageContent[] = [];
    let reported = -1;
    const outcome = (await loadTools()).dispatchInTime({
      lawSource: await openSource(),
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
    const { isError, body, text } = await counted(outcome);
    const json = { type: 'text', text } as const;
    return isError ? { isError, content: [json] } : { content: [json, ...images], structuredContent: body };
  });

  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [] }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, async () => ({
    resourceTemplates: Object.values((await import('../../generated/specs/mcp_resources.ts')).resources),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params }, { signal }) =>
    (await import('./resources.ts')).readResource(params.uri, { lawSource: await openSource(), signal, remote }),
  );
  server.setRequestHandler(ListPromptsRequestSchema, async () => ({
    prompts: (await import('./prompts.ts')).listPrompts(),
  }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }) =>
    (await import('./prompts.ts')).getPrompt(params),
  );
  server.setRequestHandler(CompleteRequestSchema, async ({ params }) =>
    (await import('./completion.ts')).complete(await openSource(), params),
  );

  return server;
}
