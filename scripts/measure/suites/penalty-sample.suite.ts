import { ask, drawOrScore, storedSource } from '../asking.ts';
import { drawPassages } from '../paragraphs.ts';
import type { Suite } from '../suite.ts';

const ENTRIES = 100;

async function draw(): Promise<object[]> {
  const lawSource = await storedSource();
  const sample: object[] = [];
  const duties = drawPassages(lawSource, 'penalty-sample', ({ item, text }) => !item && text.includes('ならない'));
  for await (const { law, law_id, article, passage } of duties) {
    const { paragraph, text: duty } = passage;
    const args = { law_name: law_id, article, paragraph, relation: 'penalty' } as const;
    for (const entry of (await ask(lawSource, 'get_citing_provisions', args))?.provisions ?? [])
      sample.push({ law, article, paragraph, duty, entry });
    if (sample.length >= ENTRIES) break;
  }
  return sample;
}

export default {
  title: 'A blind sample of penalty entries',
  method:
    'Every entry returned for duties drawn by SEED, one from each of many widely used laws, until there are 100. A ' +
    'reviewer fills in each `label`: right (a breach of the duty can lead to that clause by that route, with that ' +
    'sentence) or wrong. With LABELS=file, that file is scored.',
  run: () => drawOrScore('penalty-sample', 0.9, draw),
} satisfies Suite;
