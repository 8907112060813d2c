// Statutes interrupt a sentence with brackets at any point. Taking them out lets short patterns read its grammar.

/** The running text at one depth: without inner brackets, and with every quotation emptied to 「」. */
export interface Strand {
  text: string;
  /** For a bracket, the point of the outer strand at which it stood. */
  outer: Point | undefined;
}

export interface Point {
  strand: Strand;
  at: number;
}

/** An outermost quotation: its words, and where its 「」 starts in a strand. */
export interface Quotation extends Point {
  words: string;
}

export interface Unwound {
  main: Strand;
  quotations: Quotation[];
  /** Where an offset of the text lies; undefined inside a quotation. */
  pointAt(offset: number): Point | undefined;
}

interface Stretch {
  offset: number;
  start: Point | undefined;
}

const MARK = /[（）「」]/g;

export function unwind(text: string): Unwound {
  const main: Strand = { text: '', outer: undefined };
  const quotations: Quotation[] = [];
  const stretches: Stretch[] = [];
  let strand = main;
  let offset = 0;
  let quoteDepth = 0;

  function runTo(end: number): void {
    stretches.push({ offset, start: { strand, at: strand.text.length } });
    strand.text += text.slice(offset, end);
    offset = end + 1;
  }

  MARK.lastIndex = 0;
  while (MARK.test(text)) {
    const at = MARK.lastIndex - 1;
    const mark = text[at];
    if (mark === '「') {
      if (quoteDepth++ === 0) runTo(at);
    } else if (mark === '」') {
      if (quoteDepth === 0 || --quoteDepth > 0) continue;
      stretches.push({ offset, start: undefined });
      quotations.push({ strand, at: strand.text.length, words: text.slice(offset, at) });
      strand.text += '「」';
      offset = at + 1;
    } else if (quoteDepth === 0) {
      runTo(at);
      strand = mark === '（' ? { text: '', outer: { strand, at: strand.text.length } } : (strand.outer?.strand ?? main);
    }
  }
  runTo(text.length);
  return { main, quotations, pointAt: (sought) => pointIn(stretches, sought) };
}

function pointIn(stretches: readonly Stretch[], offset: number): Point | undefined {
  let low = 0;
  for (let high = stretches.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if ((stretches[middle]?.offset ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  const stretch = stretches[low];
  return stretch?.start && { strand: stretch.start.strand, at: stretch.start.at + offset - stretch.offset };
}
