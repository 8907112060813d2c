import type { Result } from '../../../generated/specs/research_question.ts';
import { toolList } from '../../../generated/tool-list.ts';
import { jsonBytes } from '../../../src/runtime/reply-size.ts';
import type { LawSource } from '../../../src/source/law-source.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { ask, shareFigure, storedSource } from '../asking.ts';
import { isWhole, readMatters, statuteText } from '../matters.ts';
import { median, percentile } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const WHOLE = 0.85;
const MAX_BYTES = 24_000;
const SHORT_BYTES = 8000;
const TEXT_SHARE = 0.7;
const TOOL_LIST_CHARS = 18_000;

async function answers(lawSource: LawSource, withHints: boolean) {
  const found: { reply: Result | undefined; whole: boolean }[] = [];
  for (const matter of readMatters()) {
    const { question, laws, terms } = matter;
    const args = { question, at: CORPUS_DAY, ...(withHints && { laws, terms }) };
    const reply = await ask(lawSource, 'research_question', args);
    found.push({ reply, whole: isWhole(matter, reply) });
  }
  return found;
}

function sizeFigures(replies: readonly Result[]): Figure[] {
  const sizes = replies.map(jsonBytes);
  const long = replies.filter((reply) => jsonBytes(reply) > SHORT_BYTES);
  const least = Math.min(...long.map((reply) => Buffer.byteLength(statuteText(reply, '')) / jsonBytes(reply)));
  const largest = Math.max(...sizes);
  return [
    { name: 'Bytes: 10th percentile, median', measured: `${percentile(sizes, 0.1)}, ${median(sizes)}` },
    {
      name: 'Largest reply',
      measured: `${largest}`,
      target: { text: `at most ${MAX_BYTES}`, met: largest <= MAX_BYTES },
    },
    {
      name: `Least share of statute text, of ${long.length} replies past ${SHORT_BYTES} bytes`,
      measured: least.toFixed(3),
      target: { text: `at least ${TEXT_SHARE}`, met: least >= TEXT_SHARE },
    },
  ];
}

export default {
  title: 'The whole answer in one call',
  method:
    "Model-labelled clients' matters, each put once to `research_question` on a store. The answer is whole when the " +
    'quoted statute text holds the key words of every provision that it needs.',
  async run() {
    const [on, off] = [await storedSource(), await storedSource({ HOUKI_EGOV_EDITORIAL: '0' })];
    const runs = [await answers(on, true), await answers(off, true), await answers(on, false)];
    const [hinted = [], plain = [], asked = []] = runs.map((run) => run.map(({ whole }) => whole));
    const listed = JSON.stringify(
      toolList.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    );
    return [
      shareFigure('Whole answer, with hints', hinted, WHOLE),
      shareFigure('The same, editorial data off', plain),
      shareFigure('Whole answer, as asked', asked),
      ...sizeFigures(runs.flat().flatMap(({ reply }) => reply ?? [])),
      {
        name: "The tools' names, descriptions and input schemas",
        measured: `${listed.length} characters`,
        target: { text: `under ${TOOL_LIST_CHARS}`, met: listed.length < TOOL_LIST_CHARS },
      },
    ];
  },
} satisfies Suite;
