import { readFileSync } from 'node:fs';
import { sharedPath } from '../../../test/shared.ts';
import { seeded } from '../../../test/support/random.ts';
import { baselineTimes, search, wholeLibrary } from '../searching.ts';
import { mean, median, ms, percentile, times } from '../statistics.ts';
import type { Suite } from '../suite.ts';

interface Question {
  question: string;
  gold: { law_id: string; article: string }[];
}

const RECALL = 0.65;
const SPEED = 15;
/** Two characters that no statute has, so that the baseline reads every row. */
const NOWHERE = '鬱薔';

export default {
  title: 'Questions in plain Japanese',
  method:
    "The National Tax Agency's 質疑応答事例 that cite an article of all_xml.zip (出典：国税庁ホームページ), each asked once with " +
    '`mode: "question"` and no filter. Recall@10 is the mean share of the cited articles among the first ten hits. The ' +
    'weights of the ranking were chosen on one seeded half of the questions, so the other half is the fair estimate. ' +
    "Times are the whole handler's, with snippets, in a process that has loaded the store.",
  async run() {
    const lines = readFileSync(sharedPath('eval/tax-questions.jsonl'), 'utf8').trim().split('\n');
    const questions = lines.map((line): Question => JSON.parse(line)).filter(({ gold }) => gold.length > 0);
    const tuned = new Set(seeded('questions').sample(questions, questions.length / 2));
    const lawSource = await wholeLibrary();
    await search(lawSource, '契約を解除できますか', 'question');

    const answers: { isTuned: boolean; recall: number; time: number }[] = [];
    for (const asked of questions) {
      const started = performance.now();
      const { hits = [] } = await search(lawSource, asked.question, 'question');
      const time = performance.now() - started;
      const found = asked.gold.filter(({ law_id, article }) =>
        hits.some((hit) => hit.law_id === law_id && hit.article_num === article),
      );
      answers.push({ isTuned: tuned.has(asked), recall: found.length / asked.gold.length, time });
    }

    const recallFigure = (name: string, some: typeof answers) => {
      const recall = mean(some.map((answer) => answer.recall));
      const target = { text: `at least ${RECALL}`, met: recall >= RECALL };
      return { name: `Recall@10, ${name} (${some.length})`, measured: recall.toFixed(3), target };
    };
    const [scan = 0] = baselineTimes([NOWHERE]);
    const spent = answers.map(({ time }) => time);
    return [
      recallFigure('all questions', answers),
      recallFigure(
        'the half used to choose weights',
        answers.filter(({ isTuned }) => isTuned),
      ),
      recallFigure(
        'the other half',
        answers.filter(({ isTuned }) => !isTuned),
      ),
      {
        name: "Median time, against the baseline's full scan",
        measured: `${times(scan / median(spent))} faster (${ms(median(spent))} against ${ms(scan)})`,
        target: { text: `at least ${SPEED}×`, met: median(spent) * SPEED <= scan },
      },
      { name: '95th percentile of time', measured: ms(percentile(spent, 0.95)) },
    ];
  },
} satisfies Suite;
