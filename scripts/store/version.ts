// Raises the version of each index whose output has changed, and of any that is named as an argument.
import { readFileSync, writeFileSync } from 'node:fs';
import { INDEX_NAMES } from '../../src/store/versions/index.ts';
import { hasShared } from '../../test/shared.ts';
import { digestsAfterRebuild, FORMAT_1, versionFile } from '../../test/store/digests.ts';

const named = process.argv.slice(2);
const unknown = named.find((name) => !INDEX_NAMES.some((index) => index === name));
if (unknown) throw new Error(`${unknown} is no index. They are ${INDEX_NAMES.join(', ')}.`);

const madeUp = await digestsAfterRebuild(FORMAT_1.madeUp);
const corpus = hasShared ? await digestsAfterRebuild(FORMAT_1.corpus) : undefined;

for (const index of INDEX_NAMES) {
  const old = JSON.parse(readFileSync(versionFile(index), 'utf8'));
  const differsOnCorpus = corpus && old.corpusDigest && old.corpusDigest !== corpus[index];
  const isRaised = named.includes(index) || old.digest !== madeUp[index] || differsOnCorpus;
  const record = {
    version: old.version + (isRaised ? 1 : 0),
    digest: madeUp[index],
    // Left empty for someone who has the corpus to fill in.
    corpusDigest: corpus?.[index] ?? (isRaised ? '' : old.corpusDigest),
  };
  writeFileSync(versionFile(index), `${JSON.stringify(record, null, 2)}\n`);
  console.log(`${index}: version ${record.version}${isRaised ? ' (raised)' : ''}`);
}
