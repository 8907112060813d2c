import { describe, expect, it } from 'vitest';
import { readerOf } from '../../../src/citations/reader.ts';
import { mayCite } from '../../../src/citations/relations/candidates.ts';
import { linkerOf } from '../../../src/citations/relations/links.ts';
import { reaches } from '../../../src/citations/relations/reach.ts';
import { overridingSentencesOf, sentencesOf } from '../../../src/citations/relations/sentences.ts';
import { statuteOf } from '../../../src/law/statute.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { hasShared } from '../../shared.ts';
import { corpusRevisions } from '../../support/corpus.ts';

describe.skipIf(!hasShared)('the prefilter', () => {
  it.each(['322AC0000000049', '129AC0000000089', '417AC0000000086', '363AC0000000108', '325AC0000000201'])(
    'keeps every unit of %s that a full reading links to an article',
    { timeout: 120_000 },
    async (lawId) => {
      const { value } = await corpusRevisions('small', (id) => id.startsWith(lawId)).next();
      const statute = statuteOf(parseXml(value.xml));
      const link = linkerOf(statute, readerOf(statute));
      const links = statute.units
        .flatMap((unit) => link(unit))
        .filter(({ target }) => target.law.kind === 'self' && !target.provision);
      const missed = [];
      expect(links.length).toBeGreaterThan(300);
      for (const cited of statute.units.filter(({ num, provision, index }) => num && !provision && index % 2 === 0)) {
        const [any, overriding] = [mayCite(cited, true, false), mayCite(cited, true, true)];
        for (const { unit, force, target } of links) {
          if (unit === cited.index || !reaches(target, cited)) continue;
          const citing = statute.units[unit];
          const node = statute.node(citing);
          if (!any(citing, sentencesOf(node)) || (force && !overriding(citing, overridingSentencesOf(node))))
            missed.push(`${cited.num} from ${citing.provision}/${citing.num || citing.kind}`);
        }
      }
      expect(missed.slice(0, 10)).toEqual([]);
    },
  );
});
