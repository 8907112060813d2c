/** The gate: generated/ is current, every test passes, and every requirement has a test that passed. */
import { relative } from 'node:path';
import { startVitest } from 'vitest/node';
import { stalePaths } from '../../generator/files.ts';
import { loadOrExit, outputsOf } from '../../generator/generate.ts';
import { coverageFaults, type TestOutcome } from './gate.ts';

const root = process.cwd();
const project = loadOrExit(root);
const stale = stalePaths(root, outputsOf(project, root)).map((path) => `${path} is stale: run npm run gen`);

const vitest = await startVitest('test', [], { root, watch: false, allowOnly: false });
const modules = vitest.state.getTestModules();
await vitest.close();

const tests = modules.flatMap((module) =>
  [...module.children.allTests()].map((test): TestOutcome => {
    const { state } = test.result();
    // A test that is marked to fail passes by failing, which shows no requirement to be met.
    const shownNothing = state === 'pending' || (state === 'passed' && test.options.fails);
    return { file: relative(root, module.moduleId), title: test.fullName, state: shownNothing ? 'skipped' : state };
  }),
);
const faults = [...stale, ...coverageFaults(project, tests)];
const count = (state: TestOutcome['state']) => tests.filter((test) => test.state === state).length;
// Vitest has set the exit code; a file that does not load or an unhandled error fails it with no failed test.
if (process.exitCode && count('failed') === 0) faults.push('the test run failed outside any test; see above');

for (const fault of faults) console.log(fault);
const requirements = project.specs.flatMap((spec) => spec.requirements);
if (faults.length === 0) console.log(`All ${requirements.length} requirements have a passing example or test.`);
const failed = count('failed') + faults.length;
console.log(`${count('passed')} passed, ${failed} failed, ${count('skipped')} skipped`);
process.exit(failed > 0 ? 1 : 0);
