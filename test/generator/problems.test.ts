import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { build, COMMON, edited, lineWith, ROOT, SAMPLE, SAMPLE_FILE, SAMPLE_SPECS, scratchProject } from './scratch.ts';

/**
 * What is wrong, the text replaced, its replacement, the message, the line blamed if not the replacement's,
 * and whether other problems follow from it.
 */
const MISTAKES = [
  ['a title that is not the folder', '# count_articles', '# counter', 'expected the title'],
  ['a missing section', '## Not handled', '## Unhandled', 'also needs Not handled', '## Tool'],
  ['a section twice', '## Departures', '##  Not handled', 'comes twice'],
  ['a missing property', '- order: 99\n', '', 'needs "order"', '## Tool'],
  ['an unknown annotation', 'idempotent', 'harmless', 'annotations are among'],
  ['an unknown column', '| Default |', '| Preset |', 'expected the columns', undefined, true],
  ['an unescaped bar', 'string \\| number', 'string | number', 'more cells', undefined, true],
  ['an unreadable type', '`integer(1..50)`', '`integer(1-50)`', 'bounds are written'],
  ['empty bounds', '`integer(1..50)`', '`integer(50..1)`', 'nothing lies within', undefined, true],
  ['an unknown type', '`Heading[]`', '`Headline[]`', 'no type Headline'],
  ['an unknown shared argument', '`at?` | shared', '`on?` | shared', 'no spec shares an argument on'],
  ['a nullable argument', 'string \\| number', 'string \\| number \\| null', 'cannot be null'],
  ['a default out of bounds', '| `10` |', '| `99` |', 'default does not fit'],
  ['a field twice', '`note?`', '`total?`', 'total is already declared'],
  [
    'a sample that breaks the schema',
    'sample: `{ law_name: 架空法 }`',
    'sample: `{ law: 架空法 }`',
    'the sample breaks',
  ],
  ['a dangling code in Errors', '| `RANGE_NOT_FOUND` |', '| `NO_CHAPTER` |', 'NO_CHAPTER is not among the codes'],
  ['a dangling code in prose', '"RANGE_NOT_FOUND (102)"', '"CHAPTER_NOT_FOUND"', 'CHAPTER_NOT_FOUND is not among'],
  [
    'a dangling code in an example',
    'error: RANGE_NOT_FOUND',
    'error: GONE',
    'GONE is not among',
    'call: { law_name: 架空法 }',
  ],
  ['a dangling ID', 'ARTICLES-101).', 'ARTICLES-109).', 'no requirement has the ID'],
  ['a duplicate ID', 'ARTICLES-102 A', 'ARTICLES-101 A', 'is already declared on line'],
  ['an ID of another spec', 'COUNT-ARTICLES-102 A', 'GET-LAW-102 A', 'a requirement is headed', undefined, true],
  [
    'a requirement under another section',
    '### SPEC-EGOV-COUNT-ARTICLES-102',
    '## Notes\n### SPEC-EGOV-COUNT-ARTICLES-102',
    'belongs under',
    'ARTICLES-102',
    true,
  ],
  ['an example that is not YAML', '  total: 5', '  total: 5: 13', 'not YAML'],
  ['an unknown key in an example', 'requests: [', 'request_log: [', 'request_log'],
  ['an example in a block of another language', '```yaml\nshow', '```yml\nshow', 'would not run', '```yml'],
  ['an example with no call', 'call: { law_name: 架空法, limit: 1 }\n', '', 'has no call', 'show:'],
  [
    'a check that its step would ignore',
    'requests: [/laws, /law_data]',
    'exit: 1',
    'exit does not go with call',
    'show:',
  ],
  ['an unknown matcher', '$contains', '$includes', '$includes is not one of', 'call: { law_name: 架空法 }'],
  ['arguments that break the schema', 'limit: 1 }', 'limit: 51 }', 'without expecting INVALID_ARGUMENT', 'show:'],
  ['one of each breaking the schema', 'chapter: 99', 'section: 99', 'section', 'call: { law_name: 架空法 }'],
  ['a call to an unknown tool', 'show: Counting a short law', 'tool: count_items', 'no spec declares the tool'],
];

describe('a mistake in a spec is reported with its file and line', () => {
  it('finds none in the sample of the manual', () => {
    expect(build().problems).toEqual([]);
  });

  it.each(MISTAKES)('%s', (_, from, to, message, blamed, hasConsequences) => {
    const text = edited(SAMPLE, from, to);
    const { problems } = build(text);
    const line = lineWith(text, blamed ?? to);
    expect(problems).toContainEqual({ file: SAMPLE_FILE, line, message: expect.stringContaining(message) });
    if (!hasConsequences) expect(problems).toHaveLength(1);
  });

  it('lets an example break the schema when it expects to be refused', () => {
    const text = edited(edited(SAMPLE, 'chapter: 99', 'limit: 0'), 'error: RANGE_NOT_FOUND', 'error: INVALID_ARGUMENT');
    expect(build(text).problems).toEqual([]);
  });

  it('refuses types that extend each other, and recursive arguments', () => {
    const table = '| Name | Type | Description |\n|---|---|---|\n| `next` | `Loop[]` | x |';
    const types = `## Types\n\n### A extends B\n\n${table}\n\n### B extends A\n\n${table}\n\n### Loop\n\n${table}\n`;
    const { problems } = build(edited(SAMPLE, '`string \\| number`', '`Loop`'), edited(COMMON, '## Types\n', types));
    expect(problems.map(({ message }) => message)).toEqual(
      expect.arrayContaining(['B cannot extend A', 'an argument cannot have a recursive type']),
    );
  });

  it('prints the mistakes of all specs at once, fails, and writes nothing', () => {
    const project = scratchProject(SAMPLE_SPECS);
    project.edit(SAMPLE_FILE, '`Heading[]`', '`Headline[]`');
    project.edit(SAMPLE_FILE, 'ARTICLES-102 A', 'ARTICLES-101 A');
    project.edit('specs/current/common_errors/spec.md', '| yes |', '| maybe |');
    const { status, output } = project.script(join(ROOT, 'generator/main.ts'));
    expect(status).toBe(1);
    expect(output.split('\n').map((line) => line.split(': ')[0])).toEqual([
      `specs/current/common_errors/spec.md:${lineWith(COMMON, '| yes |')}`,
      `${SAMPLE_FILE}:${lineWith(SAMPLE, '`Heading[]`')}`,
      `${SAMPLE_FILE}:${lineWith(SAMPLE, 'ARTICLES-102 A')}`,
    ]);
    expect(() => project.read('generated/tools.ts')).toThrow('ENOENT');
  });
});
