import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readParts } from '../../../src/features/documents/office-parts.ts';
import { runCommand } from '../../support/cli.ts';
import { connect } from '../../support/connect.ts';

test('SPEC-EGOV-CLI-COMPARE-106 the Word file has repeating heads, underlines, links, and text as text', async () => {
  const server = await connect({ fixtures: ['time'] });
  try {
    const path = join(server.world.dir, '対照表.docx');
    const { exit } = await runCommand(server.world, [
      'compare',
      '架空灯台法',
      '--from',
      '2021-01-01',
      '--output',
      path,
    ]);
    expect(exit).toBe(0);
    const xml = String((await readParts(readFileSync(path), true)).get('word/document.xml'));
    expect(xml).toContain('<w:tblHeader');
    expect(xml).toMatch(/<w:u w:val="single"\/><\/w:rPr><w:t[^>]*>市町村長</);
    expect(xml).toContain('&lt;様式*甲&gt;');
    const found = (pattern) => [...xml.matchAll(pattern)].map(([, name]) => name);
    expect(found(/w:anchor="(\w+)"/g)).toHaveLength(8);
    expect(found(/w:name="(change\w+)"/g)).toEqual(found(/w:anchor="(\w+)"/g));
    expect(new Set(found(/<w:bookmarkStart[^>]*w:id="(\d+)"/g)).size).toBe(8);
  } finally {
    await server.close();
  }
}, 30_000);
