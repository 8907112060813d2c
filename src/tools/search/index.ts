import type { Handlers } from '../handler.ts';

export const searchTools = {} satisfies Partial<Handlers>;
