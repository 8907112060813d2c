import { upcoming } from '../calendar/index.ts';
import type { Command } from '../command.ts';
import { compare } from './compare-command.ts';

export const amendmentCommands: Command[] = [compare, upcoming];
