import type { Handlers } from '../handler.ts';

export const nameTools = {} satisfies Partial<Handlers>;
