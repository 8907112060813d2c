import { CORPUS_DAY, corpusClock } from '../../../test/shared.ts';
import { lawsInZips, startStandIn } from '../../../test/stand-in/index.ts';
import { corpusPath } from '../../../test/support/corpus.ts';
import { ask, shareFigure, sourceWith } from '../asking.ts';
import { isWhole, readMatters } from '../matters.ts';
import { median, percentile } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const WHOLE = 0.7;
/** Every so many matters are asked again with an empty cache, to count requests. */
const COLD_STEP = 12;

export default {
  title: 'The whole answer with no store',
  method:
    'The matters of the `research` suite, with hints, against the stand-in serving the corpus. The stand-in answers at ' +
    'once and requests are not paced, so the number of requests is what tells the time.',
  async run() {
    const laws = await lawsInZips([corpusPath('all_xml'), corpusPath('big-tax')]);
    const standIn = await startStandIn({ laws, now: corpusClock });
    const online = (editorial: string) =>
      sourceWith({ HOUKI_EGOV_BASE_URL: standIn.origin, HOUKI_EGOV_EDITORIAL: editorial });
    const [on, off] = [online('1'), online('0')];
    const [whole, plain, weak, requests]: [boolean[], boolean[], boolean[], number[]] = [[], [], [], []];
    try {
      for (const [index, matter] of readMatters().entries()) {
        const args = { question: matter.question, laws: matter.laws, terms: matter.terms, at: CORPUS_DAY };
        const reply = await ask(on, 'research_question', args);
        whole.push(isWhole(matter, reply));
        if (whole.at(-1)) weak.push(reply?.weak === true);
        plain.push(isWhole(matter, await ask(off, 'research_question', args)));
        if (index % COLD_STEP > 0) continue;
        const before = standIn.requests.length;
        await ask(online('1'), 'research_question', args);
        requests.push(standIn.requests.length - before);
      }
    } finally {
      await standIn.close();
    }
    const cold: Figure = {
      name: `Requests with an empty cache: median, most (${requests.length} matters)`,
      measured: `${median(requests)}, ${percentile(requests, 1)}`,
    };
    return [
      shareFigure('Whole answer', whole, WHOLE),
      shareFigure('The same, editorial data off', plain),
      shareFigure('Whole answers that are marked `weak`', weak),
      cold,
    ];
  },
} satisfies Suite;
