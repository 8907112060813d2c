import { share } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';
import { openBook } from './citations/book.ts';
import { agrees, captionCases } from './citations/captions.ts';
import { type Group, type Outcome, resolveActs } from './citations/resolution.ts';
import { type Tally, tallyLabels } from './citations/samples.ts';

const GROUPS: Group[] = ['within a law', 'across laws', 'relative'];

export default {
  title: 'Reading citations',
  method: [
    'On all_xml.zip, each law as in force on 2026-03-01.',
    '**Resolution**: every citation of a provision in the main provisions of Acts; a list counts once for each member, a range once. It succeeds when every level, and the end of a range, exists in the cited law. Citations left unresolved, unknown titles without a law number, and provisions that have since been removed all count as failures. Laws that the corpus lacks, texts before an amendment, and treaties are counted apart.',
    "**Captions**: in the main provisions of laws with 税 in the title, the caption printed after a citation is compared with that of the article resolved to; the resolver never reads it. Brackets count as a caption when they are word for word that of an article in the citing law, in the law resolved to, or of that number in any law read. They agree when one contains the other; an article without a caption goes by the one before it or by its headings. Every disagreement counts as an error, including those where the corpus's laws differ in age or the cited law prints no captions.",
    '**Samples**: drawn uniformly from the resolved citations in the main provisions of all other laws and orders, and in all amending 附則, after the grammar was last changed, leaving out titles that match no law and have no number. They are model-labelled, each read in its context (scripts/measure/suites/citations/labels.jsonl). A citation whose target has changed since counts as wrong.',
  ].join(' '),
  async run() {
    const book = await openBook();
    const outcomes: Outcome[] = [];
    await resolveActs(book, (outcome) => outcomes.push(outcome));
    const present = outcomes.filter(({ result }) => !result.startsWith('absent'));
    const existing = (some: readonly Outcome[]): number => some.filter(({ result }) => result === 'exists').length;
    const brackets = await captionCases(book);
    const captions = brackets.filter(({ testable }) => testable);
    const labels = await tallyLabels(book);
    return [
      atLeast('Citations in Acts that resolve to a provision that exists', existing(present), present.length, 97),
      ...GROUPS.map((group) => {
        const some = present.filter((outcome) => outcome.group === group);
        return { name: `of which ${group}`, measured: share(existing(some), some.length) };
      }),
      { name: 'Failures, by reason', measured: counted(present.filter(({ result }) => result !== 'exists')) },
      {
        name: 'Targets absent from the corpus',
        measured: counted(outcomes.filter(({ result }) => result.startsWith('absent'))),
      },
      atLeast('Precision by printed captions', captions.filter(agrees).length, captions.length, 99),
      {
        name: 'Brackets left out as free descriptions',
        measured: share(brackets.length - captions.length, brackets.length),
      },
      sampled('Precision on a sample of other laws', labels.main, 99),
      sampled('Precision on a sample of amending 附則', labels.amending, 90),
    ];
  },
} satisfies Suite;

const atLeast = (name: string, part: number, whole: number, percent: number): Figure => ({
  name,
  measured: share(part, whole),
  target: { text: `at least ${percent}%`, met: 100 * part >= percent * whole && whole > 0 },
});

const sampled = (name: string, { right, changed, size }: Tally, percent: number): Figure =>
  atLeast(`${name}, model-labelled${changed ? ` (${changed} changed since)` : ''}`, right, size, percent);

function counted(outcomes: readonly Outcome[]): string {
  const counts = new Map<string, number>();
  for (const { result } of outcomes) counts.set(result, (counts.get(result) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([result, count]) => `${result.replace('absent: ', '')} ${count.toLocaleString('en')}`)
    .join(', ');
}
