import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { startFloor, startHouki, succeed, type ToolCall } from '../../../test/support/servers.ts';
import { ms, race, timed, times } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const ROUNDS = 101;

const CALLS: ToolCall[] = [
  { name: 'resolve_abbreviation', arguments: { abbr: '消法' } },
  { name: 'resolve_abbreviation', arguments: { abbr: '労働基凖法' } },
  { name: 'explain_law_type', arguments: { name: '政令' } },
  { name: 'explain_law_type', arguments: { name: '会社法施行規則' } },
  { name: 'search_law', arguments: { keyword: '国旗' } },
  { name: 'search_law', arguments: { keyword: '法' } },
  { name: 'get_related_laws', arguments: { law_name: '保険法' } },
  { name: 'get_related_laws', arguments: { law_name: '国家公務員法' } },
];

export default {
  title: 'The name tools',
  method:
    'Offline on a store of all_xml.zip, over stdio: each tool on a small input and on a large one (a typo, the commonest ' +
    `character, an Act with many orders). The first call of a new process, then the median of ${ROUNDS} repeats taking ` +
    'turns with the floor, a bare SDK server that returns the same reply from memory.',
  async run() {
    const HOUKI_EGOV_DB_PATH = await corpusStore(['all_xml']);
    const figures: Figure[] = [];
    for (const call of CALLS) {
      const houki = await startHouki({ HOUKI_EGOV_DB_PATH });
      const time = (client: Client) => timed(() => succeed(client, call));
      const first = await time(houki);
      const floor = await startFloor([[call, await succeed(houki, call)]]);
      const [ours, theirs] = await race(
        Array(ROUNDS).fill(0),
        () => time(houki),
        () => time(floor),
      );
      await Promise.all([houki.close(), floor.close()]);
      figures.push({
        name: `${call.name} ${Object.values(call.arguments)}`,
        measured: `first ${ms(first)}; then ${ms(ours)}, ${times(ours / theirs)} the floor`,
      });
    }
    return figures;
  },
} satisfies Suite;
