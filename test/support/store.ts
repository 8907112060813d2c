import { importFile } from '../../src/store/import/import-file.ts';

export const buildStore = (storePath: string, zipPath: string, asOf: string) =>
  importFile(storePath, zipPath, { asOf, today: asOf });
