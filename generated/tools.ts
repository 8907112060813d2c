// Generated from specs/current by "npm run gen". Do not edit.
import type * as get_law from './specs/get_law.ts';
import type * as get_toc from './specs/get_toc.ts';
import type * as get_law_range from './specs/get_law_range.ts';
import type * as get_law_revisions from './specs/get_law_revisions.ts';

export interface Tools {
  get_law: { args: get_law.Args; result: get_law.Result };
  get_toc: { args: get_toc.Args; result: get_toc.Result };
  get_law_range: { args: get_law_range.Args; result: get_law_range.Result };
  get_law_revisions: { args: get_law_revisions.Args; result: get_law_revisions.Result };
}

export type ToolName = keyof Tools;

/** In tools/list order. */
export const toolNames: readonly ToolName[] = [
  'get_law',
  'get_toc',
  'get_law_range',
  'get_law_revisions',
];
