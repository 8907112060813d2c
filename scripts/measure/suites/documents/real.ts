// The real documents, and the store against which they are checked.
import { readdirSync } from 'node:fs';
import type { CheckedCitation } from '../../../../generated/specs/check_document.ts';
import { readFile } from '../../../../src/features/documents/read.ts';
import { createLawSource, type LawSource } from '../../../../src/source/law-source.ts';
import { corpusClock, sharedPath } from '../../../../test/shared.ts';
import { corpusStore } from '../../../../test/support/corpus-store.ts';
import { isolated } from '../../../../test/support/servers.ts';
import { share } from '../../statistics.ts';
import type { Figure } from '../../suite.ts';

export async function libraryWithHistory(env: Record<string, string> = {}): Promise<LawSource> {
  const path = await corpusStore(['all_xml', 'history']);
  return createLawSource({
    env: isolated({ HOUKI_EGOV_DB_PATH: path, HOUKI_EGOV_OFFLINE: '1', ...env }),
    now: corpusClock,
  });
}

export async function textOfFile(relative: string): Promise<string> {
  const file = await readFile({ path: sharedPath(`documents/${relative}`) }, process.stdin);
  if ('refused' in file) throw new Error(file.refused);
  return file.document.text;
}

export const judgmentFiles = (): string[] =>
  readdirSync(sharedPath('documents/judgments')).map((name) => `judgments/${name}`);

export const isFinding = ({ status }: CheckedCitation): boolean =>
  ['moved', 'deleted', 'not_found', 'mismatch'].includes(status);

export const atLeast = (name: string, part: number, whole: number, percent: number): Figure => ({
  name,
  measured: share(part, whole),
  target: { text: `at least ${percent}%`, met: 100 * part >= percent * whole },
});

export const under = (name: string, part: number, whole: number, percent: number): Figure => ({
  name,
  measured: share(part, whole),
  target: { text: `under ${percent}%`, met: 100 * part < percent * whole },
});

/** An entry with its sentence, for a person to judge. */
export const describeEntry = (
  file: string,
  text: string,
  { start, end, status, cause, reason }: CheckedCitation,
): Figure => ({
  name: `${file}: ${text.slice(Math.max(0, start - 60), start)}【${text.slice(start, end)}】${text.slice(end, end + 70)}`.replace(
    /[\s|]/g,
    '',
  ),
  measured: `\`${status}\` ${cause ?? ''}: ${reason}`,
});
