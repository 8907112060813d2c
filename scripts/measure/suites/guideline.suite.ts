import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { inCache } from '../../../test/support/project.ts';
import { seeded } from '../../../test/support/random.ts';
import { audit } from '../auditing.ts';
import { share } from '../statistics.ts';
import type { Suite } from '../suite.ts';
import { atLeast, describeEntry, isFinding, libraryWithHistory, textOfFile, under } from './documents/real.ts';

const FILE = 'ppc-offshore-guideline.html';
const LABELS = new URL(`documents/guideline-labels-${process.env.SEED ?? 1}.tsv`, import.meta.url);
const ARTICLE = /第 ?[0-9０-９]+ ?条/g;
const SAMPLE = 100;

export default {
  title: 'A guideline with a legend',
  method:
    'The guideline on transfers abroad (出典：個人情報保護委員会), checked offline with no date. A seeded sample of 100 is ' +
    'drawn from every 第N条 in its text, by a pattern that shares no code with the grammar, and written without the ' +
    'product’s answers to .cache/guideline-sample.tsv. The labels are model-labelled: in ' +
    'documents/guideline-labels-SEED.tsv, the number of each 第N条 and the title of its law, or `-` for a former or foreign ' +
    'text, which is right if it is tied to no law. The corpus lacks the 施行規則, so an entry that names it as the law it ' +
    'could not read is tied to it, and counts as unread. Every doubt counts as false. The reading was corrected on this file and on the sample of SEED=2.',
  async run() {
    const text = await textOfFile(FILE);
    const { citations, coverage, laws } = await audit(await libraryWithHistory(), text);
    const places = [...text.matchAll(ARTICLE)].map(({ index }, number) => ({ number, index }));
    const sample = seeded('guideline')
      .sample(places, SAMPLE)
      .sort((a, b) => a.number - b.number);
    const words = (from: number, to: number): string => text.slice(Math.max(0, from), to).replace(/\s+/g, ' ');
    const rows = sample.map(
      ({ number, index }) => `${number}\t${words(index - 120, index)}▶${words(index, index + 40)}\n`,
    );
    writeFileSync(inCache('guideline-sample.tsv'), rows.join(''));

    const lines = existsSync(LABELS) ? readFileSync(LABELS, 'utf8').trim().split('\n') : [];
    const labels = new Map(lines.map((line) => line.split('\t')).map(([number, law]) => [Number(number), law]));
    const lawAt = (index: number): string => {
      const { law_id, cause, reason = '' } = citations.find(({ start, end }) => start <= index && index < end) ?? {};
      const unread = cause === 'unknown_law' ? /「(.+?)」/.exec(reason)?.[1] : undefined;
      return laws.find((law) => law.law_id === law_id)?.title ?? unread ?? '-';
    };
    const wrong = sample.filter(({ number, index }) => labels.get(number) !== lawAt(index));
    const flagged = citations.filter((entry) => isFinding(entry) || entry.status === 'ambiguous');
    return [
      labels.size > 0
        ? atLeast('Tied to the right law', SAMPLE - wrong.length, SAMPLE, 95)
        : { name: 'Tied to the right law', measured: 'no labels for this seed' },
      { name: 'Statute citations unread', measured: share(coverage.unread, coverage.statute) },
      under('Findings and doubts', flagged.length, coverage.statute, 2),
      ...flagged.map((entry) => describeEntry(FILE, text, entry)),
      ...(labels.size > 0 ? wrong : []).map(({ number, index }) => ({
        name: `Wrong, ${number}: ${words(index - 20, index + 20)}`,
        measured: lawAt(index),
      })),
    ];
  },
} satisfies Suite;
