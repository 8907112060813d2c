import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WriteRefused } from '../../src/store/import/errors.ts';
import { readListing } from '../../src/store/import/listing.ts';
import { holds } from '../law/arbitraries.ts';
import { hasShared, sharedPath } from '../shared.ts';

const HEADER =
  '法令種別,法令番号,法令名,法令名読み,旧法令名,公布日,改正法令名,改正法令番号,改正法令公布日,施行日,施行日備考,法令ID,本文URL,未施行';
const urlOf = (day) => `https://laws.e-gov.go.jp/law/429AC0000000801/${day}_000000000000000`;
const line = ({ title = '架空法', former = '', day = '20170401', flag = '' }) =>
  ['法律', '', title, '', former, '令和元年五月一日', '', '', '', '', '', '', urlOf(day), flag]
    .map((cell) => `"${cell.replaceAll('"', '""')}"`)
    .join(',');
const read = (...lines) => readListing(Buffer.from([HEADER, ...lines].join('\r\n')));

test('titles survive any quoting, line ending and byte-order mark', () => {
  const title = fc.string({ unit: fc.constantFrom(...'架空法,"\n、'), minLength: 1 });
  const ending = fc.constantFrom('\r\n', '\n', '\r');
  holds(
    fc.property(title, ending, fc.constantFrom('', '\ufeff'), (text, newline, bom) => {
      const csv = bom + [HEADER, line({ title: text, former: '甲法,乙法' }), '', ''].join(newline);
      expect(readListing(Buffer.from(csv))).toMatchObject({
        rows: [
          { title: text, formerTitles: ['甲法', '乙法'], promulgated: '2019-05-01', enforcementDate: '2017-04-01' },
        ],
        unreadable: [],
      });
    }),
  );
});

test('any rows are read, named as unreadable or refused', () => {
  const rows = fc.array(fc.oneof(fc.string({ unit: fc.constantFrom(...'a,"\r○ ') }), fc.constant(line({}))));
  holds(
    fc.property(rows, (lines) => {
      try {
        expect(read(...lines).rows).toMatchObject([{ lawId: '429AC0000000801' }]);
      } catch (error) {
        expect(error).toBeInstanceOf(WriteRefused);
      }
    }),
  );
});

test('a row with a short line or an impossible date is named, and the others are kept', () => {
  const { rows, unreadable } = read('法律,,短い法', line({ title: '暦にない法', day: '20170231' }), line({}));
  expect(rows).toHaveLength(1);
  expect(unreadable).toEqual(['法律,,短い法', '法律,,暦にない法']);
});

test('of two rows for one revision, the one without the flag wins', () => {
  expect(read(line({ flag: '○' })).rows[0].pending).toBe(true);
  expect(read(line({}), line({ flag: '○' })).rows).toMatchObject([{ pending: false }]);
  expect(read(line({ flag: '○' }), line({})).rows).toMatchObject([{ pending: false }]);
});

describe.skipIf(!hasShared)('a CSV recorded from e-Gov', () => {
  test('every row is read', () => {
    const { rows, unreadable } = readListing(readFileSync(sharedPath('egov/recorded/bulk_category_13.csv')));
    expect(unreadable).toEqual([]);
    expect(rows.find(({ lawId }) => lawId === '363AC0000000108')).toMatchObject({
      title: '消費税法',
      promulgated: '1988-12-30',
    });
  });
});
