/** Stores the replies that the reference pages show, for the named specs or for all. */
import { rmSync, writeFileSync } from 'node:fs';
import { repliesFile } from '../../generator/conventions.ts';
import { regenerate } from '../../generator/generate.ts';

const root = process.cwd();
const { specs, examples } = regenerate(root);
// The product imports generated/, so it is loaded only now.
const { ExampleFailure, play } = await import('../../test/examples/play.ts');

const known = specs.map(({ name }) => name);
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No spec ${unknown.join(', ')}. Specs: ${known.join(', ')}`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : known) {
  try {
    await record(name);
  } catch (error) {
    if (!(error instanceof ExampleFailure)) throw error;
    console.error(`Not recorded, because an example fails: ${error.message}`);
    process.exitCode = 1;
  }
}
regenerate(root);

async function record(name: string): Promise<void> {
  const replies = new Map<string, unknown[]>();
  for (const example of examples)
    if (example.spec === name && example.show) replies.set(example.show, await play(example));
  if (replies.size === 0) rmSync(repliesFile(name), { force: true });
  else writeFileSync(repliesFile(name), `${JSON.stringify(Object.fromEntries(replies), null, 2)}\n`);
}
