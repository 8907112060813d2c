import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { corpusRevisions } from '../../../test/support/corpus.ts';
import {
  scratchFolder,
  spawnStandIn,
  startFloor,
  startHouki,
  succeed,
  type ToolCall,
} from '../../../test/support/servers.ts';
import { race, timed } from '../statistics.ts';
import { type Figure, ratioFigure, type Suite } from '../suite.ts';

interface Subject {
  law: string;
  src: string;
  bytes: number;
}

const [WARM_UPS, REPEATS, SAVES] = [1500, 500, 15];

export default {
  title: 'Figures, forms and law files',
  method:
    'The smallest and the largest law of small.zip that have a figure, served by the stand-in. Repeat calls take turns with the floor, ' +
    'a bare SDK server that returns the same replies from memory. A save takes turns with a bare fetch and writeFile of the same URL, ' +
    'which has no MCP round trip, checksum or comparison with the file already there. Medians.',
  async run() {
    const subjects = await illustratedLaws();
    const standIn = await spawnStandIn(['small']);
    const houki = await startHouki({ HOUKI_EGOV_BASE_URL: standIn.origin });
    try {
      const figures: Figure[] = [];
      for (const subject of [...subjects.slice(0, 1), ...subjects.slice(-1)])
        figures.push(...(await measure(houki, subject)));
      return figures;
    } finally {
      await houki.close();
      standIn.stop();
    }
  },
} satisfies Suite;

/** Smallest first. */
async function illustratedLaws(): Promise<Subject[]> {
  const laws = new Map<string, Subject>();
  for await (const { revisionId, xml } of corpusRevisions('small', (id) => !laws.has(id.slice(0, 15)))) {
    const law = revisionId.slice(0, 15);
    laws.set(law, { law, src: /<Fig src="([^"]+)"/.exec(xml)?.[1] ?? '', bytes: Buffer.byteLength(xml) });
  }
  return [...laws.values()].filter(({ src }) => src).sort((a, b) => a.bytes - b.bytes);
}

async function measure(houki: Client, { law: law_name, src, bytes }: Subject): Promise<Figure[]> {
  const size = `${Math.round(bytes / 1000).toLocaleString('en')} kB law`;
  const lawFile = { name: 'get_law_file', arguments: { law_name, file_type: 'xml' } };
  const calls: ToolCall[] = [
    { name: 'list_attachments', arguments: { law_name } },
    { name: 'get_attachment', arguments: { law_name, src } },
    lawFile,
  ];
  const replies: [ToolCall, CallToolResult][] = [];
  for (const call of calls) replies.push([call, await succeed(houki, call)]);

  const figures: Figure[] = [];
  const floor = await startFloor(replies);
  const on = (client: Client) => (call: ToolCall) => timed(() => succeed(client, call));
  for (const call of calls) {
    await race(Array(WARM_UPS).fill(call), on(houki), on(floor));
    figures.push(
      ratioFigure(`Repeat \`${call.name}\`, ${size}`, await race(Array(REPEATS).fill(call), on(houki), on(floor))),
    );
  }
  await floor.close();

  const url = String((await succeed(houki, lawFile)).structuredContent?.url);
  const path = join(scratchFolder(), 'bare.xml');
  const bare = () => timed(async () => writeFile(path, Buffer.from(await (await fetch(url)).arrayBuffer())));
  const saves = await race(
    Array(SAVES).fill({ ...lawFile, arguments: { ...lawFile.arguments, save: true } }),
    on(houki),
    bare,
  );
  return [...figures, ratioFigure(`Save with \`get_law_file\`, ${size}`, saves)];
}
