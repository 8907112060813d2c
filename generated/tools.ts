// Generated from specs/current by "npm run gen". Do not edit.

export interface Tools {
}

export type ToolName = keyof Tools;

/** In tools/list order. */
export const toolNames: readonly ToolName[] = [
];
