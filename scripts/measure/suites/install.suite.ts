import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CORPUS_DAY, corpusClock } from '../../../test/shared.ts';
import { bulkZip, loadFixtures, startStandIn } from '../../../test/stand-in/index.ts';
import { inProject } from '../../../test/support/project.ts';
import { isolated, scratchFolder, succeed, type Variables } from '../../../test/support/servers.ts';
import type { Figure, Suite } from '../suite.ts';

const execute = promisify(execFile);

const suite: Suite = {
  title: 'Installing',
  method:
    'Installs the tarball of `npm pack`, and the last commit by its git URL, into an empty folder outside the checkout. ' +
    'The installed `houki` then serves an article over stdio from the stand-in, imports a zip and searches it offline. ' +
    '`INSTALL_NODES` lists the node binaries to try, as PATH does; `INSTALL_FROM` picks `tarball` or `git`.',
  async run() {
    const nodes = process.env.INSTALL_NODES?.split(delimiter) ?? [process.execPath];
    const sources = Object.entries({ tarball: pack, git: gitUrl })
      .filter(([name]) => name === (process.env.INSTALL_FROM || name))
      .map(([name, make]) => ({ name, source: make() }));
    if (sources.length === 0) throw new Error('INSTALL_FROM is tarball or git');

    const figures: Figure[] = [];
    for (const node of nodes) {
      const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim();
      for (const { name, source } of sources) {
        const met = await install(source, node)
          .then(exercise)
          .then(
            () => true,
            (error) => void console.error(error),
          );
        const target = { text: 'serves, imports and searches', met: met === true };
        figures.push({ name: `From ${name}, on Node ${version}`, measured: met ? 'works' : 'fails', target });
      }
    }
    return figures;
  },
};

export default suite;

function pack(): string {
  const folder = scratchFolder();
  execFileSync('npm', ['pack', '--pack-destination', folder], { cwd: inProject(''), stdio: 'pipe' });
  return join(folder, ...readdirSync(folder));
}

function gitUrl(): string {
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: inProject(''), encoding: 'utf8' }).trim();
  return `git+${pathToFileURL(inProject('')).href.replace(/\/$/, '')}#${commit}`;
}

/** Gives the PATH on which `houki` is then found. */
async function install(source: string, node: string): Promise<string> {
  const prefix = scratchFolder();
  // `npm run` puts this checkout's tools on PATH, which would hide any that the package fails to bring.
  const system = process.env.PATH?.split(delimiter).filter((folder) => !folder.includes('node_modules')) ?? [];
  const PATH = [join(prefix, 'node_modules', '.bin'), dirname(node), ...system].join(delimiter);
  // SQLite may have to be compiled, against the headers of the Node that will load it.
  const nodedir = dirname(dirname(node));
  const headers = existsSync(join(nodedir, 'include/node')) && { npm_config_nodedir: nodedir };
  await execute('npm', ['install', '--prefix', prefix, source], {
    cwd: prefix,
    env: { ...process.env, PATH, ...headers },
  });
  return PATH;
}

async function exercise(PATH: string): Promise<void> {
  const laws = await loadFixtures();
  const cwd = scratchFolder();
  const standIn = await startStandIn({ laws, now: corpusClock });
  try {
    await readArticle(cwd, isolated({ PATH, HOUKI_EGOV_BASE_URL: standIn.origin }));
  } finally {
    await standIn.close();
  }

  const env = isolated({ PATH });
  writeFileSync(join(cwd, 'laws.zip'), await bulkZip(laws, CORPUS_DAY));
  await execute('houki', ['--import', 'laws.zip', '--as-of', CORPUS_DAY], { cwd, env });
  const { stdout } = await execute('houki', ['call', 'search_fulltext', 'keyword=消費税'], { cwd, env });
  if (!JSON.parse(stdout).hits?.length) throw new Error(`The search found nothing: ${stdout}`);
}

async function readArticle(cwd: string, env: Variables): Promise<void> {
  const client = new Client({ name: 'install', version: '1' });
  await client.connect(new StdioClientTransport({ command: 'houki', cwd, env, stderr: 'ignore' }));
  try {
    await client.listTools();
    const { structuredContent } = await succeed(client, {
      name: 'get_law',
      arguments: { law_name: '消法', article: '30' },
    });
    if (!String(structuredContent?.markdown).startsWith('# 消費税法 第30条'))
      throw new Error('Not the article asked for');
  } finally {
    await client.close();
  }
}
