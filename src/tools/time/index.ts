import type { Handlers } from '../handler.ts';
import { compareLaw } from './compare-law.ts';
import { getUpcomingChanges } from './get-upcoming-changes.ts';

export const timeTools = {
  compare_law: compareLaw,
  get_upcoming_changes: getUpcomingChanges,
} satisfies Partial<Handlers>;
