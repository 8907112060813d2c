import type { Handlers } from '../handler.ts';

export const graphTools = {} satisfies Partial<Handlers>;
