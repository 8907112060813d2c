// 本文, ただし書, 前段, 中段, 後段 and 柱書: the names of a paragraph's or item's own sentences.

const SENTENCE_PART = /^(?:本文|ただし書|[前中後]段|柱書)$/;
const PROVISO = /^\s*(?:ただし|但)/;

/** One spelling for each part: 但書き → ただし書, 各号列記以外の部分 → 柱書. */
export const partName = (written: string): string =>
  written
    .replace(/^(?:柱書き?|各号列記以外の部分)(?=本文|ただし|但|[前中後]段)/, '')
    .replace(/^(?:ただし|但し?)書き?$/, 'ただし書')
    .replace(/^(?:柱書き|各号列記以外の部分)$/, '柱書');

export const isSentencePart = (part: string | undefined): part is string => SENTENCE_PART.test(partName(part ?? ''));

/**
 * The offsets of a part in a level's own text. Undefined if full stops do not set it apart: lawyers also call the
 * halves of one sentence 前段 and 後段, so only a missing ただし書 shows that a citation is wrong.
 */
export function findPart(text: string, part: string): [start: number, end: number] | undefined {
  const starts = sentenceStarts(text);
  const proviso = starts.findIndex((start, at) => at > 0 && PROVISO.test(text.slice(start, start + 4)));
  // A proviso belongs to the 段 before it, and a sentence after one may qualify either.
  const stages = starts.filter((_, at) => at !== proviso);
  const stage = (at: number): [number, number] => [stages[at] ?? 0, stages[at + 1] ?? text.length];
  switch (partName(part)) {
    case '柱書':
      return [0, text.length];
    case '本文':
      return proviso > 0 ? [0, starts[proviso] ?? 0] : undefined;
    case 'ただし書':
      return proviso > 0 ? [starts[proviso] ?? 0, text.length] : undefined;
    case '前段':
      return stages.length > 1 ? stage(0) : undefined;
    case '中段':
      return stages.length === 3 ? stage(1) : undefined;
    case '後段':
      return stages.length > 1 ? stage(stages.length - 1) : undefined;
    default:
      return undefined;
  }
}

function sentenceStarts(text: string): number[] {
  const starts = [0];
  let brackets = 0;
  let quotes = 0;
  // Old laws have no full stops, and open a proviso with 但シ or 但.
  const marks = text.includes('。') ? /[（）「」。]/g : /[（）「」]|.(?=但(?!書))/g;
  for (const { 0: mark, index } of text.matchAll(marks)) {
    if (mark === '「' || mark === '」') quotes += mark === '「' ? 1 : -1;
    // Quoted wording often opens a bracket that it does not close.
    else if (quotes > 0) continue;
    else if (mark === '（' || mark === '）') brackets += mark === '（' ? 1 : -1;
    else if (brackets <= 0 && text.slice(index + 1).trim()) starts.push(index + 1);
  }
  return starts;
}
