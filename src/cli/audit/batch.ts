// The results of all the files of one run, as every form of the report reads them.
import type { CheckedCitation, Result } from '../../../generated/specs/check_document.ts';
import { type Document, type Format, positionsIn } from '../../features/documents/document.ts';

export interface PlacedCitation extends CheckedCitation {
  position: string;
  /** The words before and after it. */
  around: [string, string];
  /** The law's title and the place in it. */
  meant: string;
}

export interface CheckedFile extends Result {
  file: string;
  format: Format;
  citations: PlacedCitation[];
  unread_part?: string;
}

export interface Batch {
  at: string;
  /** One file was named, and no folder. */
  isSingle: boolean;
  files: CheckedFile[];
  refused: { file: string; reason: string }[];
}

const AROUND_CHARS = 30;

export function checkedFile(file: string, document: Document, result: Result): CheckedFile {
  const { format, text, unread } = document;
  const positionOf = positionsIn(document);
  const titles = new Map(result.laws.map(({ law_id, title }) => [law_id, title]));
  // A line of a PDF ends where the page does; in other formats it ends a paragraph.
  const boundary = format === 'pdf' ? '。' : /[。\n]/;
  const citations = result.citations
    .toSorted((a, b) => a.index - b.index)
    .map((citation): PlacedCitation => {
      const { start, end, law_id = '', target } = citation;
      const before =
        text
          .slice(Math.max(0, start - AROUND_CHARS), start)
          .split(boundary)
          .at(-1) ?? '';
      const [after = ''] = text.slice(end, end + AROUND_CHARS).split(boundary);
      const meant = [titles.get(law_id), titles.has(law_id) && target?.label].filter(Boolean).join(' ');
      return { ...citation, position: positionOf(start), around: [before, after], meant };
    });
  return { file, format, ...result, complete: result.complete && !unread, unread_part: unread, citations };
}

export function totalsOf({ files, refused }: Pick<Batch, 'files' | 'refused'>) {
  const total = (count: (file: CheckedFile) => number) => files.reduce((sum, file) => sum + count(file), 0);
  return {
    statute: total(({ coverage }) => coverage.statute),
    unread: total(({ coverage }) => coverage.unread),
    findings: total(({ findings }) => findings),
    doubts: total(({ counts }) => counts.ambiguous),
    reworded: total(({ counts }) => counts.reworded),
    partlyRead: total(({ unread_part }) => (unread_part ? 1 : 0)),
    complete: refused.length === 0 && files.every(({ complete }) => complete),
  };
}

export const needsAttention = ({ status }: CheckedCitation): boolean => status !== 'ok' && status !== 'not_checked';

/** Sound citations with a pending change or an overriding provision, each place once. */
export function notedCitations({ citations }: CheckedFile): PlacedCitation[] {
  const told = new Set<string>();
  return citations.filter(({ status, notices, meant }) => {
    if (status !== 'ok' || !notices?.length || told.has(meant)) return false;
    return told.add(meant);
  });
}
