import { corpusStore } from '../../../test/support/corpus-store.ts';
import { seeded } from '../../../test/support/random.ts';
import { startHouki, succeed } from '../../../test/support/servers.ts';
import { taxRecords } from '../auditing.ts';
import { median, ms, race, timed } from '../statistics.ts';
import { type Figure, ratioFigure, type Suite } from '../suite.ts';

const ROUNDS = [0, 1, 2, 3, 4];
const MAX_TIMES = 12;
const MAX_CHARS = 3_000_000;

export default {
  title: 'Auditing a long document',
  method:
    `\`check_document\` over stdio, offline on a store of all_xml.zip; sizes are of UTF-8, and times are medians of ${ROUNDS.length} ` +
    'turns after one that warms the server. The prose is the tax questions with their citations, in a seeded order, so ' +
    'the longer text also cites more laws and articles. The other two texts are made to be hard.',
  async run() {
    const records = taxRecords();
    const prose = seeded('long document')
      .sample(records, records.length)
      .map(({ question, citations }) => `${question}\n${citations}\n`)
      .join('');
    const texts = {
      prose,
      'nothing but citations': Array.from({ length: 1000 }, (_, at) => `会社法${at + 1}条${1 + (at % 3)}項、`).join(''),
      'brackets and quotes that never close': '民法（「同法第1条（以下「',
    };
    const houki = await startHouki({ HOUKI_EGOV_DB_PATH: await corpusStore(['all_xml']) });
    const request = (text: string) => ({ name: 'check_document', arguments: { text } });
    const time = (text: string) => timed(() => succeed(houki, request(text)));

    const figures: Figure[] = [];
    for (const [name, text] of Object.entries(texts)) {
      const [long, short] = [ofBytes(text, 1_000_000), ofBytes(text, 100_000)];
      const { total } = (await succeed(houki, request(long))).structuredContent ?? {};
      const medians = await race(
        ROUNDS,
        () => time(long),
        () => time(short),
      );
      figures.push(ratioFigure(`1 MB against 100 KB, ${name} (${total} citations)`, medians, MAX_TIMES));
    }

    const longest = prose.repeat(Math.ceil(MAX_CHARS / prose.length)).slice(0, MAX_CHARS);
    const accepted = await time(longest);
    const refusals: number[] = [];
    for (const _ of ROUNDS) {
      const started = performance.now();
      const { isError } = await houki.callTool(request(`${longest}。`));
      refusals.push(isError ? performance.now() - started : Number.POSITIVE_INFINITY);
    }
    await houki.close();
    return [
      ...figures,
      { name: 'The longest text accepted, 3,000,000 characters', measured: ms(accepted) },
      ratioFigure('Refusing one character more, against that', [median(refusals), accepted], 0.2),
    ];
  },
} satisfies Suite;

const ofBytes = (text: string, bytes: number): string => Buffer.alloc(bytes, text).toString();
