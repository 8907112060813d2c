import { expect, test } from 'vitest';
import { classOf } from '../../src/features/calendar/classes.ts';
import { compareBlocks, isChanged } from '../../src/law/diff/compare.ts';
import { changedWords } from '../../src/law/diff/words.ts';
import { complete } from '../../src/law/steps.ts';

/** A made-up line, reworded, under the line that leads to it. */
function classed(before, after, lead = '') {
  const parent = { kind: 'paragraph', num: '1', label: '', text: lead, children: [] };
  const item = (text) => ({ kind: 'item', num: '1', label: '一', text, children: [], parent });
  const words = changedWords(before, after);
  return classOf({ type: 'reworded', before: item(before), after: item(after), words, children: [] }, []);
}

test('SPEC-EGOV-GET-UPCOMING-CHANGES-112 an exception to a duty, or a condition on an act, is a duty', () => {
  const lead = '設置者は、許可を受けなければならない。ただし、次に掲げる場合は、この限りでない。';
  expect(classed('相続又は合併の場合', '相続の場合', lead).class).toBe('duty');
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

test.each([
  ['（以下この条において「施設」という。）', '（以下この条及び第九条において「施設」という。）'],
  ['（倉庫を含む。第九条において同じ。）', '（倉庫を含む。以下同じ。）'],
  ['（倉庫を含む。）', '（倉庫を含む。次条において同じ。）'],
])('SPEC-EGOV-GET-UPCOMING-CHANGES-112 a term used more widely is a definition: %s → %s', (before, after) => {
  expect(classed(`温室${before}は、届け出なければならない。`, `温室${after}は、届け出なければならない。`).class).toBe(
    'definition',
  );
});

test.each(['許可ヲ受クベシ', '之ヲ譲渡スルコトヲ得ズ', '之ヲ使用スベカラズ', '届出ヲ要ス'])(
  'SPEC-EGOV-GET-UPCOMING-CHANGES-112 %s is a duty',
  (ending) => expect(classed(`温室ハ${ending}`, `温室及倉庫ハ${ending}`).class).toBe('duty'),
);

test('SPEC-EGOV-GET-UPCOMING-CHANGES-112 a respelt duty does not class the sentence beside it', () => {
  const [before, after] = [
    '検査を行なわなければならない。知事は、助言できる。',
    '検査を行わなければならない。市長は、助言できる。',
  ];
  expect(classed(before, after).class).toBe('substance');
});

/** A made-up law: each article is its number and its paragraphs. */
function lawOf(articles) {
  const add = (parent, kind, num, text = '') => {
    const block = { kind, num, label: num, text, children: [], parent };
    parent?.children.push(block);
    return block;
  };
  const law = add(undefined, 'law', '');
  const main = add(law, 'provision', 'main');
  for (const [num, paragraphs] of Object.entries(articles)) {
    const article = add(main, 'article', num);
    for (const [at, text] of [paragraphs].flat().entries()) add(article, 'paragraph', String(at + 1), text);
  }
  return main;
}

/** The class of the first article. */
function classedIn(before, after) {
  const changes = complete(compareBlocks(lawOf(before), lawOf(after))).children.filter(isChanged);
  return classOf(changes[0], changes);
}

const [A, B, C] = [
  '温室の設置者は、知事に届け出る。',
  '灯台を廃止するときは、公示を行う。',
  '浮標の色及び形は、政令で定める。',
];
const applies = (cited) => `${cited}の規定は、倉庫その他これに類する施設について準用する。`;

test.each([
  ['第二条及び第三条', '第三条及び第四条', { 2: C, 3: A, 4: B }, 'knock_on'],
  ['第二条及び第三条', '第三条及び第四条', { 2: A, 3: B, 4: C }, 'substance'],
  ['第二条', '第三条', { 2: A, 3: B }, 'substance'],
  ['架空法第二条', '架空法第三条', { 2: A, 3: B }, 'knock_on'],
  ['次条', '第三条', { 2: C, 3: A, 4: B }, 'knock_on'],
  ['第二条', '第二条第一項', { 2: [A, C], 3: B }, 'knock_on'],
  ['第二条から第三条まで', '第二条から第四条まで', { 2: A, 3: C, 4: B }, 'substance'],
])('SPEC-EGOV-GET-UPCOMING-CHANGES-112 the comparison says what %s → %s is: %j', (before, after, rest, expected) => {
  expect(classedIn({ 1: applies(before), 2: A, 3: B }, { 1: applies(after), ...rest }).class).toBe(expected);
});

test.each([
  ['温室をおおう者は、届け出なければならない。', '温室を覆う者は、届け出なければならない。'],
  ['温室（以下この条において「施設」という。）を置く。', '温室（以下「施設」という。）を置く。'],
])('SPEC-EGOV-GET-UPCOMING-CHANGES-112 %s → %s gives way, but is no knock-on', (before, after) => {
  expect(classedIn({ 1: [before, A] }, { 1: [after, A.replace('知事', '市長')] })).toEqual({
    class: 'substance',
    evidence: '「知事」→「市長」',
  });
  expect(classedIn({ 1: [before, A] }, { 1: [after, A] }).class).not.toBe('knock_on');
});

test.each([
  [
    '基金に委託する。',
    '機構に委託する。',
    '架空温室共済支払基金（以下「基金」という。）を置く。',
    '架空情報・温室共済審査機構（以下「機構」という。）を置く。',
  ],
  [
    '温室の整備に関する法律第三条による。',
    '温室の再生に関する法律第三条による。',
    '温室の整備に関する法律（令和元年法律第九百号）をいう。',
    '温室の再生に関する法律（令和元年法律第九百号）をいう。',
  ],
])('SPEC-EGOV-GET-UPCOMING-CHANGES-112 %s → %s is a renaming if another line shows it', (before, after, old, now) => {
  expect(classedIn({ 1: before, 2: old }, { 1: after, 2: now }).class).toBe('knock_on');
  expect(classedIn({ 1: before, 2: old }, { 1: after, 2: old }).class).toBe('substance');
});

const PERMIT = '設置者は、許可を受けなければならない。';
const unless = (cases) => `${PERMIT}ただし、${cases}場合は、この限りでない。`;
const reports = (who) => `${who}は、届け出なければならない。`;

test.each([
  ['相続の場合', '相続又は合併の場合', 'substance', unless('次に掲げる')],
  ['相続の場合', '相続（子又は孫に限る。）の場合', 'duty', unless('次に掲げる')],
  ['相続の場合', '相続又は合併の場合', 'duty', `次に掲げる場合は、${PERMIT}`],
  [unless('相続の'), unless('相続又は合併の'), 'substance'],
  [unless('相続の'), unless('相続の').replace('設置者', '設置者又は管理者'), 'duty'],
  ['決定書を送らなければならない。', '電子決定書を送らなければならない。', 'substance'],
  ['決定書を送らなければならない。', '決定書及び図面を送らなければならない。', 'duty'],
  [reports('設置者（温室を置く者をいう。）'), reports('設置者（温室又は倉庫を置く者をいう。）'), 'definition'],
  [reports('設置者（温室を置く者をいう。）'), reports('設置者'), 'definition'],
  [reports('屋根のない温室を置く者（以下「露天業者」という。）'), reports('露天業者'), 'definition'],
  [reports('設置者（法人に限る。）'), reports('設置者'), 'duty'],
])('SPEC-EGOV-GET-UPCOMING-CHANGES-112 %s → %s is %s', (before, after, expected, lead = '') => {
  expect(classed(before, after, lead).class).toBe(expected);
});

test.each([
  ['deleted', 'paragraph', '当分の間、第三条中「行わなければ」とあるのは、「行うよう努めなければ」とする。', 'duty'],
  ['deleted', 'paragraph', '架空大臣は、指定を公示しなければならない。', 'substance'],
  ['added', 'paragraph', '架空大臣は、指定を公示しなければならない。', 'duty'],
  ['deleted', 'paragraph', PERMIT, 'duty'],
  ['added', 'row', '小規模の温室｜三十五人', 'figure'],
  ['added', 'row', '第三条｜温室｜倉庫', 'substance'],
])('SPEC-EGOV-GET-UPCOMING-CHANGES-112 %s %s %s is %s', (type, kind, text, expected) => {
  const block = { kind, num: '1', label: '', text, children: [] };
  const [before, after] = type === 'added' ? [undefined, block] : [block, undefined];
  const words = changedWords(before?.text ?? '', after?.text ?? '');
  expect(classOf({ type, before, after, words, children: [] }, []).class).toBe(expected);
});

test.each([
  ['栽培者', '生産者', 'knock_on'],
  ['栽培者等', '栽培者', 'knock_on'],
  ['栽培者', '栽培者等', 'duty'],
  ['特定栽培者', '栽培者', 'duty'],
])('SPEC-EGOV-GET-UPCOMING-CHANGES-112 a use of the defined term %s → %s is %s', (old, now, expected) => {
  const defines = (term) => `この法律において「${term}」とは、温室で草花を育てる者をいう。`;
  const law = (used, defined) => ({ 1: reports(`温室を廃止した${used}`), 2: defines(defined) });
  expect(classedIn(law(old, old), law(now, now)).class).toBe(expected);
  expect(classedIn(law(old, old), law(now, old)).class).toBe('duty');
  expect(classedIn({ 1: defines(old) }, { 1: defines(now) }).class).toBe('definition');
});

const FINE = '十万円以下の罰金に処する。';
const CERTIFIED = '又はその内容を記載した書面であつて知事が原本の内容と同一であることを証明したもの';
const submits = (what) => `設置者は、${what}を提出しなければならない。`;
const fee = (what, area) => `${what}は、面積（${area}の広さをいう。）に応じて定める。`;

test.each([
  [`温室を壊した者は、${FINE}`, `温室を壊したときは、当該違反行為をした者は、${FINE}`, 'knock_on'],
  [`次の各号に該当する者は、${FINE}`, `次の各号に該当する場合には、その違反行為をした者は、${FINE}`, 'knock_on'],
  [`温室を壊した者は、${FINE}`, `温室又は倉庫を壊したときは、当該違反行為をした者は、${FINE}`, 'penalty'],
  ['届出を怠つた者', '届出を怠つたとき。', 'substance'],
  [submits('許可証の謄本'), submits(`許可証の謄本${CERTIFIED}`), 'substance'],
  [submits('正本又は謄本'), submits(`正本若しくは謄本${CERTIFIED}`), 'substance'],
  [submits('図面'), submits('図面（図面が電磁的記録である場合にあつては、当該電磁的記録）'), 'substance'],
  [submits('図面'), submits('図面（電磁的記録である場合にあつては、署名したものに限る。）'), 'duty'],
  [submits('謄本'), submits(`図面及び謄本${CERTIFIED}`), 'duty'],
  ['', '温室の設置者は、利用者に料金を告知するものとする。', 'duty'],
  ['', '架空大臣は、設置者に料金を告知するものとする。', 'substance'],
  ['', '政令で定める者は、知事が適当と認めるものとする。', 'substance'],
  ['', '温室の設置者は、倉庫を使うことができるものとする。', 'substance'],
  [fee('料金', '床'), fee('使用料', '床及び屋根'), 'definition'],
  [fee('料金', '床'), fee('使用料', '床'), 'substance'],
])('SPEC-EGOV-GET-UPCOMING-CHANGES-112 %s → %s is %s', (before, after, expected) => {
  expect(classed(before, after).class).toBe(expected);
});

test.each([
  ['同条', { 2: A }, 'knock_on'],
  ['同号', { 2: A }, 'substance'],
  ['同条', { 2: [A, B] }, 'substance'],
])(
  'SPEC-EGOV-GET-UPCOMING-CHANGES-112 同項 → %s follows only a citation that is a knock-on: %j',
  (back, rest, expected) => {
    const line = (cited, again) => `${cited}の届出をした者には、${again}の知事が番号を与える。`;
    const before = { 1: line('第二条第一項', '同項'), 2: [A, B] };
    expect(classedIn(before, { 1: line('第二条', back), ...rest }).class).toBe(expected);
  },
);
