// Words that the statute book has retired, from data/retired-terms.tsv.
import { messages } from '../../../generated/specs/check_document.ts';
import { lazy } from '../../cache.ts';
import type { PlainText } from '../../citations/documents/plain.ts';
import { addTo } from '../../collections.ts';
import { readEditorialFile } from '../../editorial-data.ts';
import type { Audit } from './audit-law.ts';
import type { Entry } from './entries.ts';

const COLUMNS = ['term', 'replacement', 'law_id', 'since', 'note'] as const;
type RetiredTerm = Record<(typeof COLUMNS)[number], string>;

const longestFirst = lazy((): RetiredTerm[] =>
  readEditorialFile('retired-terms', COLUMNS).sort((a, b) => b.term.length - a.term.length),
);

function retiredOn({ call: { lawSource }, at = lawSource.today() }: Audit): RetiredTerm[] {
  return lawSource.config.editorial ? longestFirst().filter(({ since }) => since <= at) : [];
}

/** The law's own retired term by which the words after a citation name it: 570条の瑕疵担保責任. */
export function retiredTermOpening(audit: Audit, lawId: string, after: string): RetiredTerm | undefined {
  const rest = /^(?:の|[（(]|に(?:基づく|定める|規定する|よる)|所定の)(.*)/.exec(after)?.[1];
  return rest ? retiredOn(audit).find(({ term, law_id }) => law_id === lawId && rest.startsWith(term)) : undefined;
}

// 旧称, a sentence that was passed (懲役2年), or part of a law's name.
const KNOWN_BEFORE = /(?:旧|旧称|当時の|改正前の)[「・：:]?$/;
const KNOWN_AFTER = /^(?:」?[（(](?:現|当時)|[0-9０-９]+[年月]|法)/;

/** One entry for each term, at its first use. A writer who also uses the new term knows of the change. */
export function retiredTermEntries(audit: Audit, { text, origin }: PlainText): Entry[] {
  const rows = new Map(retiredOn(audit).map((row) => [row.term, row]));
  if (rows.size === 0) return [];
  const uses = new Map<RetiredTerm, number[]>();
  for (const { 0: term, index } of text.matchAll(new RegExp([...rows.keys()].join('|'), 'g'))) {
    const row = rows.get(term) as RetiredTerm;
    const before = text.slice(Math.max(0, index - 30), index).replace(/^.*[。\n]/s, '');
    const after = text.slice(index + term.length, index + term.length + 30).replace(/[。\n].*/s, '');
    // Two kanji may be the end of one word and the start of the next: 平和議会.
    const isInWord =
      term.length === 2 && /[一-鿿]$/.test(before) && /^[一-鿿]/.test(after) && !/(?:[無有]期|以上)$/.test(before);
    const isExplained = `${before} ${after}`.includes(row.replacement) && !term.includes(row.replacement);
    if (!isInWord && !isExplained && !KNOWN_BEFORE.test(before) && !KNOWN_AFTER.test(after)) addTo(uses, row, index);
  }
  return [...uses].map(([row, places]) => {
    const [first = 0] = places;
    return {
      start: origin(first),
      end: origin(first + row.term.length - 1) + 1,
      status: 'ambiguous',
      cause: 'retired_term',
      basis: 'editorial',
      reason: messages.retiredTerm({ term: row.term, count: places.length }),
      evidence: messages.nowCalled(row) + row.note,
      fix: messages.rewordAs({ words: row.replacement }),
    };
  });
}
