/** Long work that pauses now and then, so that a caller with an event loop can let other work in. */
export type Steps<T> = Generator<void, T, void>;

/** Runs the work without pausing. */
export function complete<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
