import { importLocal } from '../../src/store/import/updates.ts';

export const buildStore = (storePath: string, zipPath: string, asOf: string) =>
  importLocal(storePath, zipPath, { asOf, today: asOf });
