import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Metafile } from 'esbuild';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

// These are published with their dependencies already bundled in, where esbuild cannot see them.
const PREBUNDLED = ['docx'];

/** The licence of every package that has code in the build, and of the character maps copied beside it. */
export function thirdPartyNotices(root: string, { outputs }: Metafile): string {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(
      ([path, { bytesInOutput }]) => (bytesInOutput && /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0]) || [],
    )
    .map((folder) => join(root, folder));
  const notices = new Set([...new Set(folders)].flatMap(withEmbedded).map(noticeOf));
  const maps = readFileSync(join(root, 'node_modules/pdfjs-dist/cmaps/LICENSE'), 'utf8');
  return `${[
    'houki-mcp includes the following software, each under its own licence.',
    ...[...notices].sort(),
    `Adobe's character maps (cmaps/), from pdfjs-dist\n\n${maps.trim()}`,
  ].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}

const manifestOf = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function withEmbedded(folder: string): string[] {
  const { name, dependencies = {} } = manifestOf(folder);
  const embedded = PREBUNDLED.includes(name) ? Object.keys(dependencies).filter((it) => !it.startsWith('@types/')) : [];
  const nested = (it: string): string => join(folder, 'node_modules', it);
  return [folder, ...embedded.map((it) => (existsSync(nested(it)) ? nested(it) : join(dirname(folder), it)))];
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|copying|notice)\b/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be shipped`);
  const by = typeof author === 'object' ? author.name : author;
  const text =
    texts.join('\n\n') || `The package has no licence file. It declares ${license}${by ? `, by ${by}` : ''}.`;
  return `${name} ${version}${license ? ` (${license})` : ''}\n\n${text}`;
}
