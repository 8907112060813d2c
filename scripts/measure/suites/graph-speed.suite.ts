import { baseNumber } from '../../../src/citations/relations/reach.ts';
import { revisionOn } from '../../../src/store/history.ts';
import { citingLawsByArticle } from '../../../src/store/search/catalog.ts';
import { citingLaws } from '../../../src/store/search/listing.ts';
import { openStore } from '../../../src/store/store.ts';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { startHouki, succeed, type ToolCall } from '../../../test/support/servers.ts';
import { megabytes, ms, race, timed } from '../statistics.ts';
import { type Figure, ratioFigure, type Suite } from '../suite.ts';

const SEARCHES = [
  '相殺',
  '不法行為',
  '解雇 予告',
  '個人情報',
  '損害賠償',
  '仕入税額',
  '取締役 責任',
  '時効',
  '相続放棄',
  '届出',
];
const ROUNDS = 25;
const ARTICLES = 3;
/** The store counts an article together with its branches, so more are tried than timed. */
const CANDIDATES = 12;

export default {
  title: 'Reverse lookup',
  method:
    `Offline on a store of all_xml.zip, over stdio: \`get_citing_provisions\` for the ${ARTICLES} articles that the most ` +
    `provisions cite, taking turns with \`search_fulltext\` for ${SEARCHES.length} everyday terms, ${ROUNDS} rounds each; medians. ` +
    'Arguments differ by trailing spaces, so no reply comes from the cache of replies.',
  async run() {
    const HOUKI_EGOV_DB_PATH = await corpusStore(['all_xml']);
    const { candidates, bytes } = survey(HOUKI_EGOV_DB_PATH);
    const mostCited = await mostCitedOf(candidates, HOUKI_EGOV_DB_PATH);
    const houki = await startHouki({ HOUKI_EGOV_DB_PATH });
    const time = (call: ToolCall) => timed(() => succeed(houki, call));
    const figures: Figure[] = [];
    for (const [rank, { lawId, article }] of mostCited.entries()) {
      const lookup = (turn: number): ToolCall => ({
        name: 'get_citing_provisions',
        arguments: { law_name: lawId + ' '.repeat(turn), article },
      });
      const search = (turn: number): ToolCall => ({
        name: 'search_fulltext',
        arguments: {
          keyword: SEARCHES[turn % SEARCHES.length] + ' '.repeat(rank * ROUNDS + Math.floor(turn / SEARCHES.length)),
        },
      });
      const turns = Array.from({ length: SEARCHES.length * ROUNDS }, (_, turn) => turn);
      const first = await time(lookup(turns.length));
      const medians = await race(
        turns,
        (turn) => time(lookup(turn)),
        (turn) => time(search(turn)),
      );
      const { target, total } = (await succeed(houki, lookup(0))).structuredContent ?? {};
      figures.push(ratioFigure(`${target}, cited by ${total} provisions (first call ${ms(first)})`, medians));
    }
    await houki.close();
    return [...figures, { name: 'Size of the graph', measured: megabytes(bytes) }];
  },
} satisfies Suite;

type Article = { lawId: string; article: string };

async function mostCitedOf(candidates: Article[], HOUKI_EGOV_DB_PATH: string): Promise<Article[]> {
  const houki = await startHouki({ HOUKI_EGOV_DB_PATH });
  const counted = [];
  for (const { lawId, article } of candidates) {
    const reply = await houki.callTool({ name: 'get_citing_provisions', arguments: { law_name: lawId, article } });
    counted.push({ lawId, article, total: (reply.structuredContent as { total: number } | undefined)?.total ?? 0 });
  }
  await houki.close();
  return counted.sort((a, b) => b.total - a.total).slice(0, ARTICLES);
}

function survey(path: string): { candidates: Article[]; bytes: number } {
  const store = openStore(path);
  if (typeof store === 'string') throw new Error(`The store is ${store}`);
  const candidates = [...citingLaws(store.sql).keys()]
    .flatMap((lawId) => [...citingLawsByArticle(store, lawId)].map(([article, laws]) => ({ lawId, article, laws })))
    .sort((a, b) => b.laws - a.laws)
    .slice(0, CANDIDATES)
    .flatMap(({ lawId, article }) => {
      const revision = revisionOn(store.revisionsOf(lawId), CORPUS_DAY);
      const units = revision ? store.statute(revision).units : [];
      return units.flatMap(({ provision, num }) =>
        !provision && baseNumber(num) === article ? { lawId, article: num } : [],
      );
    });
  const query =
    "SELECT total(pgsize) FROM dbstat WHERE aggregate = 1 AND name IN (SELECT name FROM sqlite_schema WHERE tbl_name GLOB 'graph_*')";
  const bytes = store.sql<number>(query).pluck().get() ?? 0;
  store.close();
  return { candidates, bytes };
}
