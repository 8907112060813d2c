import type { Handlers } from '../handler.ts';
import { explainLawType } from './explain-law-type.ts';
import { getRelatedLaws } from './get-related-laws.ts';
import { resolveAbbreviation } from './resolve-abbreviation.ts';
import { searchLaw } from './search-law.ts';

export const nameTools = {
  search_law: searchLaw,
  resolve_abbreviation: resolveAbbreviation,
  explain_law_type: explainLawType,
  get_related_laws: getRelatedLaws,
} satisfies Partial<Handlers>;
