// What the document suites share.
import { readFileSync } from 'node:fs';
import type { Result } from '../../generated/specs/check_document.ts';
import type { Call } from '../../src/library/call.ts';
import type { Library } from '../../src/library/library.ts';
import { documentReport } from '../../src/tools/audit/check-document.ts';
import { sharedPath } from '../../test/shared.ts';

export interface TaxRecord {
  question: string;
  citations: string;
}

export const taxRecords = (): TaxRecord[] =>
  readFileSync(sharedPath('eval/tax-questions.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const callOn = (library: Library, args: Call['args'] = {}): Call => ({
  library,
  tool: 'check_document',
  args,
  signal: new AbortController().signal,
  remote: false,
  progress() {},
  attachImage() {},
});

/** `check_document` with no pages. */
export const audit = (library: Library, text: string): Promise<Result> =>
  documentReport({ text, offset: 0 }, callOn(library, { text }));
