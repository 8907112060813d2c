import { describe, expect, it, onTestFinished } from 'vitest';
import { hasShared } from '../../shared.ts';
import { lawFromXml, recording } from '../../stand-in/recorded.ts';
import { connect } from '../../support/connect.ts';
import { corpusRevisions } from '../../support/corpus.ts';

async function start() {
  const server = await connect();
  onTestFinished(server.close);
  return server;
}

describe.skipIf(!hasShared)('real laws', () => {
  it('lists the figures of 国旗及び国歌に関する法律 as e-Gov was seen to', async () => {
    const revision = '411AC0000000127_19990813_000000000000000';
    const { call, world } = await start();
    world.standIn.put(lawFromXml(revision, recording(`law_xml.${revision}.xml`)));
    expect((await call('list_attachments', { law_name: '国旗及び国歌に関する法律' })).body.attachments).toMatchObject([
      {
        src: './pict/H11HO127-001.jpg',
        location: { tag: 'AppdxNote', title: '別記第一', related_article: '（第一条関係）' },
      },
      {
        src: './pict/H11HO127-002.jpg',
        location: { tag: 'AppdxNote', title: '別記第二', related_article: '（第二条関係）' },
      },
    ]);
  });

  it('places every figure of small.zip, and finds each by the heading that it is listed under', async () => {
    const { call, world } = await start();
    const seen = new Set<string>();
    let figures = 0;
    for await (const { revisionId, xml } of corpusRevisions('small', (id) => !seen.has(id.slice(0, 15)))) {
      const law_name = revisionId.slice(0, 15);
      seen.add(law_name);
      const sources = new Set([...xml.matchAll(/<Fig src="([^"]+)"/g)].map(([, src]) => src));
      if (sources.size === 0) continue;
      world.standIn.put(lawFromXml(revisionId, xml));
      const listed = [];
      for (let offset = 0; offset !== undefined; ) {
        const { body } = await call('list_attachments', { law_name, offset });
        listed.push(...body.attachments);
        offset = body.next_offset;
      }
      expect(listed.map(({ src }) => src)).toEqual([...sources]);
      for (const { src, location } of listed) {
        expect(location).not.toBeNull();
        if (!location.title) continue;
        const { body } = await call('list_attachments', { law_name, heading: location.title });
        expect(
          body.attachments.map((file) => file.src),
          location.title,
        ).toContain(src);
      }
      figures += listed.length;
    }
    expect(figures).toBeGreaterThan(10);
  }, 60_000);
});
