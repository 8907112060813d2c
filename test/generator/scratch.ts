import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { buildProject } from '../../generator/project.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const MANUAL = readFileSync(join(ROOT, 'docs/dev/spec-format.md'), 'utf8');

/** The spec that the manual shows, so that the manual is tested too; without the padding of its tables. */
export const SAMPLE = /^````markdown\n(.*?)^````$/ms.exec(MANUAL)[1].replace(/ +\|/g, ' |');

export const COMMON = `# common_errors

Shared rules.

## Arguments

| Name | Type | Description | Blank hint |
|---|---|---|---|
| \`law_name\` | \`string(1..)\` | 法令名 | 法令名を渡してください |
| \`at\` | \`date\` | 時点 | |

## Types

### Meta

| Name | Type | Description |
|---|---|---|
| \`source\` | \`enum(egov, store)\` | Where from |

## Codes

| Code | Retryable | Meaning | What to do |
|---|---|---|---|
| \`INVALID_ARGUMENT\` | no | A bad argument | Fix it |
| \`RANGE_NOT_FOUND\` | no | No such part | Read the contents |
| \`SOURCE_TIMEOUT\` | yes | No answer | Wait |
`;

export const build = (sample = SAMPLE, common = COMMON) =>
  buildProject([
    { name: 'common_errors', text: common },
    { name: 'count_articles', text: sample },
  ]);

export function edited(text, from, to) {
  const result = text.replace(from, () => to);
  expect(result, `${from} is not in the text`).not.toBe(text);
  return result;
}

export const lineWith = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;

/** A project folder that lasts for one test and borrows this one's packages. */
export function scratchProject(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'houki-spec-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');

  const read = (path) => readFileSync(join(root, path), 'utf8');
  function write(path, content) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  function run(command, ...args) {
    const env = { PATH: process.env.PATH, HOME: root, NO_COLOR: '1', HOUKI_EGOV_OFFLINE: '1' };
    const { status, stdout, stderr } = spawnSync(command, args, { cwd: root, env, encoding: 'utf8' });
    return { status, output: (stderr + stdout).trim() };
  }

  for (const [path, content] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) write(path, content);
  return {
    root,
    read,
    write,
    run,
    edit: (path, from, to) => write(path, edited(read(path), from, to)),
    script: (path, ...args) => run(process.execPath, '--import', 'tsx', path, ...args),
  };
}

export const SAMPLE_FILE = 'specs/current/count_articles/spec.md';
export const SAMPLE_SPECS = { 'specs/current/common_errors/spec.md': COMMON, [SAMPLE_FILE]: SAMPLE };
