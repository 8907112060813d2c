import { expect, test } from 'vitest';
import { thicken, withExcepted } from '../../../src/features/research/selection.ts';

const quote = (article, paragraph, value) => ({
  law: { id: 'law' },
  place: { unit: { index: article }, paragraph },
  lines: new Map([[0, '規定。'.repeat(article === 2 ? 5 : 50)]]),
  value,
});

test('SPEC-EGOV-RESEARCH-QUESTION-124 a short rule that is needed outlasts a long entry that is not', () => {
  const [first, rule, another] = [quote(1, 1, 1), quote(2, 1, 0.8), quote(1, 2, 0.1)];
  const chosen = [first, rule, quote(3, 1, 0.4), quote(3, 2, 0.3)];
  const spare = [quote(4, 1, 0.2), another];
  const step = () => {
    thicken(chosen, spare, (one) => one);
    return chosen;
  };
  expect(step()).toEqual([first, rule]);
  expect(step()).toEqual([first, rule, another]);
  expect(step()).toEqual([first, another]);
});

test('SPEC-EGOV-RESEARCH-QUESTION-123 the paragraph that an exception sets aside is worth as much as it', () => {
  const exception = { ...quote(1, 3, 0.7), lines: new Map([[0, '前項の規定にかかわらず、届出を要しない。']]) };
  const quotes = withExcepted([quote(1, 1, 0.1), quote(1, 2, 0.1), exception, quote(3, 2, 0.1)]);
  expect(quotes.map(({ value }) => value)).toEqual([0.1, 0.7, 0.7, 0.1]);
});
