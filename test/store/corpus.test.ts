import { describe, expect, test } from 'vitest';
import { createEgovClient } from '../../src/egov/client.ts';
import { statuteOf } from '../../src/law/statute.ts';
import { corpusClock, hasShared } from '../shared.ts';
import { lawsInZips, startStandIn } from '../stand-in/index.ts';
import { corpusPath } from '../support/corpus.ts';
import { corpusStore } from '../support/corpus-store.ts';
import { contentsOf, opened } from './contents.ts';

describe.skipIf(!hasShared)('the corpus in a store', () => {
  test('every unit of small.zip is the same from the store as from the stand-in', { timeout: 600_000 }, async () => {
    const store = opened(await corpusStore(['small']));
    const laws = await lawsInZips([corpusPath('small')]);
    const standIn = await startStandIn({ laws, now: corpusClock });
    const egov = createEgovClient({ baseUrl: standIn.origin, concurrency: 1, offline: false });
    const flat = (statute) => ({
      ...{ title: statute.title, lawNum: statute.lawNum, provisions: statute.provisions },
      units: statute.units.map((unit) =>
        JSON.stringify([
          [unit.index, unit.kind, unit.provision, unit.num, unit.title, unit.caption, unit.headings],
          statute.article(unit.provision, unit.num)?.index,
          statute.node(unit),
        ]),
      ),
    });
    try {
      const revisions = laws.flatMap(({ id }) => store.revisionsOf(id));
      expect(revisions).toHaveLength(136);
      for (const revision of revisions) {
        const { value } = await egov.lawData(revision.id, {}, new AbortController().signal);
        expect(flat(store.statute(revision))).toEqual(flat(statuteOf(value.law_full_text)));
      }
    } finally {
      await standIn.close();
    }
  });

  test('SPEC-EGOV-CLI-BULK-DOWNLOAD-103 history.zip and small.zip give one store in either order', {
    timeout: 600_000,
  }, async () => {
    const one = contentsOf(await corpusStore(['small', 'history']));
    expect(one.flatMap(({ revisions }) => revisions)).toHaveLength(136 + 160);
    expect(contentsOf(await corpusStore(['history', 'small']))).toEqual(one);
  });
});
