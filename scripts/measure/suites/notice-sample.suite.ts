import { readFileSync, writeFileSync } from 'node:fs';
import { inCache } from '../../../test/support/project.ts';
import { seeded } from '../../../test/support/random.ts';
import { corpusReader, isRule, WIDELY_USED_ACTS } from '../reading.ts';
import type { Figure, Suite } from '../suite.ts';

const NOTICES_PER_ACT = 8;
const LABELS = ['needed', 'niche', 'spent', 'wrong'];

interface Labelled {
  label: string;
  state?: string;
}

async function draw(): Promise<Figure[]> {
  const { read, articles } = await corpusReader({ editorial: process.env.HOUKI_EGOV_EDITORIAL !== '0' });
  const random = seeded('notice-sample');
  const sample: object[] = [];
  let count = 0;
  for (const law of WIDELY_USED_ACTS) {
    const found: object[] = [];
    const numbers = await articles(law);
    // Whole replies are taken, so that a crowded article weighs as much as it does for a reader.
    for (const article of random.sample(numbers, numbers.length)) {
      if (found.length >= NOTICES_PER_ACT) break;
      const { notices = [] } = await read({ law_name: law, article });
      found.push(...notices.filter(isRule).map((notice) => ({ label: '', law, article, ...notice })));
      count++;
    }
    sample.push(...random.sample(found, NOTICES_PER_ACT));
  }
  const path = inCache(`notice-sample-${process.env.SEED ?? 1}.jsonl`);
  writeFileSync(path, sample.map((notice) => `${JSON.stringify(notice)}\n`).join(''));
  return [{ name: `Notices drawn from ${count} articles, to be labelled`, measured: `${sample.length}, in ${path}` }];
}

function score(path: string): Figure[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const notices = lines.map((line): Labelled => JSON.parse(line));
  const unlabelled = notices.findIndex(({ label }) => !LABELS.includes(label));
  if (unlabelled >= 0) throw new Error(`Line ${unlabelled + 1} of ${path} needs a label: ${LABELS.join(', ')}`);
  const figure = (name: string, counts: (notice: Labelled) => boolean, bound: number, isFloor = false): Figure => {
    const share = notices.filter(counts).length / notices.length;
    return {
      name,
      measured: `${share.toFixed(3)} of ${notices.length}`,
      target: { text: `at ${isFloor ? 'least' : 'most'} ${bound}`, met: isFloor ? share >= bound : share <= bound },
    };
  };
  return [
    figure('Needed', ({ label }) => label === 'needed', 0.65, true),
    figure('Wrong', ({ label }) => label === 'wrong', 0.02),
    figure('Spent, and not marked as ended', ({ label, state }) => label === 'spent' && state !== 'ended', 0.02),
  ];
}

export default {
  title: 'A blind sample of notices',
  method:
    'Eight notices from each of 25 widely used Acts, from articles drawn by SEED. A reviewer fills in each `label`: ' +
    'needed (an ordinary person or company reading the article must know it), niche (true, for few), spent (no live ' +
    'case is left) or wrong (it does not bear on the article, or a field is false). With LABELS=file, that file is scored; ' +
    'notice-sample/labels-SEED.jsonl are model-labelled.',
  run: async () => (process.env.LABELS ? score(process.env.LABELS) : draw()),
} satisfies Suite;
