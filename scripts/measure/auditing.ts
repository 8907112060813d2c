// What the document suites share.
import { readFileSync } from 'node:fs';
import type { Result } from '../../generated/specs/check_document.ts';
import { documentReport } from '../../src/features/audit/report.ts';
import { type Call, ownCall } from '../../src/runtime/call.ts';
import type { LawSource } from '../../src/source/law-source.ts';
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

export const callOn = (lawSource: LawSource, args: Call['args'] = {}): Call =>
  ownCall({ lawSource }, 'check_document', args);

/** `check_document` with no pages. */
export const audit = (lawSource: LawSource, text: string): Promise<Result> =>
  documentReport(callOn(lawSource, { text }), { text, offset: 0 });
