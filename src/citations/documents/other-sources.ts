import type { DocumentCitation } from './types.ts';

const D = '[0-9０-９]';
const SECTION = `${D}{1,4}(?:[の～・共]${D}{0,3}){0,4}(?:[（(]${D}{1,2}[）)])?`;
const SECTIONS = `${SECTION}(?:[-－‐−―]${SECTION}){0,3}`;
const CIRCULAR = `(?:通達|[基取]通|措通)(?:(?:[（(][^（）()\\n]{1,10}[）)])? ?${SECTIONS}(?!${D}|[条年])|[（(]${SECTIONS}[）)])`;
const NOTICE = `(?:告示|基発|基収|[発達])第 ?${D}{1,7}号|(?:告示|基発)${D}{1,7}号`;
const COURT = `最[一二三]?小?[判決]|最大[判決]|大[判決]|[高地家](?:判|決|裁)|最高裁(?:判所)?`;
const CASE = `(?:${COURT})[^\\n。、${D.slice(1, -1)}]{0,10}(?:元|${D}{1,4})[年.・]${D}{1,2}[月.・]${D}{1,2}日?(?:判決|決定)?`;
const SOURCES = new RegExp(`(${CIRCULAR}|${NOTICE})|${CASE}`, 'g');
const NAME_BEFORE = /(?:(?:昭和|平成|令和)[0-9０-９元]{1,2})?[一-鿿]*$/;

/** Circulars and 告示 by number and judgments by date, which the grammar of statutes does not see. */
export function otherSources(text: string): DocumentCitation[] {
  return [...text.matchAll(SOURCES)].map(({ 0: written, 1: circular, index }) => {
    const name = NAME_BEFORE.exec(text.slice(Math.max(0, index - (circular ? 24 : 3)), index))?.[0] ?? '';
    const law = circular ? 'other_text' : 'case_law';
    return { start: index - name.length, end: index + written.length, law, address: {} };
  });
}
