// Statutes interrupt a sentence with brackets at any point. Taking them out lets short patterns read its grammar.

/** The running text at one depth: without inner brackets, and with every quotation emptied to 「」. */
export interface BracketLevel {
  text: string;
  /** For a bracket, the point of the outer level at which it stood. */
  outer: LevelOffset | undefined;
}

export interface LevelOffset {
  level: BracketLevel;
  at: number;
}

/** An outermost quotation: its words, and where its 「」 starts in a level. */
export interface Quotation extends LevelOffset {
  words: string;
}

export interface SplitText {
  main: BracketLevel;
  quotations: Quotation[];
  /** Where an offset of the text lies; undefined inside a quotation. */
  pointAt(offset: number): LevelOffset | undefined;
}

interface Stretch {
  offset: number;
  start: LevelOffset | undefined;
}

const MARK = /[（）「」]/g;

export function splitBrackets(text: string): SplitText {
  const main: BracketLevel = { text: '', outer: undefined };
  const quotations: Quotation[] = [];
  const stretches: Stretch[] = [];
  let level = main;
  let offset = 0;
  let quoteDepth = 0;

  function runTo(end: number): void {
    stretches.push({ offset, start: { level, at: level.text.length } });
    level.text += text.slice(offset, end);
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
      quotations.push({ level, at: level.text.length, words: text.slice(offset, at) });
      level.text += '「」';
      offset = at + 1;
    } else if (quoteDepth === 0) {
      runTo(at);
      level = mark === '（' ? { text: '', outer: { level, at: level.text.length } } : (level.outer?.level ?? main);
    }
  }
  runTo(text.length);
  return { main, quotations, pointAt: (sought) => pointIn(stretches, sought) };
}

function pointIn(stretches: readonly Stretch[], offset: number): LevelOffset | undefined {
  let low = 0;
  for (let high = stretches.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if ((stretches[middle]?.offset ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  const stretch = stretches[low];
  return stretch?.start && { level: stretch.start.level, at: stretch.start.at + offset - stretch.offset };
}
