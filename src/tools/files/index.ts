import type { Handlers } from '../handler.ts';

export const fileTools = {} satisfies Partial<Handlers>;
