import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { generatedFile, repliesFile, specFile } from '../../generator/conventions.ts';
import { play } from './play.ts';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const folder = generatedFile('examples');

for (const example of readdirSync(folder).flatMap((file) => readJson(`${folder}/${file}`))) {
  const { spec, id, line, variant = '', show } = example;
  it(`${spec}: ${id} line ${line} ${variant}`.trim(), async () => {
    const replies = await play(example);
    if (!show) return;
    const recorded = existsSync(repliesFile(spec)) ? readJson(repliesFile(spec)) : {};
    const advice = `${specFile(spec)}:${line}: not the recorded reply; if it is right, run npm run spec:record -- ${spec}`;
    expect(replies, advice).toEqual(recorded[show]);
  });
}
