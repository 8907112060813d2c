import { readdirSync, readFileSync } from 'node:fs';
import { generatedFile } from '../../generator/conventions.ts';
import type { Example } from '../../generator/example.ts';

/** Every example as written, and again on a store unless it says whether there is one. */
export function allExamples(): Example[] {
  const folder = generatedFile('examples');
  return readdirSync(folder)
    .flatMap((file): Example[] => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')))
    .flatMap((example) => (example.given.store === undefined ? [example, onStore(example)] : [example]));
}

export const titleOf = ({ spec, id, line, variant = '' }: Example): string =>
  `${spec}: ${id} line ${line} ${variant}`.trim();

/** The recorded reply and the list of requests are those of the run without a store. "No request" holds in both. */
const onStore = ({ show: _, variant = '', given, steps, ...example }: Example): Example => ({
  ...example,
  variant: `${variant} (on a store)`.trim(),
  given: { ...given, store: true, history: true },
  steps: steps.map((step) => (step.requests === 0 ? step : { ...step, requests: undefined })),
});
