import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitBrackets } from '../../../src/citations/relations/brackets.ts';
import { enablingLaws } from '../../../src/citations/relations/enabling.ts';
import { article, BASE, chapter, element, lastLinks, law, suppl } from './made-up.ts';

const summary = (links) =>
  links.map(
    ({ target, relation, override }) => `${target.article} ${relation}${override ? ` ${override.effect}` : ''}`,
  );
const inMain = (...paragraphs) => summary(lastLinks(law([...BASE, article(9, ...paragraphs)])));
const AMENDER = '令和二年三月三一日法律第九〇二号';

describe('relations', () => {
  it.each([
    ['第一条又は第二条の規定に違反した者は、十万円以下の罰金に処する。', ['1 penalty', '2 penalty']],
    ['第一条（第二条において準用する場合を含む。）の規定に違反した者は、過料に処する。', ['1 penalty', '2 penalty']],
    ['届出者（第一条に規定する者をいう。）が偽つたときは、罰金に処する。', ['1 citation']],
    [
      '第一条及び第二条の規定は、第三条の報告について準用する。',
      ['1 mutatis_mutandis', '2 mutatis_mutandis', '3 citation'],
    ],
    ['組合は、第一条（届出）の規定にかかわらず、届出を要しない。', ['1 exception overrides']],
    ['第一条の規定は、第二条の者については、適用しない。', ['1 exception overrides', '2 citation qualifies']],
    [
      '第一条の届出又は第二条の保存に関する規定にかかわらず、協定による。',
      ['1 exception overrides', '2 exception overrides'],
    ],
    ['第一条ノ規定ハ組合ニハ之ヲ適用セス但シ届出ヲ妨ケス', ['1 exception overrides']],
    [
      '第一条の規定、第二条中帳簿に関する部分の規定並びにこれらの規定に基づく命令の規定は、組合に関して適用しない。',
      ['1 exception overrides', '2 citation qualifies'],
    ],
    ['第一条の規定及び定款の規定により定めた規約の規定は、適用しない。', ['1 citation qualifies']],
    ['第一条の規定を適用しないで計算した額とする。', ['1 citation']],
    ['第一条の規定の適用については、組合は、事業者とみなす。', ['1 reread overrides']],
    ['第二条において準用する第一条の規定にかかわらず、届出を要しない。', ['2 exception overrides', '1 exception']],
    [
      '第一条の規定は、組合について準用する。この場合において、同条第一項中「五年」とあるのは、「三年」と読み替えるものとする。',
      ['1 mutatis_mutandis', '1 reread borrows'],
    ],
  ])('reads %s', (sentence, expected) => {
    expect(inMain(sentence)).toEqual(expected);
  });

  it('gives items the role that their lead-in states', () => {
    expect(inMain(['次の各号のいずれかに該当する者は、罰金に処する。', '第一条の規定に違反した者'])).toEqual([
      '1 penalty',
    ]);
    expect(inMain(['次に掲げる規定は、組合については、適用しない。', '第一条及び第二条'])).toEqual([
      '1 exception overrides',
      '2 exception overrides',
    ]);
  });

  it('lets a substitution narrow the paragraphs that are overridden', () => {
    const links = lastLinks(
      law([...BASE, article(9, '第一条の規定の適用については、同条第二項中「書面」とあるのは、「口頭」とする。')]),
    );
    expect(links.filter(({ override }) => override).map(({ target }) => target.paragraph)).toEqual([2]);
  });

  it('tells an order that implements an article from one that mentions it', () => {
    const sentence = '架空法（平成九年法律第九百号）第五条の政令で定める者は、同法第六条の許可を受けた者とする。';
    expect(summary(lastLinks(law([article(1, sentence)], '平成十年政令第九百一号')))).toEqual([
      '5 implementation',
      '6 citation',
    ]);
  });
});

describe('an amending 附則', () => {
  const amending = (...paragraphs) =>
    summary(lastLinks(law([chapter(1, '第一章　帳簿', ...BASE), suppl(AMENDER, article(7, ...paragraphs))])));
  const NEW = 'この法律による改正後の架空届出法';

  it('is linked to the article that it evidently means', () => {
    expect(amending(`${NEW}第二条（帳簿の保存）の規定は、施行日以後に作成する帳簿について適用する。`)).toEqual([
      '2 transitional overrides',
    ]);
  });

  it.each([
    ['a printed caption', [`${NEW}第二条（手数料の納付）の規定は、施行日以後について適用する。`]],
    ['its own caption', ['（手数料に関する経過措置）', `${NEW}第二条の規定は、施行日以後について適用する。`]],
    ['the words that it replaces', [`${NEW}第二条の規定の適用については、同条中「千円」とあるのは、「百円」とする。`]],
    ['citing the old text', ['この法律による改正前の架空届出法第二条の規定は、なおその効力を有する。']],
  ])('is not linked to an article that is ruled out by %s', (_, paragraphs) => {
    expect(amending(...paragraphs)).toEqual([]);
  });

  it('is linked by its caption to a division that it keeps under the old rule', () => {
    expect(
      amending('（帳簿に関する経過措置）', '施行日前に作成された帳簿については、なお従前の例による。'),
    ).toHaveLength(3);
    expect(
      amending('（帳簿に関する経過措置）', '施行日前に始まつた帳簿の保存の期間については、なお従前の例による。'),
    ).toEqual(['2 transitional overrides']);
  });
});

it('reads the laws that an order is made under, and not the one that it replaces', () => {
  const enablers = (text) => enablingLaws(law([element('EnactStatement', {}, text), article(1, '届け出る。')]));
  expect(
    enablers(
      '内閣は、架空法（平成九年法律第九百号）第五条の規定に基づき、架空法施行規則（昭和二十二年勅令第九百号）の全部を改正するこの政令を制定する。',
    ),
  ).toEqual([{ title: '架空法', num: '平成九年法律第九百号' }]);
  expect(
    enablers('架空法及び架空法施行令の規定に基づき、架空法施行規則を次のように定める。').map(({ title }) => title),
  ).toEqual(['架空法', '架空法施行令']);
});

it('finds every unquoted character again after unwinding any text', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'（）「」甲乙丙。'), maxLength: 40 });
  fc.assert(
    fc.property(texts, (text) => {
      const { pointAt } = splitBrackets(text);
      [...text].forEach((char, offset) => {
        const point = pointAt(offset);
        if (point && !'（）「」'.includes(char)) expect(point.level.text[point.at]).toBe(char);
      });
    }),
    { seed: 1 },
  );
});
