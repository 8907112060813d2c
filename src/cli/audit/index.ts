import type { Command } from '../command.ts';

export const auditCommands: Command[] = [];
