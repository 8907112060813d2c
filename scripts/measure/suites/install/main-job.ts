import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import project from '../../../../package.json' with { type: 'json' };
import { corpusClock } from '../../../../test/shared.ts';
import { loadFixtures, startStandIn } from '../../../../test/stand-in/index.ts';
import { inProject } from '../../../../test/support/project.ts';
import { isolated, scratchFolder, succeed, type Variables } from '../../../../test/support/servers.ts';

export interface Installed {
  command: string;
  args: string[];
  PATH: string;
  /** The installed dist/. */
  folder: string;
}

/** As a Japanese user's home folder may be named. */
export const awkwardFolder = (): string => join(scratchFolder(), '法令 (試) #1');

/** Throws unless the installed program does all that needs a file of its own: data, workers and character maps. */
export async function doMainJob(installed: Installed): Promise<void> {
  const notices = readFileSync(join(installed.folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['@modelcontextprotocol/sdk', 'pdfjs-dist', 'zod']) assert(notices.includes(`\n${name} `), name);
  assert(existsSync(join(installed.folder, 'skills/houki/SKILL.md')), 'The skill is missing');

  const cwd = scratchFolder();
  const common = { PATH: installed.PATH, XDG_CACHE_HOME: awkwardFolder() };
  const standIn = await startStandIn({ laws: await loadFixtures(), now: corpusClock });
  try {
    await withServer(installed, cwd, isolated({ ...common, HOUKI_EGOV_BASE_URL: standIn.origin }), async (call) => {
      await readArticle(call, 'egov');
      await buildStore(call);
    });
  } finally {
    await standIn.close();
  }

  const env = isolated(common);
  await withServer(installed, cwd, env, async (call) => {
    await readArticle(call, 'store');
    const { hits } = await call('search_fulltext', { keyword: '消費税' });
    assert((hits as unknown[]).length > 0, 'The search found nothing');
  });

  copyFileSync(inProject('test/fixtures/documents/rules.pdf'), join(cwd, '規程.pdf'));
  const check = [...installed.args, 'check', '規程.pdf', '--json'];
  const { stdout, stderr } = await execa(installed.command, check, { cwd, env, reject: false });
  assert(stdout.includes('製造物責任法'), `The PDF was not read: ${stdout}${stderr}`);
}

type Call = (name: string, args: Record<string, unknown>) => Promise<Record<string, unknown>>;

async function withServer(
  { command, args }: Installed,
  cwd: string,
  env: Variables,
  use: (call: Call) => Promise<void>,
): Promise<void> {
  const client = new Client({ name: 'install', version: '1' });
  await client.connect(new StdioClientTransport({ command, args, cwd, env, stderr: 'ignore' }));
  try {
    assert.equal(client.getServerVersion()?.version, project.version);
    await client.listTools();
    await use(async (name, given) => (await succeed(client, { name, arguments: given })).structuredContent ?? {});
  } finally {
    await client.close();
  }
}

async function readArticle(call: Call, source: string): Promise<void> {
  const { markdown, meta } = await call('get_law', { law_name: '消法', article: '30' });
  assert.match(String(markdown), /^# 消費税法 第30条/);
  assert.equal((meta as { source: string }).source, source);
}

async function buildStore(call: Call): Promise<void> {
  const deadline = Date.now() + 120_000;
  let status = await call('manage_store', { action: 'build' });
  while (status.state !== 'ready') {
    assert(!status.failure && Date.now() < deadline, `No store was built: ${JSON.stringify(status)}`);
    await sleep(500);
    status = await call('manage_store', { action: 'status' });
  }
}
