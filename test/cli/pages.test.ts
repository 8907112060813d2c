import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { showResult } from '../../src/cli/pages/index.ts';
import { runCommand } from '../support/cli.ts';
import { createWorld, type World } from '../support/world.ts';

const CALLS = [
  'search_law keyword=星空法 limit=2',
  'search_fulltext keyword=附則 limit=30',
  'search_fulltext keyword=様式 limit=30',
  'search_fulltext keyword=この法律 limit=30',
  'resolve_abbreviation abbr=消法',
  'explain_law_type name=消令',
  'get_related_laws law_name=星空法',
  'get_law_revisions law_name=消費税法',
  'get_law law_name=架空法 article=1',
  'get_toc law_name=架空法',
  'get_law_range law_name=消費税法 chapter=1',
  'get_article_references law_name=架空法 article=4',
  'get_citing_provisions law_name=架空法 article=1',
  'get_definitions law_name=架空法',
  'verify_citations citations=[{"law_name":"消法","article":"30","item":1},{"law_name":"架空法","article":"99"}]',
  'check_document text=架空法第99条による。',
  'compare_law law_name=架空法 from=2026-01-01',
  'get_amendment name=令和5年法律第811号 law_name=架空法',
  'get_upcoming_changes laws=["架空法"]',
  'list_attachments law_name=架空の旗に関する法律',
  'get_attachment law_name=架空の旗に関する法律 src=flag-001.jpg',
  'get_law_file law_name=消費税法 file_type=xml',
  'manage_store action=status',
];

let world: World;
beforeAll(async () => {
  world = await createWorld({ fixtures: ['names', 'reading'], store: true, history: true });
});
afterAll(() => world.close());

const wordsInShell = (command: string) =>
  execFileSync('sh', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' })
    .trimEnd()
    .split('\n');

test.each(CALLS)('SPEC-EGOV-CLI-PAGES-101 %s', async (call) => {
  const { exit, stdout } = await runCommand(world, ['call', ...call.split(' ')], { tty: true });
  expect(exit).toBe(0);
  expect(stdout).not.toMatch(/^\s*- [a-z_]+:|undefined|\bnull\b|\[object|\bfalse\b/m);
  for (const command of new Set(stdout.match(/(?<=^ +houki )call (?!.*save=).*/gm))) {
    const followed = await runCommand(world, wordsInShell(command));
    expect(followed.exit, `${command}\n${followed.stdout}`).toBe(0);
  }
});

test('a tool without a page lists its own fields', () => {
  const result = { total: 2, first: [{ article: '1' }], notices: [{ kind: 'repealed' as const, message: '廃止' }] };
  expect(showResult('count_articles', {}, result)).toBe(
    '- total: 2\n- first:\n   1.\n      - article: 1\n\n## 注意\n- 廃止\n\n---\n出典：e-Gov法令検索（デジタル庁）\n',
  );
});
