import { expect, it } from 'vitest';
import { specFile } from '../../generator/conventions.ts';
import { allExamples, titleOf } from './all.ts';
import { play, recordedReplies } from './play.ts';

for (const example of allExamples()) {
  const { spec, line, show } = example;
  it(titleOf(example), async () => {
    const replies = await play(example);
    if (!show) return;
    const advice = `${specFile(spec)}:${line}: not the recorded reply; if it is right, run npm run spec:record -- ${spec}`;
    expect(replies, advice).toEqual(recordedReplies(example));
  });
}
