/** Plays the examples that use any of the named tools, or a command, and prints the first that fails. */

import { isDeepStrictEqual } from 'node:util';
import { allExamples, titleOf } from '../../../../test/examples/all.ts';
import { play, recordedReplies } from '../../../../test/examples/play.ts';

const tools = process.argv.slice(2);
const examples = allExamples().filter(({ steps }) =>
  steps.some(({ tool, argv }) => argv || tools.includes(tool ?? '')),
);
// A tool's own spec is the likeliest to notice.
examples.sort((a, b) => Number(tools.includes(b.spec)) - Number(tools.includes(a.spec)));

for (const example of examples) {
  const replies = await play(example).catch(() => undefined);
  if (replies && (!example.show || isDeepStrictEqual(replies, recordedReplies(example)))) continue;
  console.log(titleOf(example));
  break;
}
process.exit(0);
