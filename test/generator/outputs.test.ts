import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { writeOutputs } from '../../generator/files.ts';
import { outputsOf } from '../../generator/generate.ts';
import { build, COMMON, edited, SAMPLE, scratchProject } from './scratch.ts';

function generate(sample = SAMPLE, common = COMMON, files = {}) {
  const { project, problems } = build(sample, common);
  expect(problems).toEqual([]);
  const scratch = scratchProject(files);
  const outputs = outputsOf(project, scratch.root);
  writeOutputs(scratch.root, outputs);
  return { ...scratch, project, outputs, load: (path) => import(join(scratch.root, 'generated', path)) };
}

const NESTED = edited(
  edited(SAMPLE, '| `at?` |', '| `cites?` | `Cite[1..2]` | | 引用 |\n| `at?` |'),
  '### Heading',
  `### Cite

| Name | Type | Default | Description |
|---|---|---|---|
| \`article\` | \`string(1..)\` | | 条 |
| \`on?\` | \`date\` | | 日 |
| \`kind\` | \`enum(main, suppl)\` | \`main\` | 種別 |

### Branch

| Name | Type | Description |
|---|---|---|
| \`children?\` | \`(Heading \\| string)[]\` | Recursive |

### Heading extends Branch`,
);

describe('generated code', () => {
  it('gives a zod schema and an input schema that agree', async () => {
    const { load } = generate(NESTED);
    const zod = (await load('schemas.ts')).argumentSchemas.count_articles();
    const json = new Ajv().compile((await load('tool-list.ts')).toolList[0].inputSchema);
    const cite = { article: '1' };
    const valid = [{}, { limit: 50 }, { chapter: 2 }, { chapter: '二' }, { at: '2024-04-01' }, { cites: [cite, cite] }];
    const invalid = [
      { law_name: '' },
      { limit: 51 },
      { limit: 1.5 },
      { limit: '1' },
      { at: '2024-4-1' },
      { at: null },
    ].concat([{ other: 1 }, { cites: [] }, { cites: [cite, cite, cite] }, { cites: [{ ...cite, other: 1 }] }]);
    for (const extra of [...valid, ...invalid]) {
      const args = { law_name: '架空法', ...extra };
      const accepted = valid.includes(extra);
      expect([extra, zod.safeParse(args).success, json(args)]).toEqual([extra, accepted, accepted]);
    }
    expect(zod.parse({ law_name: '法', cites: [cite] })).toEqual({
      law_name: '法',
      limit: 10,
      cites: [{ ...cite, kind: 'main' }],
    });
  });

  it('gives an output schema that follows recursive and inherited fields', async () => {
    const validate = new Ajv().compile((await generate(NESTED).load('tool-list.ts')).toolList[0].outputSchema);
    const heading = (...children) => ({ article: '1', caption: null, children });
    const result = (first) => ({ total: 1, first: [first], meta: { source: 'egov' } });
    expect(validate(result(heading(heading('text'))))).toBe(true);
    expect(validate(result(heading(heading(7))))).toBe(false);
  });

  it('lists the dates and strings that the dispatcher must check, nested ones too', async () => {
    expect((await generate(NESTED).load('argument-checks.ts')).argumentChecks.count_articles).toEqual([
      { path: ['law_name'], kind: 'text', required: true, blankHint: '法令名を渡してください' },
      { path: ['chapter'], kind: 'text', required: false },
      { path: ['cites', '*', 'article'], kind: 'text', required: true },
      { path: ['cites', '*', 'on'], kind: 'date', required: false },
      { path: ['at'], kind: 'date', required: false },
    ]);
  });

  it('fills in errors, and keeps every character of a message as typed', async () => {
    const { errors, messages } = await generate(
      edited(SAMPLE, '先頭の {count:number} 条だけを返しました', '*a* `b` \\d $5 {"k": 1} \\| <x><br>{n}　'),
    ).load('specs/count_articles.ts');
    expect(messages.cutShort({ n: 3 })).toBe('*a* `b` \\d $5 {"k": 1} | <x>\n3　');
    expect(errors.chapterNotFound({ title: '架空法', chapter: 9 })).toEqual({
      code: 'RANGE_NOT_FOUND',
      error: '架空法に第9章はありません',
      hint: 'get_toc で章を確認してください',
      retryable: false,
    });
  });

  it('turns prompts and resource templates into data', async () => {
    const sections = [
      '## Prompts\n\n### research\n\n- title: 調べる\n- description: 質問を調べる',
      '| Name | Description |\n|---|---|\n| `question` | 質問 |\n| `at?` | 時点 |\n\n```text\n{question}\n時点: {at}\n```',
      '## Resources\n\n### law\n\n- title: 法令\n- description: 目次\n- uri: `houki://law/{name}`\n- mimeType: text/markdown',
    ];
    const { prompts, resources } = await generate(SAMPLE, [COMMON, ...sections].join('\n\n')).load(
      'specs/common_errors.ts',
    );
    expect(prompts.research.arguments.map(({ required }) => required)).toEqual([true, false]);
    expect(prompts.research.text({ question: '何条？' })).toBe('何条？\n時点: ');
    expect(resources.law.uriTemplate).toBe('houki://law/{name}');
  });

  it('spells out a common rule for each tool that it covers', () => {
    const rule = (having) => `over: { having: ${having} }\ncall: { at: "2024-04-01" }\nexpect: { note: $tool }`;
    const heading = '## Requirements\n\n### SPEC-EGOV-COMMON-ERRORS-001 A rule';
    const { project } = generate(
      SAMPLE,
      `${COMMON}\n${heading}\n\n\`\`\`yaml\n${rule('at')}\n---\n${rule('depth')}\n\`\`\``,
    );
    expect(project.examples.filter(({ spec }) => spec === 'common_errors')).toMatchObject([
      {
        steps: [
          {
            tool: 'count_articles',
            call: { law_name: '架空法', at: '2024-04-01' },
            expect: { note: 'count_articles' },
          },
        ],
      },
    ]);
  });

  it('is the same for a spec saved with a BOM and CRLF', () => {
    expect(generate(`\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`).outputs).toEqual(generate().outputs);
  });
});

describe('generated pages', () => {
  it('show the tool, its recorded replies and links to its requirements', () => {
    const { project, root } = generate();
    project.tools[0].replies = { 'Counting a short law': [{ total: 12, note: 'one\n```\ntwo' }] };
    const page = outputsOf(project, root).get('generated/reference/tools/count_articles.md');
    expect(page).toContain('| `limit` | `integer(1..50)` | `10` | 見出しを返す条の数 |');
    expect(page).toContain('"total": 12');
    expect(page).toContain('````text\none\n```\ntwo\n````');
    expect(page).toContain('```mermaid');
    expect(page).toContain('specs/count_articles.md#spec-egov-count-articles-102)');
  });

  it('link the IDs in prose, move relative links and show tags as text', () => {
    const prose = 'See [rules](../common_errors/spec.md#codes), <name> and SPEC-EGOV-COUNT-ARTICLES-102.';
    const page = generate(edited(SAMPLE, 'Any prose, lists and tables.', prose)).read(
      'generated/reference/specs/count_articles.md',
    );
    expect(page).toMatch(
      /See \[rules\]\(\S*common_errors\.md#codes\), \\<name> and \[SPEC\S+\]\(\S*#spec-egov-count-articles-102\)\./,
    );
  });

  it('fill the marked region of a README and leave the rest', () => {
    const readme = 'Before\n<!-- tools:start -->\nold\n<!-- tools:end -->\nAfter\n';
    const { read } = generate(SAMPLE, COMMON, { 'README.md': readme, 'README.ja.md': readme });
    expect(read('README.md')).toMatch(
      /^Before\n<!-- tools:start -->\n\n- .*Counts the articles of a law\.\n\n<!-- tools:end -->\nAfter\n$/s,
    );
    expect(read('README.ja.md')).toContain(': 条の数');
  });
});
