import type { DerivedIndex } from '../derived.ts';
import { graphIndex } from '../graph/index.ts';

export const DERIVED_INDEXES: DerivedIndex[] = [graphIndex];
