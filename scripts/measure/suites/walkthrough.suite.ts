import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Code, Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { inProject } from '../../../test/support/project.ts';
import { scratchFolder } from '../../../test/support/servers.ts';
import type { Figure, Suite } from '../suite.ts';

export default {
  title: "The contributors' walkthrough",
  method:
    'Follows "Adding a tool" of CONTRIBUTING.md in a copy of the repository. The spec, the code and the commands are read from the documents. ' +
    'A command marked `# fails:` must fail and print those words; any other must succeed.',
  async run() {
    const guide = readFileSync(inProject('CONTRIBUTING.md'), 'utf8');
    const steps = /^## Adding a tool$(.*?)^## /ms.exec(guide)?.[1] ?? '';
    const copy = copyOfRepository();
    saveSpec(copy, steps);
    const commands = codeBlocks(fromMarkdown(steps)).flatMap(({ lang, value }) => {
      if (lang === 'sh') return value.split('\n').map((line) => runCommand(copy, line));
      const [, path = '', content = ''] = /^\/\/ (\S+)\n(.*)$/s.exec(value) ?? [];
      const file = join(copy, path);
      writeFileSync(file, lang === 'diff' ? withAddedLines(readFileSync(file, 'utf8'), content) : `${content}\n`);
      return [];
    });
    if (commands.length === 0) throw new Error('The walkthrough has no command');
    return [...commands, namedExports(guide)];
  },
} satisfies Suite;

function copyOfRepository(): string {
  const copy = scratchFolder();
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const paths = execFileSync('git', list, { cwd: inProject('.'), encoding: 'utf8' }).split('\0');
  for (const path of paths) if (path && existsSync(inProject(path))) cpSync(inProject(path), join(copy, path));
  if (!existsSync(join(copy, 'node_modules'))) symlinkSync(inProject('node_modules'), join(copy, 'node_modules'));
  return copy;
}

const codeBlocks = (node: Nodes): Code[] =>
  node.type === 'code' ? [node] : 'children' in node ? node.children.flatMap(codeBlocks) : [];

function saveSpec(copy: string, steps: string): void {
  const [, page = '', path = ''] = /Save \[.+?\]\((.+?)#.+?\) as `(.+?)`/.exec(steps) ?? [];
  const blocks = codeBlocks(fromMarkdown(readFileSync(inProject(page), 'utf8')));
  mkdirSync(dirname(join(copy, path)));
  writeFileSync(join(copy, path), `${blocks.find(({ lang }) => lang === 'markdown')?.value}\n`);
}

/** Puts each `+` line of the diff after the line that the diff shows above it. */
function withAddedLines(text: string, diff: string): string {
  const lines = text.split('\n');
  for (const [, above = '', added = ''] of diff.matchAll(/^ (.*)\n\+(.*)$/gm)) {
    if (!lines.includes(above)) throw new Error(`The walkthrough shows a line that is not there: ${above}`);
    lines.splice(lines.indexOf(above) + 1, 0, added);
  }
  return lines.join('\n');
}

function runCommand(cwd: string, line: string): Figure {
  const [command = '', failure] = line.split(' # fails: ');
  const env = { ...process.env, NO_COLOR: '1' };
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env,
    shell: true,
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });
  const output = stdout + stderr;
  // Vitest succeeds when its filter matches nothing.
  const ranNoTest = command.includes('vitest') && !/Tests .*\d+ passed/.test(output);
  const met = failure ? status !== 0 && output.includes(failure) : status === 0 && !ranNoTest;
  if (!met) console.error(`$ ${command}\n${output.replace(/^ *↓.*\n/gm, '').slice(-6000)}`);
  return { name: `\`${command}\``, measured: `exit ${status}`, target: { text: failure ? 'fails' : 'succeeds', met } };
}

/** The guide's table names functions, and the files that export them. */
function namedExports(guide: string): Figure {
  const inCode = (cell = ''): string[] => cell.match(/(?<=`)[\w./-]+(?=`)/g) ?? [];
  const missing = [...guide.matchAll(/^\|.+\|(.+)\|(.*`src\/.+)\|$/gm)].flatMap(([, names, files]) => {
    const source = inCode(files).map((file) => readFileSync(inProject(file), 'utf8'));
    return inCode(names).filter((name) => !new RegExp(`^export [a-z ]+ ${name}\\b`, 'm').test(source.join('\n')));
  });
  return {
    name: 'Names in the guide that the code lacks',
    measured: missing.join(', ') || 'none',
    target: { text: 'none', met: missing.length === 0 },
  };
}
