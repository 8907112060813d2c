import { expect, onTestFinished, test, vi } from 'vitest';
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

test('a stream of short calls leaves a long job a share of the time', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  let worked = 0;
  const shortCalls = () => {
    now += 40;
    if (worked < 1000) setImmediate(shortCalls);
  };
  setImmediate(shortCalls);
  await paced(
    until(() => {
      now++;
      return ++worked >= 1000;
    }),
  );
  expect(worked / now).toBeGreaterThan(0.3);
  expect(worked / now).toBeLessThan(0.6);
});
