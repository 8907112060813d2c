import { searchCorpus } from '../../../src/features/search/search.ts';
import { foldWidth } from '../../../src/law/fold.ts';
import { complete } from '../../../src/law/steps.ts';
import { type SearchCorpus, storedCorpus } from '../../../src/source/search.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { seeded } from '../../../test/support/random.ts';
import { revisionsInForce } from '../../../test/support/store.ts';
import { holds, SEARCH_CASES } from '../../../test/tools/search/cases.ts';
import { corpusUnits, search, wholeLibrary } from '../searching.ts';
import { share, sum } from '../statistics.ts';
import type { Suite } from '../suite.ts';

const SUBSTRINGS = 500;
const LENGTHS = [1, 2, 2, 3, 3, 4, 5, 6, 8, 12, 20, 40];
/** Every fifth substring starts at a digit, letter or symbol, which prose alone would seldom bring up. */
const UNUSUAL = /[^\p{sc=Han}\p{sc=Hiragana}、。（）「」\s]/gu;

const plain = (text: string): string => foldWidth(text.normalize('NFC')).toLowerCase();

export default {
  title: 'Search hits against a brute-force scan',
  method:
    `${SUBSTRINGS} substrings of 1 to 40 characters are cut by seed from the laws in force in all_xml.zip, with whatever ` +
    'punctuation, digits and spaces they hold, and searched as phrases. Every hit is compared with a scan of each ' +
    "unit's text as parsed afresh from the zip.",
  async run() {
    const lawSource = await wholeLibrary();
    const store = lawSource.store();
    if (!store) throw new Error('The store cannot be opened');
    const inForce = new Set(revisionsInForce(store, CORPUS_DAY).map(({ id }) => id));
    const laws: { revisionId: string; printed: string[][]; texts: string[] }[] = [];
    const random = seeded('search-hits');
    const sources = new Set(random.sample([...inForce].sort(), SUBSTRINGS));
    for await (const { revisionId, units } of corpusUnits((id) => inForce.has(id))) {
      laws.push({
        revisionId,
        printed: sources.has(revisionId) ? units : [],
        texts: units.map((lines) => plain(lines.join('\n'))),
      });
    }

    const lines = laws.flatMap(({ printed }) => printed.flat());
    const substrings = new Set<string>();
    while (substrings.size < SUBSTRINGS) {
      const line = random.pick(lines);
      const starts =
        substrings.size % 5 ? [random.below(line.length || 1)] : [...line.matchAll(UNUSUAL)].map(({ index }) => index);
      const start = starts.length > 0 ? random.pick(starts) : line.length;
      const substring = line.slice(start, start + random.pick(LENGTHS));
      if (substring.trim() && !/["＂“”\n]/.test(substring)) substrings.add(substring);
    }

    const counts: number[] = [];
    const wrong = [...substrings].filter((substring) => {
      const wanted = plain(substring);
      const scanned = laws.flatMap(({ revisionId, texts }) =>
        texts.flatMap((text, unit) => (text.includes(wanted) ? `${revisionId}/${unit}` : [])),
      );
      const { total, best } = complete(
        searchCorpus(lawSource, storedCorpus(lawSource) as SearchCorpus, {
          keyword: `"${substring}"`,
          mode: 'keyword',
          day: CORPUS_DAY,
          count: Infinity,
        }),
      );
      const found = new Set(
        best.flatMap(({ law, unit }) => (unit === undefined ? [] : `${law.revision.revisionId}/${unit}`)),
      );
      const byName = best.filter(({ unit }) => unit === undefined).length;
      counts.push(scanned.length);
      return (
        total - byName !== scanned.length || found.size !== scanned.length || !scanned.every((hit) => found.has(hit))
      );
    });
    let ranked = 0;
    for (const wanted of SEARCH_CASES)
      ranked += Number(holds(wanted, (await search(lawSource, wanted.keyword)).hits ?? []));
    return [
      {
        name: 'Substrings whose hits and total equal the scan’s',
        measured:
          share(SUBSTRINGS - wrong.length, SUBSTRINGS) +
          wrong
            .slice(0, 5)
            .map((one) => ` \`${one}\``)
            .join(''),
        target: { text: 'all', met: wrong.length === 0 },
      },
      { name: 'Hits compared', measured: sum(counts).toLocaleString('en') },
      {
        name: `The expected article near the top, for ${SEARCH_CASES.map(({ keyword }) => keyword).join(', ')}`,
        measured: share(ranked, SEARCH_CASES.length),
        target: { text: 'all', met: ranked === SEARCH_CASES.length },
      },
    ];
  },
} satisfies Suite;
