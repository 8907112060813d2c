import type { DerivedIndex } from '../derived.ts';
import { graphIndex } from '../graph/index.ts';
import { searchIndex } from '../search/writer.ts';

export const DERIVED_INDEXES: DerivedIndex[] = [searchIndex, graphIndex];
