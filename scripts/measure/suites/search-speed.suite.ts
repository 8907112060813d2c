import { CORPUS_DAY } from '../../../test/shared.ts';
import { seeded } from '../../../test/support/random.ts';
import { revisionsInForce } from '../../../test/support/store.ts';
import { baselineTimes, corpusUnits, search, wholeLibrary } from '../searching.ts';
import { mean, median, ms, percentile, sum, timed, times } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const QUERIES = 100;
const TURN = 10;
const WARM_UPS = 1000;
const SAMPLED_LAWS = 400;
const WORD = /[\p{sc=Han}\p{sc=Katakana}ー]{2,}/gu;
/** 第三十条第二項 is an address, which the two programs read differently. */
const CITATION = /第[一二三四五六七八九十百千]/;

export default {
  title: 'Keyword search',
  method:
    `A word is a run of kanji or katakana, other than a citation, in ${SAMPLED_LAWS} laws drawn by seed from all_xml.zip. ` +
    `${QUERIES} are drawn, a third of them of two characters, in two ways: from the vocabulary, where each word counts ` +
    'once, and from running text, where common words come up as often as they are written. Each time is the median of ' +
    `three runs after a first, in a process that has answered ${WARM_UPS} other words. No reply or list of hits is cached. ` +
    "Ours is the whole handler's: the exact total, ranking and ten snippets. The baseline gives no total, and for two " +
    'characters stops unranked at 150 rows.',
  async run() {
    const lawSource = await wholeLibrary();
    const random = seeded('search');
    const store = lawSource.store();
    const inForce = (store ? revisionsInForce(store, CORPUS_DAY) : []).map(({ id }) => id);
    const sampled = new Set(random.sample(inForce.sort(), SAMPLED_LAWS));
    const written: string[] = [];
    for await (const { units } of corpusUnits((id) => sampled.has(id))) {
      for (const line of units.flat())
        for (const [word] of line.matchAll(WORD)) if (!CITATION.test(word)) written.push(word);
    }

    function draw(words: readonly string[]): string[] {
      const queries = new Set<string>();
      while (queries.size < QUERIES) {
        const word = random.pick(words);
        if ((word.length === 2) === queries.size < QUERIES / 3) queries.add(word);
      }
      return [...queries];
    }

    const first = await timed(() => search(lawSource, '契約'));
    const vocabulary = [...new Set(written)];
    const sets = [
      ['Vocabulary', draw(vocabulary)],
      ['Running text', draw(written)],
    ] as const;
    const timedWords = new Set(sets.flatMap(([, queries]) => queries));
    for (const word of random.sample(vocabulary, WARM_UPS)) if (!timedWords.has(word)) await search(lawSource, word);

    const figures: Figure[] = [];
    for (const [name, queries] of sets) {
      const firsts: number[] = [];
      const ours: number[] = [];
      const theirs: number[] = [];
      // In turns, so that a slow minute of the machine falls on both.
      for (let from = 0; from < QUERIES; from += TURN) {
        const turn = queries.slice(from, from + TURN);
        for (const query of turn) {
          const runs = [];
          for (let run = 0; run < 4; run++) runs.push(await timed(() => search(lawSource, query)));
          firsts.push(runs[0] ?? 0);
          ours.push(median(runs.slice(1)));
        }
        theirs.push(...baselineTimes(turn));
      }
      const longer = (spent: readonly number[]) => sum(spent.filter((_, index) => queries[index]?.length !== 2));
      const compare = (what: string, statistic: (spent: number[]) => number, least?: number): Figure => ({
        name: `${name}: ${what}`,
        measured: `${times(statistic(theirs) / statistic(ours))} faster (${ms(statistic(ours))} against ${ms(statistic(theirs))})`,
        target: least ? { text: `at least ${least}×`, met: statistic(ours) * least <= statistic(theirs) } : undefined,
      });
      figures.push(
        compare('mean', mean, name === 'Vocabulary' ? 10 : undefined),
        compare('95th percentile', (spent) => percentile(spent, 0.95), 10),
        compare('total for three characters or more', longer, name === 'Running text' ? 2 : undefined),
        { name: `${name}: mean of the first runs`, measured: ms(mean(firsts)) },
      );
    }
    return [
      ...figures,
      { name: "A process's first search, which loads the day's laws", measured: ms(first) },
      { name: 'The commonest character (の)', measured: ms(await timed(() => search(lawSource, 'の'))) },
    ];
  },
} satisfies Suite;
