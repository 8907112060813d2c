// Generated from specs/current by "npm run gen". Do not edit.
import * as z from 'zod';
import type { ToolName, Tools } from './tools.ts';

/** Functions, so that start-up builds none of them. */
export const argumentSchemas: { [Name in ToolName]: () => z.ZodType<Tools[Name]['args']> } = {
};
