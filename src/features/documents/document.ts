// A file of any format as one plain text, with what is needed to name a place in it.
import { messages } from '../../../generated/specs/documents.ts';
import { NUMERAL } from '../../law/numerals.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { MAX_CHARS, Refusal } from './limits.ts';

export type Format = 'text' | 'csv' | 'html' | 'docx' | 'xlsx' | 'pdf';

/** Names the text from `start` to the next mark: a page, a cell, a footnote. */
export interface Mark {
  start: number;
  label: string;
}

export interface Document {
  format: Format;
  /** A heading is a `# ` line, a table's row is a line of tab-separated cells, and a page starts with a form feed. */
  text: string;
  marks: Mark[];
  /** Says which part of the file could not be read. */
  unread?: string;
}

export class DocumentBuilder {
  text = '';
  readonly marks: Mark[] = [];
  private last = '\n';

  add(text: string): void {
    this.text += text;
    this.last = text.at(-1) ?? this.last;
    if (this.text.length > MAX_CHARS) throw new Refusal(messages.tooLong({ chars: MAX_CHARS.toLocaleString('en') }));
  }

  get atLineStart(): boolean {
    return this.last === '\n';
  }

  mark(label: string): void {
    this.marks.push({ start: this.text.length, label });
  }

  build(format: Format, unread?: string): Document {
    return { format, text: this.text, marks: this.marks, unread };
  }
}

const HEADING = new RegExp(
  `^#+ (.+)|^[ 　]*(第 ?${NUMERAL} ?条(?:の${NUMERAL})*(?:[ 　]*[（(][^）)\\n]*[）)]|(?=\\s)))`,
  'gm',
);
const MAX_HEADING = 30;

/** Gives the place of an offset in the text as a person would look for it. */
export function positionsIn({ format, text, marks }: Document): (offset: number) => string {
  if (format === 'text') {
    const lines = [...text.matchAll(/(?<=^|\n)/g)].map(({ index }, at) => ({
      start: index,
      label: messages.line({ line: at + 1 }),
    }));
    return (offset) => labelAt(lines, offset);
  }
  if (format !== 'docx' && format !== 'html') return (offset) => labelAt(marks, offset);
  const headings = [...text.matchAll(HEADING)].map(({ index, 1: title, 2: article }) => ({
    start: index,
    label: messages.heading({ heading: shorten((title ?? article ?? '').trim(), MAX_HEADING) }),
  }));
  return (offset) => {
    const [heading, detail] = [labelAt(headings, offset), labelAt(marks, offset)];
    const repeats = detail && heading === messages.heading({ heading: messages.notes() });
    return repeats ? detail : heading + detail || messages.opening();
  };
}

function labelAt(marks: readonly Mark[], offset: number): string {
  let [low, high] = [0, marks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((marks[middle] as Mark).start <= offset) low = middle + 1;
    else high = middle;
  }
  return marks[low - 1]?.label ?? '';
}
