// The keyword as typed, cut into terms. What a term stands for (a law, an article, a synonym) is decided in plan.ts.
import { foldTyped } from '../../law/fold.ts';

export interface QueryTerm {
  /** Width folded, case kept. Never empty. */
  text: string;
  /** It stood in quotation marks, and means nothing but its characters. */
  quoted: boolean;
}

export interface ParsedKeyword {
  /** One term of each group must occur. */
  groups: QueryTerm[][];
  excluded: QueryTerm[];
}

/** How much of a keyword a reply repeats. */
export const MAX_ECHOED_CHARS = 500;

const TOKEN = /(-?)(?:["“”]([^"“”]*)["“”]|([^\s"“”*:()|]+))|\|/g;

/** Reads any text as a query: spaces are AND, `OR` or `|` binds tighter, `-` or `NOT` excludes, quotes make a phrase. */
export function parseQuery(keyword: string): ParsedKeyword {
  const query: ParsedKeyword = { groups: [], excluded: [] };
  let operator = '';
  let last: QueryTerm[] | undefined;
  for (const [token, minus, phrase, word] of foldTyped(keyword).matchAll(TOKEN)) {
    if (/^(?:\||OR|AND|NOT)$/.test(token)) {
      operator = token;
      continue;
    }
    const term = { text: (phrase ?? word ?? '').replace(/\s/g, ' '), quoted: phrase !== undefined };
    if (!term.text.trim()) continue;
    if (minus || operator === 'NOT') last = query.excluded;
    else if (!last || (operator !== 'OR' && operator !== '|')) {
      last = [];
      query.groups.push(last);
    }
    last.push(term);
    operator = '';
  }
  return query;
}
