import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { groupBy } from '../../../src/collections.ts';
import { findAsWritten, parsePlace } from '../../../src/features/editorial/entry.ts';
import { readSpecialRules } from '../../../src/features/editorial/special-rules.ts';
import { isCalendarDay } from '../../../src/law/dates.ts';
import { statuteOf } from '../../../src/law/statute.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { CORPUS_DAY, hasShared } from '../../shared.ts';
import { corpusRevisions } from '../../support/corpus.ts';
import { inProject } from '../../support/project.ts';

const rules = readSpecialRules();
const entries = rules.flatMap(({ lawId, read, ruleLawId, rule }) => [
  { lawId, ...read },
  { lawId: ruleLawId, ...rule },
]);

describe('data/special-rules', () => {
  it('has readable places, real days in order, and an effect in every row', () => {
    expect(rules.length).toBeGreaterThan(1000);
    for (const { place } of entries) expect(() => parsePlace(place)).not.toThrow();
    const faulty = rules.filter(
      ({ from, until, effect }) =>
        !effect || [from, until].some((day) => day && !isCalendarDay(day)) || (until && until < from),
    );
    expect(faulty).toEqual([]);
  });

  it('names only laws whose titles are known without a store', () => {
    const listed = readFileSync(inProject('data/laws/usage.tsv'), 'utf8');
    expect([...new Set(rules.map(({ ruleLawId }) => ruleLawId))].filter((id) => !listed.includes(id))).toEqual([]);
  });

  it.skipIf(!hasShared)('has every phrase at its place in the text of its day', { timeout: 600_000 }, async () => {
    const missing = groupBy(entries, ({ lawId }) => lawId);
    const day = CORPUS_DAY.replaceAll('-', '');
    // A row on a rule that is yet to commence is found only in a pending text.
    for (const isPending of [false, true]) {
      const wanted = (id) => missing.get(id.slice(0, 15))?.length > 0 && id.slice(16, 24) > day === isPending;
      for (const zip of ['all_xml', 'big-tax']) {
        for await (const { revisionId, xml } of corpusRevisions(zip, wanted)) {
          const [lawId, statute] = [revisionId.slice(0, 15), statuteOf(parseXml(xml))];
          missing.set(
            lawId,
            missing.get(lawId).filter((entry) => !findAsWritten(statute, entry)),
          );
        }
      }
    }
    expect([...missing.values()].flat()).toEqual([]);
  });
});
