import { expect, test } from 'vitest';
import { paced } from '../../src/runtime/pace.ts';

function* until(isDone) {
  while (!isDone()) yield;
  return 'done';
}

test('SPEC-EGOV-COMPARE-LAW-110 other work runs while a long comparison does', async () => {
  let ran = false;
  setTimeout(() => {
    ran = true;
  });
  expect(
    await paced(
      until(() => ran),
      new AbortController().signal,
    ),
  ).toBe('done');
});

test('SPEC-EGOV-COMPARE-LAW-110 cancelling stops it', async () => {
  await expect(
    paced(
      until(() => false),
      AbortSignal.timeout(1),
    ),
  ).rejects.toThrow('timeout');
});
