import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromWords, toWords } from '../../src/cli/shell.ts';

const AWKWARD = [...'\'"‘’“”\\$`%!*?~#&|;<>(){}[],=＝@ 　\n\t-–法a1', '%27', '--%'];
const text = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 8 }).map((parts) => parts.join(''));
const laws = fc.array(fc.oneof(text, fc.constantFrom('民法', '129AC0000000089')), { maxLength: 3 });
const calls = fc.sample(fc.record({ at: text, laws, offset: fc.nat(9) }), { seed: 10, numRuns: 150 });

const SHELLS = { sh: [], bash: [], pwsh: ['-NoProfile'] };
const PRINT_ARGUMENTS = `node -p 'JSON.stringify(process.argv.slice(1))' `;

for (const [shell, options] of Object.entries(SHELLS)) {
  const isMissing = spawnSync(shell, [...options, '-c', 'exit'], { stdio: 'ignore' }).error !== undefined;
  test.skipIf(isMissing)(`SPEC-EGOV-CLI-ENTRY-111 ${shell} passes on printed arguments as they were`, () => {
    const line = PRINT_ARGUMENTS + calls.flatMap(toWords).join(' ');
    const words = JSON.parse(spawnSync(shell, [...options, '-c', line], { encoding: 'utf8' }).stdout);
    expect(calls.map((_, n) => fromWords('get_upcoming_changes', words.slice(3 * n, 3 * n + 3)))).toEqual(calls);
  });
}

test('an undefined argument is not printed', () => {
  expect(toWords({ law_name: '会社法', paragraph: undefined })).toEqual(['law_name=会社法']);
});
