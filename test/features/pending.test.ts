import { describe, expect, test } from 'vitest';
import { isRepealedBy, pendingOf } from '../../src/features/calendar/pending.ts';

const historyOf = (days, date) => ({
  law: { id: 'L' },
  revisions: days.map((day) => ({ law_revision_id: day, law_title: '架空法', amendment_enforcement_date: day })),
  repeal: { date },
});
const ahead = (history, until) =>
  pendingOf(history, { at: '2026-03-01', until }).map(({ day, revision }) => [day, revision.repeal_status]);

describe('SPEC-EGOV-GET-UPCOMING-CHANGES-114 a repeal with no revision', () => {
  test('comes after the amendments before it, within the span', () => {
    const history = historyOf(['2026-10-01', '2020-04-01'], '2028-04-01');
    expect(ahead(history)).toEqual([
      ['2026-10-01', undefined],
      ['2028-04-01', 'Repeal'],
    ]);
    expect(ahead(history, '2027-01-01')).toHaveLength(1);
    expect(isRepealedBy(history, '2028-03-31')).toBe(false);
    expect(isRepealedBy(history, '2028-04-01')).toBe(true);
  });

  test('is listed once where a text has its day', () => {
    expect(ahead(historyOf(['2028-04-01', '2020-04-01'], '2028-04-01'))).toEqual([['2028-04-01', 'Repeal']]);
  });

  test('and no day has already happened', () => {
    expect(isRepealedBy(historyOf(['2020-04-01'], undefined), '2026-03-01')).toBe(true);
  });
});
