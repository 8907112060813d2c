import { memoize } from '../../cache.ts';
import { readerOf } from '../../citations/reader.ts';
import type { Statute } from '../../law/statute.ts';

/** One reader for each text, since learning an order's short names reads much of it. */
export const keptReader = memoize((statute: Statute) => readerOf(statute));
