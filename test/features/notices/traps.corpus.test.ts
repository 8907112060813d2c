import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CORPUS_DAY, hasShared } from '../../shared.ts';
import { bulkZip, lawsInZips } from '../../stand-in/index.ts';
import { connect } from '../../support/connect.ts';
import { corpusPath } from '../../support/corpus.ts';
import { scratchFolder } from '../../support/servers.ts';
import { buildStore } from '../../support/store.ts';

const TITLES = new RegExp(
  '^(?:民法|会社法|刑法|刑事訴訟法|労働基準法|労働契約法|借地借家法|法人税法|消費税法|相続税法|国税通則法|租税特別措置法|健康保険法|' +
    '厚生年金保険法|国民年金法|宅地建物取引業法|技術研究組合法|公認会計士法|地価税法|特定商取引に関する法律)$|' +
    '^動産及び債権の譲渡の対抗要件に関する民法の特例等に関する法律$|盗犯等ノ|^東日本大震災に対処するための特別の財政援助及び助成に関する法律$|' +
    '^医薬品、医療機器等の品質.*法律$|^小笠原諸島の復帰に伴う厚生省',
);

describe.skipIf(!hasShared)('articles that mislead when read alone', () => {
  const servers = {};
  beforeAll(async () => {
    const laws = await lawsInZips([corpusPath('all_xml'), corpusPath('big-tax')]);
    const [zip, store] = ['laws.zip', 'store.db'].map((name) => join(scratchFolder(), name));
    // Pending texts are most of the import's time, and only these two laws' are needed.
    const chosen = laws
      .filter(({ revisions }) => TITLES.test(revisions[0].title))
      .map((law) =>
        /^(?:健康保険法|相続税法)$/.test(law.revisions[0].title)
          ? law
          : { ...law, revisions: law.revisions.filter(({ date }) => date <= CORPUS_DAY) },
      );
    writeFileSync(zip, await bulkZip(chosen, CORPUS_DAY));
    await buildStore(store, zip, CORPUS_DAY);
    for (const [data, flag] of Object.entries({ on: '1', off: '0' }))
      servers[data] = await connect({
        env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: store, HOUKI_EGOV_EDITORIAL: flag },
      });
  }, 600_000);
  afterAll(() => Promise.all(Object.values(servers).map((server) => server.close())));

  /** Each rule is named as `title 附則article/paragraph`, without the title in the law being read. */
  async function read(data, place, at = CORPUS_DAY) {
    const [law_name, article, paragraph] = place.split(' ');
    const args = { law_name, article, at, ...(paragraph && { paragraph: Number(paragraph) }) };
    const { notices, notice_coverage, meta } = (await servers[data].call('get_law', args)).body;
    const nameOf = (words, lawId, { suppl_index, article, paragraph }) =>
      `${lawId === meta.law_id ? '' : `${/(?:には|^)([^ ]+?) /.exec(words.replace(/^第.*?には/, ''))[1]} `}${suppl_index ? '附則' : ''}${article}/${paragraph}`;
    const rules = notices
      .filter(({ state }) => state)
      .map((notice) => ({
        ...notice,
        name: nameOf(notice.message, notice.call.example.law_name, notice.call.example),
      }));
    const shown = rules.map(({ name }) => name);
    const others = (notice_coverage.others ?? []).map((other) => nameOf(other.label, other.law_id, other));
    return { notices, rules, shown, listed: [...shown, ...others] };
  }

  it('spares the articles that brackets take out of a division', async () => {
    expect((await read('off', '厚生年金保険法 28')).listed).not.toContain('31の3/1');
    expect((await read('off', '厚生年金保険法 27')).listed).toContain('31の3/1');
  });

  it('dates a rule by its own clause of a sentence that has several', async () => {
    const { rules } = await read('off', '刑事訴訟法 494の4');
    expect(rules.find(({ name }) => name === '附則6/1').event).toContain('罰金');
  });

  it('only lists the exclusion of seafarers from a whole Act, unless the editorial data is off', async () => {
    const { shown, listed } = await read('on', '労働基準法 15');
    expect(shown).not.toContain('116/1');
    expect(listed).toContain('116/1');
    expect((await read('off', '労働基準法 15')).shown).toContain('116/1');
  });

  it('only lists what one uncommon party is spared', async () => {
    const { shown, listed } = await read('on', '宅地建物取引業法 66');
    expect(shown).not.toContain('77の3/1');
    expect(listed).toContain('77の3/1');
  });

  it.each([
    ['法人税法 57 1', ['57/11']],
    ['消費税法 30 7', ['附則53の2/1']],
    ['消費税法 9 1', ['9の2/1', '12の2/1', '12の3/1']],
    ['民法 108', ['会社法 356/2']],
    ['厚生年金保険法 87', ['附則17の14/1']],
    ['厚生年金保険法 12', ['附則17/1']],
    ['民法 566', ['宅地建物取引業法 40/1']],
    ['民法 467', ['動産及び債権の譲渡の対抗要件に関する民法の特例等に関する法律 4/1']],
    ['刑法 36', ['昭和五年法律第九号（盗犯等ノ防止及処分ニ関スル法律） 1/1']],
    ['労働基準法 32', ['41/1', '36/1']],
    ['刑事訴訟法 250', ['附則3/2']],
  ])('%s is told of %s, with the editorial data and without', { timeout: 60_000 }, async (place, rules) => {
    for (const data of ['on', 'off'])
      expect.soft((await read(data, place)).shown, data).toEqual(expect.arrayContaining(rules));
  });

  it.each([
    ['民法 627', ['労働基準法 20/1', '労働契約法 16/1']],
    ['民法 617', ['借地借家法 27/1']],
  ])('%s is told of %s, which cite nothing', async (place, rules) => {
    expect((await read('on', place)).shown).toEqual(expect.arrayContaining(rules));
  });

  it.each([
    ['法人税法 57 1', '附則27/1'],
    ['民法 562', '附則34/1'],
    ['民法 1046', '附則2/1'],
  ])('%s is told of the old transitional rule %s, which is listed without the data', async (place, rule) => {
    expect((await read('on', place)).shown).toContain(rule);
    expect((await read('off', place)).listed).toContain(rule);
  });

  it.each([
    ['法人税法 66 2', '42の3の2/1', '百分の十五'],
    ['相続税法 11の2', '69の4/1', '百分の二十'],
    ['国税通則法 60 2', '94/1', '延滞税特例基準割合'],
  ])('%s is told first of 措置法 %s', { timeout: 60_000 }, async (place, rule, words) => {
    const [first] = (await read('on', place)).rules;
    expect(first).toMatchObject({ name: `租税特別措置法 ${rule}`, quote: expect.stringContaining(words) });
    expect((await read('off', place)).listed).toContain(`租税特別措置法 ${rule}`);
  });

  it.each([
    ['労働基準法 5', '116/1'],
    ['労働基準法 39 3', '41/1'],
    ['国民年金法 137の13の4', '附則9の3/3'],
    ['国税通則法 47', '地価税法 31/2'],
    ['国税通則法 47', '相続税法 50/2'],
    ['薬機法 23の18', '小笠原諸島の復帰に伴う厚生省関係法令の適用の暫定措置に関する政令 7/1'],
    ['会社法 623', '公認会計士法 34の23/6'],
  ])('%s does not list %s', async (place, rule) => {
    expect((await read('off', place)).listed).not.toContain(rule);
  });

  it('gives no notice of spent rules, nor of a law three times', async () => {
    for (const data of ['on', 'off']) {
      expect((await read(data, '特定商取引法 7')).shown).not.toContain('附則2/2');
      expect((await read(data, '健康保険法 110')).shown.join()).not.toContain('東日本大震災');
      expect(
        (await read(data, '民法 108')).shown.filter((name) => name.startsWith('技術研究組合法')).length,
      ).toBeLessThan(2);
    }
  });

  it('lists 会社法 first among those that set 民法 108 aside', async () => {
    const args = { law_name: '民法', article: 108, at: CORPUS_DAY };
    expect((await servers.on.call('get_citing_provisions', args)).body.provisions[0].title).toBe('会社法');
  });

  it.each(['on', 'off'])('quotes the new figure and not the replaced one, with the data %s', async (data) => {
    const drivers = (await read(data, '労働基準法 36')).rules.find(({ name }) => name === '附則140/1');
    expect(drivers.quote).toContain('九百六十時間');
    expect(drivers.quote).not.toContain('七百二十時間');
  });

  it('puts the running invoice rule above the one that has ended, each with its days and rate', async () => {
    const { rules } = await read('on', '消費税法 30 1', '2026-11-01');
    expect(rules.filter(({ name }) => /^附則5[23]\/1/.test(name))).toMatchObject([
      { from: '2026-10-01', until: '2029-09-30', state: 'running', quote: expect.stringContaining('百分の五十') },
      { from: '2023-10-01', until: '2026-09-30', state: 'ended', quote: expect.stringContaining('百分の八十') },
    ]);
  });

  it.each([
    ['健康保険法 3 1', /附則第46条が 2027-10-01.*三十五人/],
    ['相続税法 19', /附則第19条が 2027-01-01.*令和十二年十二月三十一日/],
  ])('%s is told of the pending change to its overriding rule', async (place, message) => {
    expect((await read('on', place)).notices.map((notice) => notice.message).join('\n')).toMatch(message);
  });
});
