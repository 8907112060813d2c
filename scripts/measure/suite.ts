import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { ms, times } from './statistics.ts';

export interface Figure {
  name: string;
  measured: string;
  /** Omitted for a figure that is only reported. */
  target?: { text: string; met: boolean };
}

/** The default export of each `*.suite.ts`. */
export interface Suite {
  title: string;
  /** How the figures are obtained, printed above them. */
  method: string;
  run(): Promise<Figure[]>;
}

/** Runs the suites of a folder that the command line names (all by default) and prints them as Markdown. */
export async function runSuites(folder: URL): Promise<void> {
  const known = readdirSync(folder).flatMap((file) => /^(.+)\.suite\.ts$/.exec(file)?.[1] ?? []);
  const asked = process.argv.slice(2);
  const unknown = asked.filter((name) => !known.includes(name));
  if (unknown.length > 0) throw new Error(`No suite ${unknown.join(', ')}. Suites: ${known.join(', ')}`);

  console.log(`Node ${process.versions.node}, ${cpus().length} cores, ${cpus()[0]?.model}`);
  for (const name of asked.length > 0 ? asked : known) {
    const suite: Suite = (await import(new URL(`${name}.suite.ts`, folder).href)).default;
    const figures = await suite.run();
    console.log(
      `\n### ${suite.title} (\`${name}\`)\n\n${suite.method}\n\n| Figure | Measured | Target |\n|---|---|---|`,
    );
    for (const { name, measured, target } of figures) {
      console.log(
        `| ${name} | ${measured} | ${target ? `${target.text}: ${target.met ? 'met' : '**missed**'}` : ''} |`,
      );
      if (target?.met === false) process.exitCode = 1;
    }
  }
}

/** Our time against a rival's, which it may be at most `most` times. Without `most` it is only reported. */
export const ratioFigure = (name: string, [ours, theirs]: [number, number], most?: number): Figure => ({
  name,
  measured: `${times(ours / theirs)} (${ms(ours)} against ${ms(theirs)})`,
  target: most === undefined ? undefined : { text: `at most ${most}×`, met: ours <= most * theirs },
});

/** A rival's time against ours, which it must be at least `least` times. */
export const speedupFigure = (name: string, [ours, theirs]: [number, number], least: number): Figure => ({
  name,
  measured: `${times(theirs / ours)} faster (${ms(ours)} against ${ms(theirs)})`,
  target: { text: `at least ${least}×`, met: ours * least <= theirs },
});
