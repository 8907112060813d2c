import { describe, expect, test } from 'vitest';
import { scanDelegations } from '../../src/citations/delegations.ts';
import { issuerFits } from '../../src/citations/issuers.ts';
import { covers } from '../../src/citations/places.ts';
import { readerOf } from '../../src/citations/reader.ts';
import { appendix, article, chapter, item, p, part, suppl, table } from '../fixtures/builder.ts';
import { cited, fullArticle, madeUp } from './read.ts';

/** The targets of words that stand in paragraph 3 of article 4, between articles 3の2 and 5. */
function targets(words, known) {
  const own = article(4, '', '一項', '二項', typeof words === 'string' ? p(words) : words, '四項');
  const statute = madeUp([
    ...[1, 2, 3, '3_2'].map(fullArticle),
    own,
    fullArticle(5),
    suppl('', fullArticle(1), fullArticle(2)),
    appendix('別表第一', ''),
    appendix('別表第一の二', ''),
  ]);
  return cited(statute, statute.article(0, '4'), known).map((line) => line.split(' → ')[1]);
}

describe('in a main provision', () => {
  test.each([
    ['前条及び次条第二項', ['self 3_2', 'self 5(2)']],
    ['前二項、前各項又は次項', ['self 4(1)~4(2)', 'self 4(1)~4(2)', 'self 4(4)']],
    ['前三条', ['self 2~3_2']],
    ['第一条第二項の者は、同条第三項及び同項第一号イ', ['self 1(2)', 'self 1(3)', 'self 1(3)#1イ']],
    ['第一条第二項及び第三項', ['self 1(2)', 'self 1(3)']],
    ['第一条及び第二項', ['self 1', 'self 4(2)']],
    ['第一条第一項第二号イ及びハ並びに第三号', ['self 1(1)#2イ', 'self 1(1)#2ハ', 'self 1(1)#3']],
    ['第一条から前条まで（第二条を除く。）', ['self 1~3_2 -2', 'self 2']],
    ['第一条（第二項を除く。）', ['self 1 -1(2)', 'self 1(2)']],
    ['第一条（第二項において準用する場合を含む。）', ['self 1', 'self 4(2)']],
    ['第一条（第二条において準用する場合を含む。）の者は、同条第三項', ['self 1', 'self 2', 'self 1(3)']],
    ['会社（会社法第二条の会社をいう。）については、同法第三条', ['会社法 2', '会社法 3']],
    ['民法第一条（基本原則）及び第二条', ['民法 1', '民法 2']],
    ['民法第九十条並びに第一条', ['民法 90', 'self 1']],
    [
      '第一条において準用する民法第九十条又は第二条において準用する同法第九十一条',
      ['self 1', '民法 90', 'self 2', '民法 91'],
    ],
    ['その他健康保険法第三条及び船員保険法第四条', ['健康保険法 3', '船員保険法 4']],
    ['酒税の保全及び酒類業組合等に関する法律第二条', ['酒税の保全及び酒類業組合等に関する法律 2']],
    ['会社法第二編（第二十七条を除く。）', ['会社法 Part2/ -27', '会社法 27']],
    ['民法附則第二条及び第三条並びに附則第一条', ['民法 附則:2', '民法 附則:3', '民法 附則:1']],
    ['附則第二条第一項', ['self 附則1:2(1)']],
    ['別表第一の二及び別表第一の三の項並びに同表第二号', ['self 別表第一の二', 'self 別表第一#3', 'self 別表第一#2']],
    ['第一条ノ規定及第二条第一項乃至第三項ハ前条ニ之ヲ準用ス', ['self 1', 'self 2(1)~2(3)', 'self 3_2']],
    ['第一条第一項第二号ニ掲グル者', ['self 1(1)#2']],
    ['第三条の三十日以内及び第三条の二の届出', ['self 3', 'self 3_2']],
    ['第一号被保険者は、様式第一号及び第二号により、同条例の事前項目を示す', []],
    ['第九条及び第一条第九項', ['?no_such_provision', '?no_such_provision']],
    ['同条及び同法第一条', ['?no_antecedent', '?no_antecedent']],
    ['日米安全保障条約第六条', ['?not_a_statute']],
    ['整備法第六条', ['?unknown_law']],
    ['沖縄の民法（千九百五十五年立法第一号）第六条', ['?not_a_statute']],
    ['民法第一条及ビ第二条並ビニ第三条', ['民法 1', '民法 2', '民法 3']],
    ['民法第九条第一項（第二号に掲げる部分に限る。）', ['民法 9(1)', '民法 9(1)#2']],
    ['第一号等厚生年金被保険者', []],
    ['民法、第一条の届出', ['民法', 'self 1']],
    [
      '民法第一条の者に基づく会社法等の一部を改正する法律の一部の施行に伴う関係政令の整備に関する政令（平成二年政令第九百二号）第二条の者は、同法第三条',
      ['民法 1', '平成二年政令第九百二号 2', '民法 3'],
    ],
  ])('%s', (words, expected) => expect(targets(words)).toEqual(expected));

  test('items count their own neighbours', () => {
    const items = [item(1, '甲'), item('1_2', '乙'), item(2, '前号及び次号'), item(3, '前各号')];
    expect(targets(p('次の者', ...items))).toEqual(['self 4(3)#1_2', 'self 4(3)#3', 'self 4(3)#1~4(3)#2']);
  });

  test('without known titles, a law is recognised by the number that introduced it', () => {
    const words =
      '甲の保護に関する法律（平成元年法律第九百一号）及び乙の保護に関する法律（平成二年法律第九百二号）の例により、甲の保護に関する法律第三条を適用する。';
    expect(targets(words, null).at(-1)).toBe('平成元年法律第九百一号 3');
  });

  test('a short name with kana in it is cited whole', () => {
    const statute = madeUp([article(1, '', '民法（以下「くらし基本法」という。）による。', 'くらし基本法第一条')]);
    expect(cited(statute, statute.units[0]).at(-1)).toBe('くらし基本法第一条 → 民法 1');
  });

  test('a bare chapter lies in the citing part', () => {
    const book = (num, ...last) =>
      part(num, '編', chapter(1, '章', fullArticle(10 * num)), chapter(2, '章', article(10 * num + 1, '', ...last)));
    const statute = madeUp([book(1, '条'), book(2, '第十条及び第一章並びに前編')]);
    expect(cited(statute, statute.article(0, '21')).slice(1)).toEqual([
      '第一章 → self Part2/Chapter1/20~20',
      '前編 → self Part1/10~11',
    ]);
  });

  test('a short name holds only in its scope', () => {
    const statute = madeUp([
      article(1, '', '民法（次条において「基本法」という。）による。'),
      article(2, '', '基本法第一条'),
      article(3, '', '会社法（以下この条において「基本法」という。）による。', '基本法第一条'),
    ]);
    expect(['2', '3'].map((num) => cited(statute, statute.article(0, num)).at(-1))).toEqual([
      '基本法第一条 → 民法 1',
      '基本法第一条 → 会社法 1',
    ]);
  });
});

describe('in a 読み替え', () => {
  test('quoted words are those of the provision being read', () => {
    const words = '会社法第九条第三項中「前項」とあるのは「第五条」と、「同条」とあるのは「この法律」と、同項';
    expect(targets(words)).toEqual(['会社法 9(3)', '会社法 9(2)', '会社法 5', '?quoted', '会社法 9(3)']);
  });

  test('これらの規定中 is the provisions applied, and 前項 in several is unsettled', () => {
    const words =
      '民法第八条及び第九条の規定を準用する。この場合において、これらの規定中「第一条」とあるのは、「前項」と読み替える。';
    expect(targets(words).slice(2)).toEqual(['民法 1', '?quoted']);
  });

  test.each([
    ['民法第一条及び第二条の規定を準用する。この場合において、同法第一条', '民法 2'],
    ['民法の規定の適用については、同法第一条', '民法 2'],
    ['第二条及び民法第一条の規定を準用する。この場合において、同法第一条', 'self 2'],
    ['民法第九条', 'self 2'],
  ])('a bare article in a series is of the law that is applied: %s', (opening, expected) =>
    expect(targets(`${opening}中「甲」とあるのは「乙」と、第二条中「丙」とあるのは「丁」とする。`).at(-1)).toBe(
      expected,
    ),
  );

  test('a table reads its first column in the law that its lead-in names', () => {
    const rows = table([
      ['第九条第二項', '前項', '第七条'],
      ['', '第三項', '民法第一条'],
    ]);
    const leadIn = '次の表の上欄に掲げる会社法の規定中同表の中欄に掲げる字句は、同表の下欄に掲げる字句とする。';
    expect(targets(p(leadIn, rows))).toEqual([
      '会社法',
      '会社法 9(2)',
      '会社法 9(1)',
      '会社法 7',
      '会社法 9(3)',
      '民法 1',
    ]);
  });
});

test('同法 in the lead-in of a table gives its first column to that law', () => {
  const leadIn =
    '会社法第二条の会社についての次の表の上欄に掲げる同法の規定の適用については、これらの規定中同表の中欄に掲げる字句は、同表の下欄に掲げる字句とする。';
  expect(targets(p(leadIn, table([['第一条第二項', '甲', '乙']]))).at(-1)).toBe('会社法 1(2)');
});

describe('in an amending 附則', () => {
  function inSuppl(words) {
    const statute = madeUp([
      fullArticle(1),
      suppl('', fullArticle(1)),
      suppl('令和元年六月一四日法律第九五二号 抄', article(1, '', '施行する。'), article(5, '', words)),
    ]);
    return cited(statute, statute.article(2, '5')).map((line) => line.split(' → ')[1]);
  }

  test.each([
    [
      '第一条の規定による改正前の試作法（以下「旧法」という。）第九条及び旧法附則第一条',
      ['amending 1', 'self/old 9', 'self/old 附則1:1'],
    ],
    [
      '第二条の規定による改正後の民法（以下「新法」という。）第一条の規定は、新法第二条',
      ['amending 2', '民法/new 1', '民法/new 2'],
    ],
    ['改正後の第一条第二項及び附則第一条', ['self/new 1(2)', 'self 附則2:1']],
    ['前条及び附則第三条', ['?not_printed', '?not_printed']],
    ['新法第一条', ['?unknown_law']],
    ['試作法第一条第一項、第五条の規定による改正後の同法第一条', ['self 1(1)', 'amending 5', 'self/new 1']],
    [
      '民法等の一部を改正する法律（平成二年法律第九百二号）第一条及び第二条の規定による改正',
      ['平成二年法律第九百二号 1', '平成二年法律第九百二号 2'],
    ],
    [
      '民法第五条第四項の改正規定、同項を同条第五項とし、同項の次に一項を加える改正規定及び同条第二項の改正規定',
      ['民法/old 5(4)', '民法/old 5(4)', '民法/new 5(5)', '民法/new 5(5)', '民法/old 5(2)'],
    ],
    ['第一条中民法第五条の改正規定及び第七条の二の改正規定', ['amending 1', '民法/old 5', '?amendment']],
  ])('%s', (words, expected) => expect(inSuppl(words)).toEqual(expected));
});

test('a range covers its branch numbers, but not an excluded paragraph', () => {
  const statute = madeUp([
    ...[1, '1_2', 2, 3].map(fullArticle),
    article(4, '', '第一条から第二条まで（第二条第二項を除く。）'),
  ]);
  const [{ target }] = readerOf(statute).read(statute.article(0, '4')).citations;
  const places = [
    { article: '1_2' },
    { article: '2' },
    { article: '2', paragraph: 1 },
    { article: '2', paragraph: 2 },
    { article: '3' },
  ];
  expect(places.map((place) => covers(target, place))).toEqual([true, true, true, false, false]);
});

test('delegations keep every issuer, and leave out the order itself', () => {
  const text =
    'その他内閣府令・環境省令で定める事項は、この政令で定めるほか、当該政令の定めるところにより、人事院規則で定める。';
  expect(scanDelegations(text).map(({ issuers }) => issuers)).toEqual([
    ['内閣府令', '環境省令'],
    ['政令'],
    ['人事院規則'],
  ]);
});

test.each([
  [['厚生労働省令'], '昭和二十二年厚生省令第二十三号', 'yes'],
  [['財務省令', '内閣府令'], '平成十年総理府・大蔵省令第一号', 'yes'],
  [['内閣府令'], '平成十年総理府・大蔵省令第一号', 'no'],
  [['環境省令'], '昭和三十五年総理府令第六十号', 'no'],
  [['内閣府令'], '昭和四十二年大蔵省令第八号', 'possibly'],
  [['環境省令'], '平成十一年総理府令第三十一号', 'possibly'],
  [['主務省令'], '昭和三十五年総理府令第六十号', 'possibly'],
])('%s fits %s: %s', (issuers, num, fit) => expect(issuerFits({ instrument: 'ordinance', issuers }, num)).toBe(fit));
