// Generated from specs/current by "npm run gen". Do not edit.
import type { ToolName } from './tools.ts';

/** An argument that is a date or free text, and so needs more checking than its schema gives. */
export type ArgumentCheck = {
  /** `*` stands for every item of a list. */
  path: string[];
  kind: 'date' | 'text';
  required: boolean;
  blankHint?: string;
};

export const argumentChecks: Record<ToolName, ArgumentCheck[]> = {
};
