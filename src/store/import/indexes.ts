import type { DerivedIndex } from '../derived.ts';

export const DERIVED_INDEXES: DerivedIndex[] = [];
