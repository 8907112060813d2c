import { delimiter } from 'node:path';
import { execa } from 'execa';
import type { Figure, Suite } from '../suite.ts';
import { doMainJob } from './install/main-job.ts';
import { SOURCES } from './install/sources.ts';

const suite: Suite = {
  title: 'Installing',
  method:
    'Unpacks the .mcpb, and installs the tarball of `npm pack` globally and the last commit by its git URL into a project. ' +
    'Over stdio each reads an article from the stand-in and builds a store with `manage_store`; then, offline, it reads, ' +
    'searches and checks a PDF. `INSTALL_FROM` picks among `bundle,tarball,git`, `INSTALL_NODES` lists node binaries as ' +
    'PATH does, and `INSTALL_NPM` is the path of another npm. The bundle needs Node 22.16 or later for its store.',
  async run() {
    const nodes = process.env.INSTALL_NODES?.split(delimiter) ?? [process.execPath];
    const figures: Figure[] = [];
    for (const name of process.env.INSTALL_FROM?.split(',') ?? Object.keys(SOURCES)) {
      const install = await SOURCES[name]?.();
      if (!install) throw new Error(`INSTALL_FROM takes ${Object.keys(SOURCES).join(', ')}`);
      for (const node of nodes) {
        const { stdout: version } = await execa(node, ['--version']);
        let measured = 'fails';
        try {
          const installed = await install(node);
          await doMainJob(installed);
          measured = `works (${installed.by})`;
        } catch (error) {
          console.error(error);
        }
        const target = { text: 'reads, builds a store, searches, checks a PDF', met: measured !== 'fails' };
        figures.push({ name: `From ${name}, on Node ${version}`, measured, target });
      }
    }
    return figures;
  },
};

export default suite;
