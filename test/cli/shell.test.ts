import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromWords, toWords } from '../../src/cli/shell.ts';
import { readConfig } from '../../src/runtime/config.ts';
import { commandOnStore } from '../../src/source/sync/command.ts';

const AWKWARD = [...'\'"‘’“”\\$`%!*?~#&|;<>(){}[],=＝@ 　\n\t-–法a1', '%27', '--%'];
const text = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 8 }).map((parts) => parts.join(''));
const laws = fc.array(fc.oneof(text, fc.constantFrom('民法', '129AC0000000089')), { maxLength: 3 });
const calls = fc.sample(fc.record({ at: text, laws, offset: fc.nat(9) }), { seed: 10, numRuns: 150 });

const SHELLS = { sh: [], bash: [], pwsh: ['-NoProfile'] };
const PRINT_ARGUMENTS = `node -p 'JSON.stringify(process.argv.slice(1))' `;

const run = (shell, line) => spawnSync(shell, [...SHELLS[shell], '-c', line], { encoding: 'utf8' }).stdout;
const isMissing = (shell) => typeof run(shell, 'exit') !== 'string';

for (const shell of Object.keys(SHELLS)) {
  test.skipIf(isMissing(shell))(`SPEC-EGOV-CLI-ENTRY-111 ${shell} passes on printed arguments as they were`, () => {
    const line = PRINT_ARGUMENTS + calls.flatMap(toWords).join(' ');
    const words = JSON.parse(run(shell, line));
    expect(calls.map((_, n) => fromWords('get_upcoming_changes', words.slice(3 * n, 3 * n + 3)))).toEqual(calls);
  });
}

test('an undefined argument is not printed', () => {
  expect(toWords({ law_name: '会社法', paragraph: undefined })).toEqual(['law_name=会社法']);
});

for (const [shell, platform] of [
  ['sh', 'linux'],
  ['pwsh', 'win32'],
]) {
  test.skipIf(isMissing(shell))(`${shell} passes on the path in a command on the store`, () => {
    const path = "/data/O'Neil’s $laws/store.db";
    const command = commandOnStore(readConfig({ HOUKI_EGOV_DB_PATH: path }), '--sync', platform);
    expect(run(shell, command.replace('houki --sync', 'node -p process.env.HOUKI_EGOV_DB_PATH')).trim()).toBe(path);
  });
}
