import type { Handlers } from '../handler.ts';

export const timeTools = {} satisfies Partial<Handlers>;
