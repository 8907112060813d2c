import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { CORPUS_DAY } from '../../../test/shared.ts';
import { inCache } from '../../../test/support/project.ts';
import { seeded } from '../../../test/support/random.ts';
import { builtBin, isolated } from '../../../test/support/servers.ts';
import { taxStore } from '../reading.ts';
import { timed } from '../statistics.ts';
import { ratioFigure, type Suite } from '../suite.ts';
import { drawLaws, LAWS } from './pace/site.ts';

const FEW = 20;
const PARTS = 3;

export default {
  title: 'A register of laws',
  method: `\`houki upcoming --orders\`, offline, as a new process. The ${LAWS} laws are those of \`small.zip\` and Acts drawn by seed; the registers of ${FEW} are ${PARTS} parts of them, and their mean counts. STORE names a store to use.`,
  async run() {
    const env = isolated({ HOUKI_EGOV_DB_PATH: process.env.STORE ?? (await taxStore()) });
    const [bin, path] = [builtBin(), inCache('register-speed.txt')];
    const ids = seeded('register')
      .sample((await drawLaws()).laws, LAWS)
      .map(({ id }) => id);
    const report = (laws: string[]): Promise<number> => {
      writeFileSync(path, laws.join('\n'));
      const args = [bin, 'upcoming', path, '--orders', '--at', CORPUS_DAY, '--json'];
      return timed(
        () =>
          new Promise<void>((resolve, reject) =>
            execFile(process.execPath, args, { env, maxBuffer: 1 << 28 }, (error, stdout) =>
              // A law that the corpus lacks makes the exit code 1.
              stdout.includes('"rules_total"') ? resolve() : reject(error),
            ),
          ),
      );
    };
    let few = 0;
    for (let part = 0; part < PARTS; part++) few += await report(ids.slice(part * FEW, (part + 1) * FEW));
    return [ratioFigure(`${LAWS} laws with their orders against ${FEW}`, [await report(ids), few / PARTS], 12)];
  },
} satisfies Suite;
