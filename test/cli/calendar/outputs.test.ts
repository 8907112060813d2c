import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readExcel } from '../../../src/features/documents/excel.ts';
import { readParts } from '../../../src/features/documents/office-parts.ts';
import { spreadsheet } from '../../../src/features/reports/spreadsheet.ts';
import { runCommand } from '../../support/cli.ts';
import { createWorld } from '../../support/world.ts';

const OWNER = '=1+1<b>総務</b>;';

describe('SPEC-EGOV-CLI-UPCOMING-108 from a register in Excel', { timeout: 30_000 }, () => {
  let world: Awaited<ReturnType<typeof createWorld>>;
  beforeAll(async () => {
    world = await createWorld({ fixtures: ['calendar', 'time'] });
    const columns = ['法令名', '該当条項', '担当', '備考'].map((heading) => ({ heading, width: 10 }));
    const rows = [
      ['架空温室法', '', OWNER, '年1回'],
      ['架空灯台法', '第3条', '港湾', ''],
    ];
    writeFileSync(join(world.dir, 'in.xlsx'), await spreadsheet([{ name: '台帳', columns, rows }]));
  });
  afterAll(() => world.close());
  async function output(name) {
    const [input, path] = [join(world.dir, 'in.xlsx'), join(world.dir, name)];
    expect(await runCommand(world, ['upcoming', input, '--output', path])).toMatchObject({ exit: 0 });
    return readFileSync(path);
  }

  test('.xlsx opens with the summary and keeps the user’s columns', async () => {
    const [summary, register] = await readExcel(await output('out.xlsx'));
    expect(summary.rows[1]).toEqual([
      '2026-10-01',
      '',
      '架空温室法',
      expect.stringContaining('暑さへの措置'),
      '罰則・義務',
      OWNER,
    ]);
    expect(summary.rows.flat().join()).toContain('台帳 2 行');
    expect(register.rows.slice(1).map((row) => row.slice(0, 6))).toEqual([
      ['架空温室法', '', OWNER, '年1回', '変更あり', '2026-10-01'],
      ['架空灯台法', '第3条', '港湾', '', '変更なし', ''],
    ]);
  });

  test('each sheet prints one page wide, under its headings', async () => {
    const parts = await readParts(await output('print.xlsx'));
    expect(String(parts.get('xl/worksheets/sheet1.xml'))).toMatch(
      /fitToPage="1".*fitToHeight="0" orientation="portrait"/s,
    );
    expect(String(parts.get('xl/workbook.xml')).match(/Print_Titles/g)).toHaveLength(4);
  });

  test('.html opens each change on its 新旧対照', async () => {
    const page = String(await output('out.html'));
    expect(page).toMatch(/<details><summary><b>数値<\/b>[^\n]*第4条(?:(?!<\/details>).)*<ins>二千円<\/ins>/s);
    expect(page).not.toContain(OWNER);
    for (const [, anchor] of page.matchAll(/href="#(\w+)"/g)) expect(page).toContain(`id="${anchor}"`);
  });

  test('.ics has an all-day event for each change', async () => {
    const calendar = String(await output('out.ics')).replaceAll('\r\n ', '');
    expect(calendar.match(/(?<=DTSTART;VALUE=DATE:)\d+/g)).toEqual(['20261001', '20270401', '20280331']);
    expect(new Set(calendar.match(/^UID:.*/gm)).size).toBe(3);
    expect(calendar).toContain('総務</b>\\;');
    const lines = calendar.trimEnd().split(/\r?\n/);
    expect(lines.filter((line) => !/^[A-Z-]+[:;]/.test(line))).toEqual([]);
  });
});
