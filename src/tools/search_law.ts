// `search_fulltext` gives the same result when it has no store to search.
export { searchLawTitles as searchLaw } from '../features/names/law-search.ts';
