import type { Command } from '../command.ts';

export const bulkCommands: Command[] = [];
