import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ERAS } from '../../../src/law/dates.ts';
import { nameKey } from '../../../src/law/fold.ts';
import { formatLawNumber, isLawId, parseLawNumber } from '../../../src/law/identifiers.ts';
import { titleNames } from '../../../src/law/titles.ts';
import { allEntries, lookUpName, namesOf } from '../../../src/source/names/dictionary.ts';
import { hasShared, sharedPath } from '../../shared.ts';
import { corpusListing } from '../../support/corpus-listing.ts';

const entries = allEntries();
const named = entries.flatMap((entry) =>
  [...namesOf(entry), ...(entry.topics ?? [])].map((name) => [name, entry.id] as const),
);
const names = named.map(([name]) => name);

it('spells every name as its own key, in characters that are safe in a pattern', () => {
  expect(names.filter((name) => nameKey(name) !== name || !/^[\p{L}、・-]+$/u.test(name))).toEqual([]);
});

it('gives no name and no id to two entries', () => {
  const all = [...names, ...entries.flatMap(({ id }) => id ?? [])];
  expect(all.filter((one, index) => all.indexOf(one) !== index)).toEqual([]);
});

it('has an id that agrees with the law number, or says why it has none', () => {
  for (const { abbr, id, num, status } of entries) {
    expect(id ? isLawId(id) : status !== undefined, abbr).toBe(true);
    if (!id || id === '321CONSTITUTION') continue;
    const number = parseLawNumber(num ?? '');
    expect(number, abbr).toMatchObject({
      era: ERAS[Number(id[0]) - 1],
      year: Number(id.slice(1, 3)),
      number: Number(id.slice(-3)),
    });
    expect(number && formatLawNumber(number)).toBe(num);
  }
});

describe.skipIf(!hasShared)('against the corpus', () => {
  it('has the title and number of each id, and no name that is the title of another law', async () => {
    const laws = await corpusListing('all_xml');
    const listed = entries.filter(({ id }) => laws.some((law) => law.id === id));
    expect(listed.length).toBeGreaterThan(240);
    for (const { id, num, title, becomes } of listed) {
      const revisions = laws.filter((law) => law.id === id);
      expect(revisions.flatMap((law) => titleNames(law.title))).toEqual(
        expect.arrayContaining([title, becomes?.title ?? title]),
      );
      expect(revisions[0]?.num).toBe(num);
    }
    const ids = new Map(named);
    expect(
      laws.filter((law) => titleNames(law.title).some((title) => ids.has(title) && ids.get(title) !== law.id)),
    ).toEqual([]);
  }, 30_000);

  it('knows every name that users of houki-egov-mcp type, under the same short name and id', () => {
    const rows = readFileSync(sharedPath('contract/abbreviations.tsv'), 'utf8').trim().split('\n').slice(1);
    expect(rows).toHaveLength(165);
    for (const [abbr = '', formal = '', id, domain, aliases = ''] of rows.map((row) => row.split('\t'))) {
      for (const name of [abbr, formal, ...aliases.split(' ').filter(Boolean)]) {
        expect(lookUpName(name)?.entry, name).toMatchObject({ abbr, domain, ...(id && { id }) });
      }
    }
  });
});
