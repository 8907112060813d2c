import type { Handlers } from '../handler.ts';

export const auditTools = {} satisfies Partial<Handlers>;
