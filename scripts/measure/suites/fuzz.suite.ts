import { fuzzParser, PARSERS, SLOW_PARSERS } from '../../../test/fuzz/parsers.ts';
import { type Findings, fuzzTools, STATES } from '../../../test/fuzz/tools.ts';
import { ms } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const CALLS_PER_TOOL = 300;
const RUNS_PER_PARSER = 5000;
const RUNS_PER_SLOW_PARSER = 500;

export default {
  title: 'Fuzzing',
  method:
    "Seeded. Each tool is called through a real client, on the made-up laws, with calls from the specs' examples in which up to three " +
    'arguments are dropped, made invalid, or given an odd value that the schema allows. A fault is an INTERNAL_ERROR, a protocol error, ' +
    'a timeout, a reply over 20,000 characters or outside its output schema, or a next action that is not a valid call. Each parser gets ' +
    'damaged input, and a law that parses is also rendered and read for citations, links, definitions and commencement; a fault is any exception but its own refusal.',
  async run() {
    const figures: Figure[] = [];
    for (const state of Object.keys(STATES))
      figures.push(figureOf(`Tools, ${state}`, await fuzzTools(state, CALLS_PER_TOOL)));
    for (const name of Object.keys(PARSERS)) {
      figures.push(
        figureOf(
          `Parser: ${name}`,
          await fuzzParser(name, SLOW_PARSERS.includes(name) ? RUNS_PER_SLOW_PARSER : RUNS_PER_PARSER),
        ),
      );
    }
    return figures;
  },
} satisfies Suite;

function figureOf(name: string, { runs, accepted, slowestMs, faults }: Findings): Figure {
  for (const fault of faults) console.error(`${name}: ${fault}`);
  return {
    name,
    measured: `${faults.length} faults in ${runs.toLocaleString('en')} inputs (${accepted.toLocaleString('en')} accepted; slowest ${ms(slowestMs)})`,
    target: { text: 'no fault', met: faults.length === 0 },
  };
}
