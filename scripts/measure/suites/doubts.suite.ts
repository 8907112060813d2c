import type { CheckedCitation } from '../../../generated/specs/check_document.ts';
import { earlierRevisions } from '../../../src/source/history.ts';
import type { LawSource } from '../../../src/source/law-source.ts';
import { openLaw } from '../../../src/source/read.ts';
import { seeded } from '../../../test/support/random.ts';
import { audit, callOn } from '../auditing.ts';
import { share } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';
import { type Stated, statedFigures } from './documents/altered.ts';
import { atLeast, libraryWithHistory } from './documents/real.ts';
import { type Renumbered, renumbered, WORDINGS } from './documents/stale.ts';

const ARTICLES_OF_A_LAW = 25;
const FIGURES_OF_A_LAW = 10;

export default {
  title: 'Errors that need no date',
  method:
    'The laws of history.zip, offline, with no date. An article is renumbered if its caption, unique in the oldest text ' +
    'and in today’s, has another number now and the old number is another article’s; up to 25 are drawn from each law. ' +
    'Each is cited by its old number, and as a control by its new one, in three made-up sentences. Figures are drawn ' +
    'from paragraphs by one pattern, up to 10 from each law, and stated in digits with the words around them, rightly ' +
    'and altered. The sentences use the statute’s own words, so they are easier than a paraphrase.',
  async run() {
    const lawSource = await libraryWithHistory();
    const random = seeded('doubts');
    const moves: Renumbered[] = [];
    const figures: Stated[] = [];
    for (const { id } of lawSource.store()?.laws().values() ?? []) {
      if ((lawSource.store()?.revisionsOf(id).length ?? 0) < 2) continue;
      const now = await openLaw(callOn(lawSource), id);
      const oldest = await earlierRevisions(lawSource, now).at(-1)?.read();
      if (!oldest) continue;
      moves.push(...random.sample(renumbered(oldest.statute, now.statute), ARTICLES_OF_A_LAW));
      figures.push(...random.sample(statedFigures(now.statute, random), FIGURES_OF_A_LAW));
    }

    const totals = { sentences: 0, doubted: 0, placed: 0, alarms: 0 };
    const byWording: Figure[] = [];
    for (const [name, wording] of Object.entries(WORDINGS)) {
      const before = totals.doubted;
      for (const move of moves) {
        const saying = wording(move, random);
        const stale = await doubtIn(lawSource, saying(move.title + move.former));
        totals.sentences++;
        if (stale) totals.doubted++;
        if (stale?.now?.label === move.current) totals.placed++;
        if (await doubtIn(lawSource, saying(move.title + move.current))) totals.alarms++;
      }
      byWording.push({ name: `Doubted, with ${name}`, measured: share(totals.doubted - before, moves.length) });
    }
    let [caught, alarms] = [0, 0];
    for (const { right, altered } of figures) {
      if ((await doubtIn(lawSource, altered))?.cause === 'figure') caught++;
      if (await doubtIn(lawSource, right)) alarms++;
    }
    return [
      atLeast('Stale citations doubted', totals.doubted, totals.sentences, 80),
      ...byWording,
      { name: 'Of those doubted, given the right new place', measured: share(totals.placed, totals.doubted) },
      { name: 'The same sentences with today’s number, doubted', measured: share(totals.alarms, totals.sentences) },
      atLeast('Altered figures doubted', caught, figures.length, 85),
      { name: 'The same sentences with the right figure, doubted', measured: share(alarms, figures.length) },
    ];
  },
} satisfies Suite;

async function doubtIn(lawSource: LawSource, text: string): Promise<CheckedCitation | undefined> {
  const { citations } = await audit(lawSource, text);
  return citations.find(({ cause }) => cause === 'context' || cause === 'definition' || cause === 'figure');
}
