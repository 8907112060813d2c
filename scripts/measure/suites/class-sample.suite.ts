import { writeFileSync } from 'node:fs';
import type { ChangeClass } from '../../../generated/specs/get_upcoming_changes.ts';
import { entriesOf, placeName } from '../../../src/features/amendments/entries.ts';
import { CLASSES, classOf } from '../../../src/features/calendar/classes.ts';
import { lookAhead } from '../../../src/features/calendar/outlook.ts';
import { changesMadeBy } from '../../../src/features/calendar/pending.ts';
import { blockOf, type Change, isChanged } from '../../../src/law/diff/compare.ts';
import { isKept } from '../../../src/law/diff/words.ts';
import { repealOf } from '../../../src/source/revision-info.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { corpusListing } from '../../../test/support/corpus-listing.ts';
import { inCache } from '../../../test/support/project.ts';
import { seeded } from '../../../test/support/random.ts';
import { callOn, readLines, shareFigure, sourceWith, storedSource } from '../asking.ts';
import type { Figure, Suite } from '../suite.ts';

const ARTICLES = 150;
const PER_AMENDMENT = 3;
const LAWS = 200;

/** An article's changed lines, with [-deleted-] and {+added+} words, after the unchanged lines that lead to them. */
function markedLines(change: Change): string[] {
  const words = change.words
    .map((one) => (isKept(one) ? one.after : (one.before && `[-${one.before}-]`) + (one.after && `{+${one.after}+}`)))
    .join('');
  return [
    ...(words ? [`${placeName(blockOf(change))} ${words}`] : []),
    ...change.children.filter(isChanged).flatMap(markedLines),
  ];
}

async function draw(): Promise<Figure[]> {
  const { SEED: seed = '1', STORE: store } = process.env;
  const lawSource = store ? sourceWith({ HOUKI_EGOV_DB_PATH: store }) : await storedSource();
  const call = callOn(lawSource);
  const random = seeded(`class-sample ${seed}`);
  const ids = new Set((await corpusListing('all_xml')).map(({ id }) => id));
  const amended = [...ids].filter((id) =>
    lawSource
      .store()
      ?.revisionsOf(id)
      .some((one) => one.enforcementDate > CORPUS_DAY),
  );
  const question = { laws: random.sample(amended, LAWS), articles: [], orders: false, withRules: false };
  const { pending } = await lookAhead(call, { ...question, at: CORPUS_DAY, until: undefined });

  const sample: { blind: object; class: ChangeClass; evidence?: string }[] = [];
  for (const one of random.sample(pending, pending.length)) {
    if (sample.length >= ARTICLES) break;
    if (one.earlier.length === 0 || repealOf(one.revision)) continue;
    const { changes } = await changesMadeBy(call, one);
    const articles = changes.filter((change) => blockOf(change).kind === 'article');
    for (const change of random.sample(articles, Math.min(PER_AMENDMENT, articles.length, ARTICLES - sample.length))) {
      const blind = {
        law: one.law.title,
        revision_id: one.revision.law_revision_id,
        ...entriesOf([change])[0],
        lines: markedLines(change),
      };
      sample.push({ blind, ...classOf(change, changes) });
    }
  }
  const path = inCache(`class-sample-${seed}.jsonl`);
  const write = (to: string, lines: object[]): void =>
    writeFileSync(to, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  write(
    path,
    sample.map(({ blind }, id) => ({ id, label: '', ...blind })),
  );
  write(
    answersFor(seed),
    sample.map(({ blind: _, ...answer }) => answer),
  );
  return [{ name: 'Drawn, to be labelled', measured: `${sample.length}, in ${path}` }];
}

const answersFor = (seed = '1'): string => inCache(`class-sample-${seed}.answers.jsonl`);

function score(path: string): Figure[] {
  const answers = readLines<{ class: ChangeClass }>(answersFor(process.env.SEED));
  const pairs = readLines<{ id: number; label: string }>(path).map(({ id, label }) => {
    const labels = label.split('|') as ChangeClass[];
    if (!answers[id] || !labels.every((one) => CLASSES.includes(one)))
      throw new Error(`Article ${id} of ${path} needs one of: ${CLASSES.join(', ')}`);
    return { labels, given: answers[id].class };
  });
  const real = pairs.filter(({ labels }) => !labels.includes('knock_on'));
  const hidden = real.filter(({ given }) => given === 'knock_on').length;
  return [
    shareFigure(
      'Class right',
      pairs.map(({ labels, given }) => labels.includes(given)),
      0.9,
    ),
    {
      name: 'Real changes classed as knock-on',
      measured: `${hidden} of ${real.length}`,
      target: { text: 'at most 1%', met: hidden <= real.length / 100 },
    },
  ];
}

export default {
  title: 'A blind sample of change classes',
  method:
    `${ARTICLES} articles that pending amendments change, at most ${PER_AMENDMENT} of each, drawn by SEED. The product's classes ` +
    `go to a file apart. A reviewer fills in each \`label\` with one of ${CLASSES.join(', ')}, or with several joined by | ` +
    'where an article has changes of each. With LABELS=file and the same SEED, that file is scored. STORE names a store to draw from. ' +
    'The labels in class-sample/ are model-labelled. Once the rules change, a blind figure needs a new SEED.',
  run: async () => (process.env.LABELS ? score(process.env.LABELS) : draw()),
} satisfies Suite;
