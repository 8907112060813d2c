import type { Handlers } from '../handler.ts';

export const referenceTools = {} satisfies Partial<Handlers>;
