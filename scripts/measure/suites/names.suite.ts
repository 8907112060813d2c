import { parseLawNumber } from '../../../src/law/identifiers.ts';
import { type Call, ownCall } from '../../../src/runtime/call.ts';
import { createLawSource } from '../../../src/source/law-source.ts';
import { type LawRef, lookUpLaw } from '../../../src/source/names/resolve.ts';
import { listRevisions } from '../../../src/source/revisions.ts';
import { corpusClock } from '../../../test/shared.ts';
import { lawsInZips, startStandIn } from '../../../test/stand-in/index.ts';
import { corpusPath } from '../../../test/support/corpus.ts';
import { corpusListing, type Listed } from '../../../test/support/corpus-listing.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { isolated, type Variables } from '../../../test/support/servers.ts';
import { share } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

interface Case {
  name: string;
  id: string;
}

export default {
  title: 'Every law resolves by its names',
  method:
    "The names come from the CSV of all_xml.zip: each law's id, its number, that number in Arabic numerals, and the title of " +
    'each of its revisions. Each goes through the resolver twice: offline on a store of that zip, and with no store ' +
    'against the stand-in for e-Gov. A name passes when it gives its own law, or, if the CSV gives it to several laws or ' +
    'it is also the name inside another title, candidates that include it. An id must also lead to the right law number.',
  async run() {
    const laws = await corpusListing('all_xml');
    const fromStore = await prove('store', laws, { HOUKI_EGOV_DB_PATH: await corpusStore(['all_xml']) });
    const standIn = await startStandIn({ laws: await lawsInZips([corpusPath('all_xml')]), now: corpusClock });
    try {
      return [...fromStore, ...(await prove('e-Gov', laws, { HOUKI_EGOV_BASE_URL: standIn.origin }))];
    } finally {
      await standIn.close();
    }
  },
} satisfies Suite;

async function prove(source: string, laws: Listed[], variables: Variables): Promise<Figure[]> {
  const lawSource = createLawSource({ env: isolated(variables), now: corpusClock, timing: { pace: undefined } });
  const call = ownCall({ lawSource }, 'get_law', {});
  const numbers = new Map(laws.map(({ id, num }) => [id, num]));
  const figures: Figure[] = [];
  for (const [form, cases] of Object.entries(casesOf(laws))) {
    let [itself, shared] = [0, 0];
    const failed: string[] = [];
    for (const { name, id } of cases) {
      const lookup = await lookUpLaw(call, name);
      const isShared = () => cases.some((other) => other.id !== id && other.name.includes(name.replace(/\s?抄$/, '')));
      if (lookup.kind === 'found' && lookup.law.id === id && (await numberOf(call, lookup.law)) === numbers.get(id))
        itself++;
      else if (
        lookup.kind === 'candidates' &&
        lookup.reason === 'shared' &&
        isShared() &&
        lookup.candidates.some((law) => law.id === id)
      )
        shared++;
      else failed.push(name);
    }
    const misses = failed.length > 0 ? `; not ${failed.slice(0, 5).join(', ')}` : '';
    figures.push({
      name: `By ${form}, from ${source}`,
      measured: `${share(itself + shared, cases.length)}, ${shared} of them as candidates${misses}`,
      target: { text: 'all', met: failed.length === 0 },
    });
  }
  return figures;
}

/** An id alone is taken on trust until its law is read. */
const numberOf = async (call: Call, law: LawRef): Promise<string> =>
  law.num || (await listRevisions(call, law)).law.num;

function casesOf(laws: Listed[]): Record<string, Case[]> {
  const by = (nameOf: (law: Listed) => string | undefined): Case[] => {
    const cases = laws.map((law) => ({ name: nameOf(law) ?? '', id: law.id })).filter(({ name }) => name);
    return [...new Map(cases.map((one) => [one.id + one.name, one])).values()];
  };
  return {
    title: by(({ title }) => title),
    number: by(({ num }) => num),
    'number in Arabic numerals': by(({ num }) => {
      const parts = parseLawNumber(num);
      return parts && `${parts.era.name}${parts.year}年${parts.kind}第${parts.number}号`;
    }),
    id: by(({ id }) => id),
  };
}
