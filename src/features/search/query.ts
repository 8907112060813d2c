// The keyword as typed, cut into terms. What a term stands for (a law, an article, a synonym) is decided in plan.ts.
import { foldWidth } from '../../law/fold.ts';

export interface Term {
  /** Width folded, case kept. Never empty. */
  text: string;
  /** It stood in quotation marks, and means nothing but its characters. */
  quoted: boolean;
}

export interface Query {
  /** One term of each group must occur. */
  groups: Term[][];
  excluded: Term[];
}

const TOKEN = /(-?)(?:["“”]([^"“”]*)["“”]|([^\s"“”*:()|]+))|\|/g;

/** Reads any text as a query: spaces are AND, `OR` or `|` binds tighter, `-` or `NOT` excludes, quotes make a phrase. */
export function parseQuery(keyword: string): Query {
  const query: Query = { groups: [], excluded: [] };
  let operator = '';
  let last: Term[] | undefined;
  for (const [token, minus, phrase, word] of asPrinted(keyword).matchAll(TOKEN)) {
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

/** Undoes what keyboards and clipboards do: half-width kana, detached voicing marks, invisible characters, width. */
export const asPrinted = (typed: string): string =>
  foldWidth(
    typed
      .replace(/[\u200b-\u200d\u2060\ufeff]/g, '')
      .replace(/[｡-ﾟ]+/g, (kana) => kana.normalize('NFKC'))
      .normalize('NFC'),
  );
