import { readFileSync } from 'node:fs';

/** A running process's resident bytes, now and at their highest. Needs Linux. */
export function memoryOf(pid: number): { resident: number; peak: number } {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name: string): number => 1024 * Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]);
  return { resident: field('VmRSS'), peak: field('VmHWM') };
}
