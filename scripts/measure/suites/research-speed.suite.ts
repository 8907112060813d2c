import type { LawSource } from '../../../src/source/law-source.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { ask, storedSource } from '../asking.ts';
import { type Matter, readMatters } from '../matters.ts';
import { mean, median } from '../statistics.ts';
import { ratioFigure, type Suite } from '../suite.ts';

const at = CORPUS_DAY;

const inOneCall = (lawSource: LawSource, { question, laws, terms }: Matter) =>
  ask(lawSource, 'research_question', { question, laws, terms, at });

async function inFourCalls(lawSource: LawSource, { question, laws, terms }: Matter): Promise<void> {
  const found = await ask(lawSource, 'search_fulltext', { keyword: question, mode: 'question', laws, terms, at });
  const { law_name, article, appendix, suppl_index } = found?.next_actions?.[0]?.example ?? {};
  const place = { law_name: String(law_name), article: String(article ?? appendix), at };
  const named = { ...place, suppl_index: suppl_index as number | undefined };
  await ask(lawSource, 'get_law', named);
  await ask(lawSource, 'get_article_references', { ...named, offset: 0 });
  await ask(lawSource, 'get_citing_provisions', { ...named, relation: 'penalty' });
}

export default {
  title: 'One call against four',
  method:
    'Each matter with hints, on a store, in one process: `research_question` against a search followed by `get_law`, ' +
    '`get_article_references` and `get_citing_provisions relation=penalty` on the first hit. Each side has its own ' +
    "caches, and they take turns to go first. The model's turns between calls are not counted.",
  async run() {
    const sides = [
      { work: inOneCall, lawSource: await storedSource(), times: [] as number[] },
      { work: inFourCalls, lawSource: await storedSource(), times: [] as number[] },
    ] as const;
    for (const [index, matter] of readMatters().entries())
      for (const { work, lawSource, times } of index % 2 ? sides : sides.toReversed()) {
        const started = performance.now();
        await work(lawSource, matter);
        times.push(performance.now() - started);
      }
    const [{ times: one }, { times: four }] = sides;
    return [ratioFigure('Median', [median(one), median(four)], 1), ratioFigure('Mean', [mean(one), mean(four)], 1)];
  },
} satisfies Suite;
