import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, scratchProject } from './scratch.ts';

const REVISIONS = 'specs/current/get_law_revisions/spec.md';

function copyOfProject() {
  const project = scratchProject({ 'tsconfig.json': '{"extends":"./base.json","include":["src","generated"]}' });
  for (const entry of ['specs', 'src', 'data', 'generated', 'package.json']) {
    cpSync(join(ROOT, entry), join(project.root, entry), { recursive: true });
  }
  cpSync(join(ROOT, 'tsconfig.json'), join(project.root, 'base.json'));
  const generate = () => expect(project.script(join(ROOT, 'generator/main.ts'))).toMatchObject({ status: 0 });
  return { ...project, generate };
}

it('changes the schema, the page and the behaviour when a bound changes in the spec', () => {
  const project = copyOfProject();
  const call = () =>
    project.script('src/cli/main.ts', 'call', 'get_law_revisions', 'law_name=消費税法', 'latest=778').output;
  expect(call()).toContain('SOURCE_UNAVAILABLE');

  project.edit(REVISIONS, '`integer(1..)`', '`integer(1..777)`');
  project.generate();
  expect(project.read('generated/tool-list.ts')).toContain('"maximum": 777');
  expect(project.read('generated/reference/tools/get_law_revisions.md')).toContain('`integer(1..777)`');
  expect(call()).toMatch(/777.*INVALID_ARGUMENT|INVALID_ARGUMENT.*777/);
});

it('fails to compile the handler when a result field or an error leaves the spec', () => {
  const project = copyOfProject();
  project.edit(REVISIONS, /^\| `total` .*\n/m, '');
  project.edit('specs/current/get_law/spec.md', /^\| `jsonNeedsArticle` .*\n/m, '');
  project.generate();
  const { status, output } = project.run(join(ROOT, 'node_modules/.bin/tsc'));
  expect(status).not.toBe(0);
  expect(output).toMatch(/^src\/tools\/get_law_revisions\.ts.*'total'/m);
  expect(output).toMatch(/^src\/tools\/get_law\.ts.*'jsonNeedsArticle'/m);
});
