import type { Handlers } from '../handler.ts';
import { searchFulltext } from './search-fulltext.ts';

export const searchTools = { search_fulltext: searchFulltext } satisfies Partial<Handlers>;
