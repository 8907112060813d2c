import { cpSync, readFileSync, statSync } from 'node:fs';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { markdownIn } from '../../scripts/site/layout.ts';
import { hasShared } from '../shared.ts';
import { runCommand } from '../support/cli.ts';
import { corpusStore } from '../support/corpus-store.ts';
import { inProject } from '../support/project.ts';
import { createWorld } from '../support/world.ts';

const PAGES = ['README.md', 'README.ja.md', ...markdownIn(inProject(''), 'docs/ja')];

/** A page's `houki` commands. A `text` block is an excerpt of the one before it; a comment gives any exit code but 0. */
function commandsOf(page: string) {
  const commands: { page: string; line: string; exit: number; excerpt: string }[] = [];
  for (const node of fromMarkdown(readFileSync(inProject(page))).children) {
    if (node.type !== 'code') continue;
    if (node.lang === 'text') commands.at(-1).excerpt += `${node.value}\n`;
    if (node.lang !== 'sh') continue;
    for (const [, line, comment] of node.value.matchAll(/(?:^houki|node dist\/houki\.js) ([^#\n]+)(.*)/gm))
      commands.push({
        page,
        line: line.trim(),
        exit: Number(/(?:exits|終了コード) (\d)/.exec(comment)?.[1] ?? 0),
        excerpt: '',
      });
  }
  return commands;
}

describe.skipIf(!hasShared)('the commands in the Japanese guide and the READMEs', () => {
  let store: string;
  beforeAll(async () => {
    store = await corpusStore(['small', 'history']);
  }, 900_000);

  it.each(PAGES.flatMap(commandsOf))(
    '$page: houki $line',
    async ({ line, exit, excerpt }) => {
      const argv = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
      // A download writes, so it gets the stand-in's made-up laws and a store of its own.
      const downloads = argv[0] === '--bulk-download-everything';
      const world = await createWorld(downloads ? {} : { env: { HOUKI_EGOV_OFFLINE: '1', HOUKI_EGOV_DB_PATH: store } });
      cpSync(inProject('docs/ja/samples'), world.dir, { recursive: true });
      process.chdir(world.dir);
      onTestFinished(() => {
        process.chdir(inProject(''));
        return world.close();
      });

      const result = await runCommand(world, argv, { tty: true });

      expect(result.exit, result.stderr).toBe(exit);
      if (argv.includes('--output')) expect(statSync(argv[argv.indexOf('--output') + 1]).size).toBeGreaterThan(0);
      let rest = result.stdout + result.stderr;
      for (const piece of excerpt.split(/[…\n]/).map((part) => part.trim())) {
        expect(rest).toContain(piece);
        rest = rest.slice(rest.indexOf(piece) + piece.length);
      }
    },
    60_000,
  );
});
