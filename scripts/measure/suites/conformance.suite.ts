import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { spawnHttp } from '../../../test/support/http.ts';
import { inProject } from '../../../test/support/project.ts';
import { scratchFolder } from '../../../test/support/servers.ts';
import type { Figure, Suite } from '../suite.ts';

const SCENARIOS = [
  'server-initialize',
  'ping',
  'tools-list',
  'tools-call-error',
  'resources-list',
  'prompts-list',
  'dns-rebinding-protection',
];

const suite: Suite = {
  title: 'MCP conformance',
  method:
    'The official conformance suite against `houki --http`. Its other server scenarios need its own fixture tools, ' +
    'prompts and resources, or what this server does not offer: logging, sampling, elicitation, subscriptions and sessions.',
  async run() {
    const server = await spawnHttp();
    try {
      const figures: Figure[] = [];
      for (const scenario of SCENARIOS) figures.push(await play(scenario, server.url));
      return figures;
    } finally {
      await server.stop();
    }
  },
};

export default suite;

async function play(scenario: string, url: URL): Promise<Figure> {
  const args = ['server', '--url', url.href, '--scenario', scenario];
  const { stdout } = await promisify(execFile)(inProject('node_modules/.bin/conformance'), args, {
    cwd: scratchFolder(),
  }).catch((error: { stdout: string }) => error);
  const [, passed = '0', total = '0'] = /Passed: (\d+)\/(\d+)/.exec(stdout) ?? [];
  const met = total !== '0' && passed === total;
  if (!met) console.error(stdout);
  return { name: scenario, measured: `${passed} of ${total} checks`, target: { text: 'all', met } };
}
