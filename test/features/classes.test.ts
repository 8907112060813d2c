import { expect, test } from 'vitest';
import { classOf } from '../../src/features/calendar/classes.ts';
import { changedWords } from '../../src/law/diff/words.ts';

/** A made-up line, reworded, under the line that leads to it. */
function classed(before, after, lead = '') {
  const parent = { kind: 'paragraph', num: '1', label: '', text: lead, children: [] };
  const item = (text) => ({ kind: 'item', num: '1', label: '一', text, children: [], parent });
  const words = changedWords(before, after);
  return classOf({ type: 'reworded', before: item(before), after: item(after), words, children: [] });
}

test('SPEC-EGOV-GET-UPCOMING-CHANGES-112 an exception to a duty, or a condition on an act, is a duty', () => {
  const lead = '設置者は、許可を受けなければならない。ただし、次に掲げる場合は、この限りでない。';
  expect(classed('相続の場合', '相続又は合併の場合', lead).class).toBe('duty');
  const only = (who) => `温室は、${who}の許可を得なければ、譲ることができない。`;
  expect(classed(only('知事'), only('市長')).class).toBe('duty');
  const against = (who) => `譲渡は、登録をしなければ、${who}に対抗することができない。`;
  expect(classed(against('債務者'), against('第三者')).class).toBe('substance');
});

test('SPEC-EGOV-GET-UPCOMING-CHANGES-112 words before nested brackets are no part of their definition', () => {
  const rest = 'の面積（第二条（定義）に規定する面積をいう。）';
  expect(classed(`温室${rest}`, `温室及び倉庫${rest}`).class).toBe('substance');
});

test('SPEC-EGOV-GET-UPCOMING-CHANGES-112 a change of spelling is not the evidence for a duty', () => {
  const { evidence } = classed('知事は、検査を行なわなければならない。', '市長は、検査を行わなければならない。');
  expect(evidence).toBe('「知事」→「市長」');
});
