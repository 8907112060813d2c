import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeOutputs } from '../../../generator/files.ts';
import { loadOrExit, outputsOf } from '../../../generator/generate.ts';
import { lineWith, ROOT, SAMPLE, SAMPLE_FILE, SAMPLE_SPECS, scratchProject } from '../../generator/scratch.ts';

const id = (number) => `SPEC-EGOV-COUNT-ARTICLES-${number}`;
const passing = (number) => `it('${id(number)} holds', () => {});`;

/** Runs the real gate on a two-requirement project with these tests. */
function gate(tests, tamper = () => {}) {
  const project = scratchProject({
    ...SAMPLE_SPECS,
    'a.test.js': `import { describe, it } from 'vitest';\n${tests.join('\n')}`,
  });
  writeOutputs(project.root, outputsOf(loadOrExit(project.root), project.root));
  tamper(project);
  const { status, output } = project.script(join(ROOT, 'scripts/spec/check.ts'));
  return { status, output, tally: output.split('\n').at(-1) };
}

describe('the gate', () => {
  it('passes when each requirement has a passing test, named by it or by its group', () => {
    const tests = [
      passing(101),
      `describe('${id(102)}', () => { it('holds', () => {}); it.skip('waits', () => {}); });`,
    ];
    expect(gate(tests)).toMatchObject({ status: 0, tally: '2 passed, 0 failed, 1 skipped' });
  });

  it('counts passes, not mentions', () => {
    const { status, output } = gate([
      passing(101),
      `// ${id(102)}`,
      `it('mentions it in its body', () => { '${id(102)}'; });`,
      `it.skip('${id(102)} skipped', () => {});`,
      `it.todo('${id(102)} to do');`,
      `it.fails('${id(102)} known to fail', () => { throw new Error(); });`,
    ]);
    expect(status).toBe(1);
    expect(output).toContain(
      `${SAMPLE_FILE}:${lineWith(SAMPLE, `### ${id(102)}`)}: ${id(102)} has no passing example or test`,
    );
    expect(output).not.toContain(`${id(101)} has no`);
  });

  it('fails on a failing test, even when its requirement has another that passes', () => {
    const failing = `it('${id(102)} breaks', () => { throw new Error(); });`;
    expect(gate([passing(101), passing(102), failing])).toMatchObject({
      status: 1,
      tally: '2 passed, 1 failed, 0 skipped',
    });
  });

  it('fails on a test file that does not load', () => {
    const broken = (project) => project.write('b.test.js', 'throw new Error();');
    expect(gate([passing(101), passing(102)], broken)).toMatchObject({
      status: 1,
      tally: '2 passed, 1 failed, 0 skipped',
    });
  });

  it('fails when a test names an ID that no spec has', () => {
    const { status, output } = gate([passing(101), passing(102), passing(103)]);
    expect(status).toBe(1);
    expect(output).toContain(`a.test.js: a test names ${id(103)}, which no spec has`);
  });

  it('fails when a spec has changed since generation, or generated/ has a stray or edited file', () => {
    const { status, output } = gate([passing(101), passing(102)], (project) => {
      project.edit(SAMPLE_FILE, '1..50', '1..40');
      project.write('generated/specs/left_over.ts', '');
      project.edit('generated/errors.ts', 'retryable: true', 'retryable: false');
    });
    expect(status).toBe(1);
    for (const path of ['schemas.ts', 'specs/left_over.ts', 'errors.ts'])
      expect(output).toContain(`generated/${path} is stale`);
  });
});
