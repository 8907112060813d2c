import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { mayOverride } from '../../../src/citations/relations/prefilter.ts';
import { reaches } from '../../../src/citations/relations/reach.ts';
import { textOf } from '../../../src/law/tree.ts';
import { linksTo } from '../../../src/source/links.ts';
import { openLaw } from '../../../src/source/read.ts';
import { CORPUS_DAY, hasShared } from '../../shared.ts';
import { lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath, lawsBySize } from '../../support/corpus.ts';
import { corpusStore } from '../../support/corpus-store.ts';

describe.skipIf(!hasShared)('a law’s own overriding rules', () => {
  let online: Awaited<ReturnType<typeof connect>>;
  let stored: typeof online;
  beforeAll(async () => {
    stored = await connect({ env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: await corpusStore(['small']) } });
    online = await connect({});
    for (const law of await lawsInZips([corpusPath('small')])) online.world.standIn.put(law);
  }, 600_000);
  afterAll(() => Promise.all([online?.close(), stored?.close()]));

  /** The rules on each unit, before any is ranked, merged or cut. */
  async function ownRules({ lawSource }, lawId) {
    const call = { lawSource, tool: 'get_law', args: {}, signal: new AbortController().signal };
    const law = await openLaw(call, lawId);
    const [rules, lost] = [[], []];
    const kept = (citing, cited) => mayOverride(citing, textOf(law.statute.node(citing)), cited);
    let count = 0;
    const { units } = law.statute;
    // The first lookup in a fetched law goes through the prefilter, so it is made on an article.
    const articles = units.filter(({ num, provision }) => num && !provision);
    for (const unit of [articles[articles.length >> 2] ?? [], units].flat()) {
      const ofUnit = [];
      for (const { own, link } of await linksTo(call, law, { unit, day: CORPUS_DAY, overridingOnly: true })) {
        if (!own || !reaches(link.target, unit)) continue;
        const { effect } = link.override;
        const [citing, cited] = [`${link.unit}/${link.passage}/${link.start}-${link.end}`, link.target];
        if (articles.includes(unit) && !unit.num.includes(':') && !kept(units[link.unit], unit)) lost.push(citing);
        ofUnit.push([cited.paragraph, cited.item, citing, link.relation, effect].join(' '));
      }
      rules.push([unit.index, ...new Set(ofUnit.sort())].join('\n'));
      count += ofUnit.length;
    }
    return { source: law.source, revision: law.revision.id, rules, lost, count };
  }

  it('are the same with a store and without, for every unit of small.zip', { timeout: 600_000 }, async () => {
    let count = 0;
    for (const lawId of await lawsBySize('small')) {
      const [fetched, fromStore] = [await ownRules(online, lawId), await ownRules(stored, lawId)];
      expect([fetched.source, fromStore.source]).toEqual(['egov', 'store']);
      expect.soft(fetched.rules, `${fetched.revision} ${fromStore.revision}`).toEqual(fromStore.rules);
      expect.soft(fetched.lost, `the prefilter loses rules of ${lawId}`).toEqual([]);
      count += fetched.count;
    }
    expect(count).toBeGreaterThan(5000);
  });
});
