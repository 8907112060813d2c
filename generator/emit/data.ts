import { generatedFile } from '../conventions.ts';
import type { Project } from '../model.ts';
import type { Output } from './template.ts';

/** The spec-ID index and the examples, one record a line so that a diff shows which changed. */
export function emitData({ specs, examples }: Project): Output[] {
  const ids = specs.flatMap(({ file, requirements }) =>
    requirements.map(({ id, sentence, line }) => ({ id, sentence, file, line })),
  );
  const examplesOf = (name: string) => examples.filter(({ spec }) => spec === name);
  return [
    [generatedFile('spec-ids.json'), jsonList(ids)],
    ...specs.map(({ name }): Output => [generatedFile(`examples/${name}.json`), jsonList(examplesOf(name))]),
  ];
}

const jsonList = (records: object[]): string =>
  `[${records.map((record) => `\n${JSON.stringify(record)}`).join()}\n]\n`;
