import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createDeflate } from 'node:zlib';
import { readPdf } from '../../../src/features/documents/pdf.ts';
import { sharedPath } from '../../../test/shared.ts';
import { corpusStore } from '../../../test/support/corpus-store.ts';
import { editedSample, wordWithBody } from '../../../test/support/office.ts';
import { pdfOf, textPage } from '../../../test/support/pdf.ts';
import { builtBin, isolated, scratchFolder } from '../../../test/support/servers.ts';
import { mean, megabytes, ms, race } from '../statistics.ts';
import { type Figure, ratioFigure, type Suite } from '../suite.ts';

const MAX_BYTES = 1.5e9;
const MAX_MS = 130_000;
const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

export default {
  title: 'Folders, long PDFs and the limits on files',
  method:
    'The built `houki check`, offline on a store of all_xml.zip, a process for each run. The texts are the Supreme ' +
    'Court judgments. The folder has the 40 PDFs as published and 20 each as Word, HTML and text; the time of 100 runs is ' +
    'scaled from 20 of them. The long PDFs repeat ' +
    'their pages; medians of 3 turns. Each oversized file is checked beside a sound one, which must still be read.',
  async run() {
    const env = isolated({ HOUKI_EGOV_DB_PATH: await corpusStore(['all_xml']) });
    const bin = builtBin();
    function check(...paths: string[]) {
      const started = performance.now();
      const { stdout, stderr } = spawnSync(
        process.execPath,
        ['--import', PRINT_PEAK, bin, 'check', '--json', ...paths],
        {
          env,
          encoding: 'utf8',
          maxBuffer: 2 ** 30,
          timeout: MAX_MS,
        },
      );
      const peak = 1024 * Number(stderr.trim().split('\n').at(-1));
      return { time: performance.now() - started, peak, report: JSON.parse(stdout) };
    }
    const saved = (folder: string, name: string, content: string | Buffer): string => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    };

    const [folder, others] = [scratchFolder(), scratchFolder()];
    const files: string[] = [];
    const pages: string[] = [];
    for (const [at, name] of readdirSync(sharedPath('documents/judgments')).entries()) {
      const bytes = readFileSync(sharedPath(`documents/judgments/${name}`));
      const { text } = await readPdf(bytes);
      pages.push(...text.split('\n\f'));
      files.push(saved(folder, name, bytes));
      const sentences = text.replace(/[\n\f<&]/g, '').split(/(?<=。)/);
      const tagged = (open: string, close: string) => sentences.map((line) => open + line + close).join('');
      if (at % 2)
        files.push(saved(folder, `${at}.docx`, await wordWithBody(tagged('<w:p><w:r><w:t>', '</w:t></w:r></w:p>'))));
      else files.push(saved(folder, `${at}.html`, tagged('<p>', '</p>')), saved(folder, `${at}.txt`, text));
    }
    check(files[0] as string);
    const together = check(folder);
    // The formats repeat every five files, so this fifth has each in its share.
    const apart = files.filter((_, at) => at % 25 < 5).map((file) => check(file));
    const totals = new Map(together.report.files.map(({ file, total }: Record<string, unknown>) => [file, total]));
    if (apart.some(({ report }) => totals.get(report.file) !== report.total))
      throw new Error('The folder and the separate runs disagree');

    const [long, short] = [1000, 100].map((length) =>
      saved(
        others,
        `${length}.pdf`,
        pdfOf(Array.from({ length }, (_, at) => textPage(pages[at % pages.length] as string))),
      ),
    ) as [string, string];
    const medians = await race(
      [0, 1, 2],
      async () => check(long).time,
      async () => check(short).time,
    );

    const spaces = Readable.from(Array(3000).fill(Buffer.alloc(2 ** 20, ' ')));
    const farCell = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    const oversized = {
      'A PDF of 20,000 pages': pdfOf(Array(20_000).fill('')),
      'A PDF whose page unpacks to 3 GB': pdfOf([await buffer(spaces.pipe(createDeflate({ level: 1 })))]),
      'A Word file that unpacks to 256 MiB': await wordWithBody(' '.repeat(2 ** 28)),
      'A Word file of 10 million empty elements': await wordWithBody('<w:r/>'.repeat(1e7)),
      'An Excel file with a value in its last cell': await editedSample('rules.xlsx', {
        'xl/worksheets/sheet1.xml': (xml) => xml.replace(/<dimension .*?>/, '').replace('</sheetData>', `${farCell}$&`),
      }),
    };
    const sound = saved(others, 'sound.html', '<p>民法709条');
    const limits = Object.entries(oversized).map(([name, bytes]): Figure => {
      const { time, peak, report } = check(saved(others, 'oversized', bytes), sound);
      const isRefused = report.refused.length === 1 && report.files[0]?.counts.ok === 1;
      return {
        name,
        measured: `${isRefused ? 'refused' : 'not refused'} in ${ms(time)}, peak ${megabytes(peak)}`,
        target: { text: `refused, within ${megabytes(MAX_BYTES)}`, met: isRefused && peak <= MAX_BYTES },
      };
    });
    return [
      ratioFigure(
        `A folder of ${files.length} against as many runs`,
        [together.time, files.length * mean(apart.map(({ time }) => time))],
        0.2,
      ),
      ratioFigure('A PDF of 1,000 pages against one of 100', medians, 12),
      ...limits,
    ];
  },
} satisfies Suite;
