// Clients' matters, and whether a reply holds their whole answer.
import type { Result } from '../../generated/specs/research_question.ts';
import { sharedPath } from '../../test/shared.ts';
import { readLines } from './asking.ts';

export interface Matter {
  question: string;
  laws: string[];
  terms: string[];
  gold: { key: string }[];
}

export const readMatters = (): Matter[] => readLines(sharedPath('eval/matters.jsonl'));

export const statuteText = ({ passages }: Result, separator = '\n'): string =>
  passages.map(({ text }) => text).join(separator);

export const isWhole = ({ gold }: Matter, reply: Result | undefined): boolean =>
  !!reply && gold.every(({ key }) => statuteText(reply).includes(key));
