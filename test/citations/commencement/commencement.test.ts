import { describe, expect, it } from 'vitest';
import { readCommencement, stageCovering } from '../../../src/citations/commencement/commencement.ts';
import { printedDay } from '../../../src/citations/commencement/printed.ts';
import { rulesChangingIn, ruleTerm } from '../../../src/citations/commencement/term.ts';
import { complete } from '../../../src/law/steps.ts';
import { article, law, suppl } from '../relations/made-up.ts';

const NUM = '令和四年六月一七日法律第九〇二号';
const WITHIN = (length) => `公布の日から起算して${length}を超えない範囲内において政令で定める日`;
const BY_ITEM = 'ただし、次の各号に掲げる規定は、当該各号に定める日から施行する。';
const amended = (...articles) => law([article(1, '本則'), suppl(NUM, ...articles)]);
const stagesOf = (clause, known) =>
  readCommencement({ statute: amended(article(1, clause)), provision: 1 }, known).stages;
const daysOf = (clause, known) =>
  stagesOf(clause, known).map(({ day: { earliest, latest = '' } }) =>
    earliest === latest ? latest : `${earliest}~${latest}`,
  );

describe('a commencement clause', () => {
  it.each([
    ['公布の日の属する月の翌月の初日', '2022-07-01'],
    ['公布の日から十日を経過した日', '2022-06-28'],
    ['公布の日又は令和四年四月一日のいずれか遅い日', '2022-06-17'],
    ['令和六年三月三十一日までの間において政令で定める日', '2022-06-17~2024-03-31'],
    ['架空条約が日本国について効力を生ずる日', '2022-06-17~'],
    ['架空基本法の施行の日（令和五年一月四日）', '2023-01-04'],
  ])('reads %s', (words, day) => expect(daysOf(`この法律は、${words}から施行する。`)).toEqual([day]));

  it('reads provisos that count from the main day', () => {
    const clause =
      'この法律は、令和五年四月一日から施行する。ただし、第二条の規定は同年十月一日から、附則第三条の規定はこの法律の施行の日の翌日から施行する。';
    expect(daysOf(clause)).toEqual(['2023-04-01', '2023-10-01', '2023-04-02']);
  });

  it('takes a tied day from the other Act', () => {
    const other = law([article(1, '本則'), suppl('', article(1, 'この法律は、令和五年七月一日から施行する。'))]);
    const known = { statute: (name) => (name === '令和四年法律第九百三号' ? other : undefined) };
    const clause = 'この法律は、架空基本法（令和四年法律第九百三号）の施行の日から施行する。';
    expect(stagesOf(clause, known)).toMatchObject([{ basis: 'other_act', day: { latest: '2023-07-01' } }]);
    expect(stagesOf(clause)).toMatchObject([{ basis: 'unread' }]);
  });

  it('takes a revision’s day only where one stage alone could have made it', () => {
    const clause = [`この法律は、${WITHIN('二年')}から施行する。${BY_ITEM}`, `第二条の規定　${WITHIN('一年')}`];
    const given = (...days) => daysOf(clause, { enforced: () => days });
    expect(given('2023-04-01', '2024-04-01')).toEqual(['2024-04-01', '2023-04-01']);
    const open = ['2022-06-17~2024-06-16', '2022-06-17~2023-06-16'];
    expect(given('2023-04-01')).toEqual(open);
    expect(given('2022-06-17', '2024-06-16')).toEqual(open);
  });

  it('takes the day that an order prints for that Act and no other', () => {
    const clause = `この法律は、${WITHIN('二年')}から施行する。`;
    const given = (num) => {
      const opening = `この政令は、架空法の一部を改正する法律（${num}）の施行の日（令和六年四月一日）から施行する。`;
      const order = law([article(1, '本則'), suppl('令和五年一二月一日政令第九〇四号', article(1, opening))]);
      return daysOf(clause, { printed: (of, stage) => printedDay(order, of, stage) });
    };
    expect(given('令和四年法律第九百二号')).toEqual(['2024-04-01']);
    expect(given('令和四年法律第九百五号')).toEqual(['2022-06-17~2024-06-16']);
  });

  it('tells its own 附則 from that of a law that it amends', () => {
    const stages = stagesOf([
      `この法律は、令和五年四月一日から施行する。${BY_ITEM}`,
      '第一条中架空法附則第三条の改正規定並びに附則第四条から第六条まで及び第八条第二項の規定　公布の日',
    ]);
    const itemOf = (num, paragraph) => stageCovering(stages, 'suppl', num, paragraph).item;
    expect([itemOf('3'), itemOf('5'), itemOf('8', 1), itemOf('8', 2)]).toEqual([undefined, '1', undefined, '1']);
  });
});

describe('the term of a rule', () => {
  const opening = article(1, [
    `この法律は、令和五年四月一日から施行する。${BY_ITEM}`,
    `第二条の規定　${WITHIN('五年')}`,
  ]);
  const termOf = (...paragraphs) => {
    const statute = amended(opening, article(2, ...paragraphs));
    const {
      state,
      from = '',
      until = '',
      event = '',
    } = ruleTerm({ statute, unit: statute.article(1, '2'), paragraph: paragraphs.length }, '2026-03-01');
    return `${state} ${from}~${until} ${event}`.trim();
  };

  it.each([
    ['施行日前にした行為については、なお従前の例による。', 'running 2023-04-01~ 行為'],
    ['この法律の施行前にした行為の処罰については、なお従前の例による。', 'running 2023-04-01~ 行為'],
    ['施行日前にした債権の譲渡の効力については、なお従前の例による。', 'running 2023-04-01~ 債権の譲渡'],
    [
      '施行日前に契約が締結された渡船の運賃の額については、なお従前の例による。',
      'running 2023-04-01~ 契約が締結された渡船',
    ],
    ['新法の規定は、令和九年一月一日以後に開始する事業年度について適用する。', 'upcoming 2027-01-01~ 事業年度の開始'],
    ['施行日から起算して六月間は、届出を要しない。', 'ended 2023-04-01~2023-09-30'],
    ['令和六年度及び令和七年度における率は、二分の一とする。', 'running 2024-04-01~2026-03-31'],
    ['令和五年七月から令和十七年六月までの期間において、納付を猶予する。', 'running 2023-07-01~2035-06-30'],
    ['初診日が令和十八年四月一日前にある傷病については、要件を問わない。', 'running 2023-04-01~2036-03-31 初診日'],
    ['昭和二十年四月二日から昭和三十年四月一日までの間に生まれた者には、加算する。', 'running 2023-04-01~'],
    ['施行日まで引き続き資格を有する者については、適用しない。', 'running 2023-04-01~'],
    [
      '令和八年三月三十一日までの間に認定を受けた者が、認定の日から同日以後三年を経過する日までに取得した資産は、償却する。',
      'running 2023-04-01~2026-03-31 認定を受けた',
    ],
    [
      '法人の施行日から令和七年三月三十一日までの間に終了する事業年度については、適用しない。',
      'ended 2023-04-01~2025-03-31 事業年度の終了',
    ],
    ['施行日の属する課税期間の末日までに承認を受けたときは、適用する。', 'running 2023-04-01~ その日の属する課税期間'],
    ['新法の規定は、施行日後に開始する課税期間について適用する。', 'running 2023-04-02~ 課税期間の開始'],
    ['新法の規定は、この法律の施行後にした申請について適用する。', 'running 2023-04-01~ 申請'],
    ['新法の規定は、施行日の前日において七十歳未満の者について適用する。', 'running 2023-04-01~'],
    [
      '施行日前に渡船に関する取引がされた場合については、なお従前の例による。',
      'running 2023-04-01~ 渡船に関する取引がされた',
    ],
    ['施行日以後に新法第五条第一項に規定する休暇を開始した者について適用する。', 'running 2023-04-01~ 休暇を開始した'],
    ['令和八年三月三十一日までの間に、個人が、贈与を受けた場合には、課さない。', 'running 2023-04-01~2026-03-31'],
    ['新法の規定は、施行日前に名義人について相続の開始があった場合にも、適用する。', 'running 2023-04-01~'],
    ['新法の規定は、施行日以後に行われる合併、分割及び株式交換について適用する。', 'running 2023-04-01~'],
    ['新法の規定は、施行日以後に行われるものについて適用する。', 'running 2023-04-01~'],
    ['別に法律で定める日までの間は、適用しない。', 'unknown 2023-04-01~'],
    ['附則第一条第一号に掲げる規定の施行の日以後にした申請について適用する。', 'unknown ~ 申請'],
  ])('%s', (rule, term) => expect(termOf(rule)).toBe(term));

  it('may outlast the rule that it serves, if it is for the next period', () => {
    const next = '前項の規定の適用を受けた者は、その翌課税期間中に届け出ることができる。';
    expect(termOf('令和七年三月三十一日までの間は、税額を軽減する。', next)).toBe('unknown 2023-04-01~');
  });

  it('is that of the rule that it serves', () => {
    expect(termOf('令和七年三月三十一日までの間は、給付を延長する。', '前項の場合には、届出を要しない。')).toBe(
      'ended 2023-04-01~2025-03-31',
    );
  });

  it('lists the rules that start or end in a period', () => {
    const statute = amended(
      opening,
      article(2, '令和八年九月三十日までの間は、適用しない。'),
      article(3, '令和八年十月一日から令和十一年九月三十日までの間は、半額とする。'),
      article(4, '令和十年三月三十一日までの間は、適用しない。'),
    );
    expect(complete(rulesChangingIn(statute, ['2026-04-01', '2027-03-31'])).map(({ site }) => site.unit.num)).toEqual([
      '2',
      '3',
    ]);
  });
});
