import type { LawSource } from '../../../src/source/law-source.ts';
import { ask, drawOrScore, storedSource } from '../asking.ts';
import { type DrawnPassage, drawPassages } from '../paragraphs.ts';
import type { Suite } from '../suite.ts';

const ENTRIES = 100;
/** One duty from each law gives about ninety entries, so the laws are gone through again. */
const ROUNDS = ['penalty-sample', 'penalty-sample, again', 'penalty-sample, a third time'];

async function* drawDuties(lawSource: LawSource): AsyncGenerator<DrawnPassage> {
  const seen = new Set<string>();
  for (const round of ROUNDS)
    for await (const duty of drawPassages(lawSource, round, ({ item, text }) => !item && text.includes('ならない'))) {
      const key = [duty.law_id, duty.article, duty.passage.paragraph].join();
      if (!seen.has(key)) yield duty;
      seen.add(key);
    }
}

async function draw(): Promise<object[]> {
  const lawSource = await storedSource();
  const sample: object[] = [];
  for await (const { law, law_id, article, passage } of drawDuties(lawSource)) {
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
    'Every entry returned for duties drawn by SEED, one from each widely used law in turn, until there are at least ' +
    '100. A reviewer fills in each `label`: right (a breach of the duty can lead to that clause by that route, with that ' +
    'sentence) or wrong. With LABELS=file, that file is scored.',
  run: () => drawOrScore('penalty-sample', 0.9, draw),
} satisfies Suite;
