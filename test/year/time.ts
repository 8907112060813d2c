// A clock that stands still while there is work to do, and then jumps to the next timer.
import { setImmediate } from 'node:timers/promises';

// The pace's waits are shorter. Longer timers are timeouts, which stay on the real clock.
const LONGEST_SIMULATED_MS = 11_000;
// A request over loopback arrives within a few turns of the event loop.
const QUIET_TURNS = 20;

/** Takes over `Date.now` and the global `setTimeout` until `restore`. */
export function simulateTime(start: number) {
  const real = { now: Date.now, setTimeout, clearTimeout };
  const timers = new Set<{ at: number; run(): void }>();
  let time = start;
  let isJumping = false;

  async function jump(): Promise<void> {
    isJumping = true;
    while (timers.size > 0) {
      for (let turn = 0; turn < QUIET_TURNS; turn++) await setImmediate();
      const [next] = [...timers].sort((a, b) => a.at - b.at);
      if (!next) break;
      timers.delete(next);
      time = Math.max(time, Math.ceil(next.at));
      next.run();
    }
    isJumping = false;
  }

  Date.now = () => time;
  Object.assign(globalThis, {
    setTimeout(run: () => void, ms = 0) {
      if (ms > LONGEST_SIMULATED_MS) return real.setTimeout(run, ms);
      const timer = { at: time + ms, run, unref: () => timer };
      timers.add(timer);
      if (!isJumping) jump();
      return timer;
    },
    clearTimeout: (timer: never) => timers.delete(timer) || real.clearTimeout(timer),
  });
  return {
    now: () => new Date(time),
    set(instant: Date): void {
      time = Math.max(time, instant.getTime());
    },
    restore(): void {
      Date.now = real.now;
      Object.assign(globalThis, { setTimeout: real.setTimeout, clearTimeout: real.clearTimeout });
    },
  };
}
