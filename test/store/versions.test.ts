import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { INDEX_NAMES } from '../../src/store/versions/index.ts';
import { hasShared } from '../shared.ts';
import { digestsAfterRebuild, FORMAT_1, versionFile } from './digests.ts';

const ADVICE = 'An index has changed, and existing stores would keep the old one. Run `npm run store:version`';

const recorded = (field) =>
  Object.fromEntries(INDEX_NAMES.map((index) => [index, JSON.parse(readFileSync(versionFile(index), 'utf8'))[field]]));

test('each index of the made-up laws is what its version recorded', async () => {
  expect(await digestsAfterRebuild(FORMAT_1.madeUp), ADVICE).toEqual(recorded('digest'));
});

test.skipIf(!hasShared)('each index of real laws is what its version recorded', async () => {
  expect(await digestsAfterRebuild(FORMAT_1.corpus), ADVICE).toEqual(recorded('corpusDigest'));
});
