import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { toolList } from '../../generated/tool-list.ts';
import { numArgument } from '../../src/law/numbering.ts';
import { textOf } from '../../src/law/tree.ts';
import { openLaw } from '../../src/source/read.ts';
import { brokenInvariants } from '../examples/invariants.ts';
import { hasShared } from '../shared.ts';
import { runCommand } from '../support/cli.ts';
import { connect } from '../support/connect.ts';
import { lawsBySize } from '../support/corpus.ts';
import { corpusStore } from '../support/corpus-store.ts';

const LAWS = 8;
const PAGES = 3;

/** What makes a tool's reply largest, besides its law and article. */
const VARIANTS = {
  get_law: [{}, { format: 'json' }, { reading_aid: true }, { format: 'toc' }],
  get_toc: [{ suppl: 'full' }, { suppl: 'full', format: 'markdown' }],
  get_law_range: [{ whole: true }],
  get_citing_provisions: [{ as_read: true }],
  compare_law: [{}, { format: 'json' }].map((format) => ({ ...format, from: '2017-04-01', to: '2031-01-01' })),
  get_law_file: [{ file_type: 'xml' }],
};

describe.skipIf(!hasShared)('the largest real replies', () => {
  let server;
  const laws = [];
  beforeAll(async () => {
    const store = await corpusStore(['small', 'history']);
    server = await connect({ env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: store } });
    const call = { lawSource: server.lawSource, args: {}, signal: new AbortController().signal };
    for (const id of (await lawsBySize('small')).slice(0, LAWS)) {
      const { law, statute } = await openLaw(call, id);
      const units = statute.units
        .filter(({ provision }) => provision === 0)
        .map((unit) => ({ ...unit, text: textOf(statute.node(unit)) }))
        .sort((a, b) => b.text.length - a.text.length);
      const ofKind = (wanted) => units.filter(({ kind }) => kind === wanted);
      laws.push({ ...law, articles: ofKind('article'), appendices: ofKind('appendix') });
    }
  });
  afterAll(() => server.close());

  function callsOf({ name, inputSchema: { properties, required = [] } }) {
    const citations = laws.flatMap(({ title, articles }) =>
      articles.slice(0, 40).map(({ num, text }) => ({ law_name: title, article: numArgument(num), text })),
    );
    const others = {
      search_law: [{ keyword: '法', limit: 50 }],
      search_fulltext: [
        { keyword: '規定', limit: 30 },
        { keyword: citations[0].text.slice(0, 4000), mode: 'question', limit: 30 },
      ],
      resolve_abbreviation: [{ abbr: '施行規則' }],
      explain_law_type: [{ name: '政令' }],
      verify_citations: [
        { citations: citations.slice(0, 50).map(({ text: _, ...cited }) => ({ ...cited, item: 99 })) },
      ],
      check_document: [
        {
          text: citations
            .map(({ law_name, article }) => `${law_name}第${article.replace(/(?=の)|$/, '条')}`)
            .join('。\n'),
        },
      ],
      get_amendment: [undefined, ...laws.map(({ id }) => id)].map((law_name) => ({
        name: '令和4年法律第68号',
        ...(law_name && { law_name }),
      })),
      get_upcoming_changes: [{ laws: laws.map(({ id }) => id), limit: 50 }],
    };
    if (!('law_name' in properties) || name in others) return others[name] ?? [];
    return laws.flatMap(({ id, articles, appendices }) => {
      const longest = articles.slice(0, 2).map(({ num }) => ({ article: numArgument(num) }));
      const places = [
        ...(required.includes('article') || name === 'get_law' ? [] : [{}]),
        ...('article' in properties ? longest : []),
        ...('from_article' in properties ? longest.map(({ article }) => ({ from_article: article })) : []),
        ...('appendix' in properties ? appendices.slice(0, 1).map(({ title }) => ({ appendix: title })) : []),
      ];
      return places.flatMap((place) => (VARIANTS[name] ?? [{}]).map((more) => ({ law_name: id, ...place, ...more })));
    });
  }

  test.each(toolList)('SPEC-EGOV-COMMON-ERRORS-110 of $name fit', async (tool) => {
    const calls = callsOf(tool);
    const codes = new Set();
    for (let args of calls) {
      for (let page = 0; args && page < PAGES; page++) {
        const reply = await server.call(tool.name, args);
        expect(brokenInvariants(tool.name, args, reply), JSON.stringify(args).slice(0, 200)).toEqual([]);
        codes.add(reply.isError ? reply.body.code : 'ok');
        const offered = reply.body.range?.next_actions ?? reply.body.next_actions;
        args = offered?.find(({ action }) => action === tool.name)?.example;
      }
    }
    expect([...codes]).not.toContain('INTERNAL_ERROR');
    if (calls.length > 0) expect([...codes]).toContain('ok');
  });

  test('a tree that is paged over MCP is whole at the command line', async () => {
    const [{ id, articles }] = laws.toSorted((a, b) => b.articles[0].text.length - a.articles[0].text.length);
    const args = { law_name: id, article: numArgument(articles[0].num), format: 'json' };
    const words = Object.entries(args).map((pair) => pair.join('='));
    const { stdout } = await runCommand(server.world, ['call', 'get_law', ...words]);
    expect(textOf(JSON.parse(stdout).data.node)).toBe(articles[0].text);

    const pages = [];
    for (let next = args; next; next = pages.at(-1).next_actions?.[0].example)
      pages.push((await server.call('get_law', next)).body);
    expect(pages.length).toBeGreaterThan(1);
    // textOf puts a space between nodes, and so none at a cut.
    const joined = pages.map(({ data }) => textOf(data.node)).join('');
    expect(joined.replaceAll('　', '')).toBe(articles[0].text.replaceAll('　', ''));
  });
});
