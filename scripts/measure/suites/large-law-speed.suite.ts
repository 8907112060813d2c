import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { toKanji } from '../../../src/law/numerals.ts';
import { article, item, law, p, sub } from '../../../test/fixtures/builder.ts';
import { corpusClock } from '../../../test/shared.ts';
import { bulkZip, type Law, startStandIn } from '../../../test/stand-in/index.ts';
import { toXml } from '../../../test/stand-in/xml.ts';
import {
  builtBin,
  isolated,
  scratchFolder,
  startHouki,
  succeed,
  type Variables,
} from '../../../test/support/servers.ts';
import { memoryOf } from '../memory.ts';
import { megabytes, ms, timed, times } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';

const ID = '430AC0000000950';
const BYTES = 16e6;
const MAX_GROWTH = 12;

export default {
  title: 'A very large law',
  method:
    'A made-up law of 16 MB of XML, the size of 所得税法, and one of 160 MB. A new server reads the last article through the stand-in, and after `--import`; the text is checked. Memory is the peak of the server. The refusals are of a reply over 256 MiB and of a law 1,000 elements deep.',
  async run() {
    const usual = await measure(BYTES);
    const tenfold = await measure(10 * BYTES);
    const growth = (name: string, key: keyof typeof usual, unit: (value: number) => string): Figure => ({
      name,
      measured: `${unit(usual[key])}, then ${unit(tenfold[key])}: ${times(tenfold[key] / usual[key])}`,
      target: { text: `linear (at most ${MAX_GROWTH}×)`, met: tenfold[key] <= MAX_GROWTH * usual[key] },
    });
    return [
      growth('First read from e-Gov', 'fetched', ms),
      growth('Memory for it', 'memory', megabytes),
      growth('Import', 'imported', ms),
      growth('First read from the store', 'stored', ms),
      ...(await refusals()),
    ];
  },
} satisfies Suite;

const sentence = (number: number): string =>
  `見本${number}番の保管者は、前条の規定により、その見本を${toKanji((number % 9000) + 1)}日間、丁寧に保管しなければならない。`;
const numOf = (number: number): string => `${(number >> 6) + 1}_${(number % 64) + 2}`;

function articleXml(number: number): string {
  const items = [1, 2, 3].map((at) => item(at, sentence(number + at), sub('イ', sentence(number * at))));
  return toXml(article(numOf(number), '保管', p(sentence(number), ...items), sentence(number + 7)));
}

/** A law whose main provision is `main`, which is too large to pass through the fixture builder as a tree. */
async function lawWith(main: string): Promise<Law> {
  const frame = law({ id: ID, title: '見本大法', body: ['本文'] });
  const xml =
    (await frame.revisions[0]?.xml())?.replace(/(?<=<MainProvision>).*(?=<\/MainProvision>)/s, () => main) ?? '';
  return { ...frame, revisions: frame.revisions.map((revision) => ({ ...revision, xml: async () => xml })) };
}

async function measure(bytes: number) {
  const count = Math.ceil(bytes / Buffer.byteLength(articleXml(5000)));
  const large = await lawWith(Array.from({ length: count }, (_, number) => articleXml(number)).join(''));
  const standIn = await startStandIn({ laws: [large], now: corpusClock });
  // The stand-in prepares its reply once, which is not the client's time.
  await (await fetch(`${standIn.origin}/api/2/law_data/${ID}`)).body?.cancel();
  const { elapsed: fetched, memory } = await readLast({ HOUKI_EGOV_BASE_URL: standIn.origin }, count - 1);
  await standIn.close();

  const zip = join(scratchFolder(), 'large.zip');
  writeFileSync(zip, await bulkZip([large], '2026-03-01'));
  const env = isolated();
  const imported = await timed(() =>
    execFileSync(process.execPath, [builtBin(), '--import', zip], { env, stdio: 'pipe' }),
  );
  return { fetched, memory, imported, stored: (await readLast(env, count - 1)).elapsed };
}

async function readLast(variables: Variables, number: number): Promise<{ elapsed: number; memory: number }> {
  const client = await startHouki(variables);
  const started = performance.now();
  const reply = await succeed(client, { name: 'get_law', arguments: { law_name: ID, article: numOf(number) } });
  const elapsed = performance.now() - started;
  const memory = memoryOf((client.transport as StdioClientTransport).pid ?? 0).peak;
  await client.close();
  if (!String(reply.structuredContent?.markdown).includes(`**第2項**\n${sentence(number + 7)}`))
    throw new Error('The text is wrong');
  return { elapsed, memory };
}

async function refusals(): Promise<Figure[]> {
  const standIn = await startStandIn({ laws: [law({ id: ID, title: '見本大法', body: ['本文'] })], now: corpusClock });
  const client = await startHouki({ HOUKI_EGOV_BASE_URL: standIn.origin });
  const deep = `${'{"tag":"Law","attr":{},"children":['.repeat(1000)}${']}'.repeat(1000)}`;
  const figures: Figure[] = [];
  for (const [name, fault, expected] of [
    ['size', { size: 300e6 }, 'FILE_TOO_LARGE'],
    ['nesting', { patch: { law_full_text: JSON.parse(deep) } }, 'nesting'],
  ] as const) {
    standIn.setFaults([fault]);
    let text = '';
    const elapsed = await timed(async () => {
      text = JSON.stringify(
        (await client.callTool({ name: 'get_law', arguments: { law_name: ID, article: 1 } })).content,
      );
    });
    figures.push({
      name: `Refusal past the limit of ${name}`,
      measured: ms(elapsed),
      target: { text: 'a clear error within 1 s', met: elapsed < 1000 && text.includes(expected) },
    });
  }
  await Promise.all([client.close(), standIn.close()]);
  return figures;
}
