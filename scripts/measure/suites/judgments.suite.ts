import type { CheckedCitation } from '../../../generated/specs/check_document.ts';
import { audit } from '../auditing.ts';
import { share } from '../statistics.ts';
import type { Figure, Suite } from '../suite.ts';
import {
  atLeast,
  describeEntry,
  isFinding,
  judgmentFiles,
  libraryWithHistory,
  textOfFile,
  under,
} from './documents/real.ts';

const PAGE_NUMBER = /^[ \f]*- ?\d+ ?- *$/gm;

export default {
  title: 'Supreme Court judgments',
  method:
    'Forty decisions as the court publishes them, checked offline with no date against all_xml.zip and history.zip as ' +
    'of 2026-03-01. The reference is the same text with its page numbers dropped and every line joined to the next ' +
    'unless it ends a sentence. A citation is kept if the PDF has an entry that ends at the same character, and right ' +
    'if that has the same status, law and place. Every finding and doubt counts as false here, though the law has ' +
    'changed since some were written; each is listed. The reading was corrected on these files, so the figures are ' +
    'not those of unseen text.',
  async run() {
    const lawSource = await libraryWithHistory();
    const counts = { reference: 0, kept: 0, found: 0, right: 0, statute: 0, unread: 0 };
    const findings: Figure[] = [];
    const doubts: Figure[] = [];
    for (const file of judgmentFiles()) {
      const text = await textOfFile(file);
      const unwrapped = text
        .replace(PAGE_NUMBER, '')
        .replace(/ *[\n\f]\s*/g, (_, at, all) => (all[at - 1] === '。' ? '\n' : ''));
      const { citations, coverage } = await audit(lawSource, text);
      const found = byPlace(text, citations);
      const reference = byPlace(unwrapped, (await audit(lawSource, unwrapped)).citations);
      counts.reference += reference.size;
      counts.found += found.size;
      counts.kept += [...reference.keys()].filter((place) => found.has(place)).length;
      counts.right += [...found].filter(([place, meaning]) => reference.get(place) === meaning).length;
      counts.statute += coverage.statute;
      counts.unread += coverage.unread;
      for (const entry of citations)
        if (isFinding(entry) || entry.status === 'ambiguous')
          (isFinding(entry) ? findings : doubts).push(describeEntry(file, text, entry));
    }
    return [
      atLeast('Citations kept', counts.kept, counts.reference, 97),
      atLeast('Citations right', counts.right, counts.found, 98),
      under('Findings', findings.length, counts.found, 0.3),
      under('Doubts, of statute citations', doubts.length, counts.statute, 2),
      { name: 'Statute citations unread', measured: share(counts.unread, counts.statute) },
      ...findings,
      ...doubts,
    ];
  },
} satisfies Suite;

/** What each entry says, by the number of printed characters up to its end. */
function byPlace(text: string, entries: readonly CheckedCitation[]): Map<number, string> {
  const printed = (end: number): number => text.slice(0, end).replace(PAGE_NUMBER, '').replace(/\s/g, '').length;
  return new Map(
    entries.map(({ end, status, cause, law_id, target }) => [
      printed(end),
      [status, cause, law_id, target?.label].join(),
    ]),
  );
}
