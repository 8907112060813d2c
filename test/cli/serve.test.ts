import { text } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, test } from 'vitest';
import { builtBin } from '../support/servers.ts';
import { createWorld } from '../support/world.ts';

test('SPEC-EGOV-CLI-ENTRY-006 a real client reads 消費税法 30 from the built server', async () => {
  const world = await createWorld({ env: { HOUKI_EGOV_CONCURRENCY: 'many' } });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [builtBin()],
    env: world.options().env,
    stderr: 'pipe',
  });
  const log = text(transport.stderr);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  await client.listTools();
  const { structuredContent } = await client.callTool({
    name: 'get_law',
    arguments: { law_name: '消費税法', article: '30' },
  });
  await client.close();
  await world.close();

  expect(structuredContent.markdown).toMatch(/^# 消費税法 第30条\n/);
  expect(await log).toMatch(
    /HOUKI_EGOV_CONCURRENCY.*many.*4.*\n\[server\] houki-mcp v[\d.]+ started\n\[server\] DB: \/.*store\.db（既定）\n$/,
  );
});
