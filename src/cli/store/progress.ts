import { SingleBar } from 'cli-progress';
import type { Output } from '../command.ts';

export interface ProgressBar {
  update(done: number, total: number): void;
  stop(): void;
}

const PLAIN_LINE_EVERY_MS = 5000;

/** A bar on a terminal, and a plain line now and then elsewhere. Starts with its first update. */
export function progressOn(stream: Output, label: string): ProgressBar {
  const bar = new SingleBar({
    stream: stream as NodeJS.WritableStream,
    format: stream.isTTY
      ? `${label} {bar} {percentage}% ({value}/{total})`
      : `${label} {percentage}% ({value}/{total})`,
    noTTYOutput: true,
    notTTYSchedule: PLAIN_LINE_EVERY_MS,
  });
  let isStarted = false;
  return {
    update(done, total) {
      if (!isStarted) bar.start(total, done);
      isStarted = true;
      bar.setTotal(total);
      bar.update(done);
    },
    stop: () => bar.stop(),
  };
}
