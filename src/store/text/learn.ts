import type { Statute } from '../../law/statute.ts';
import type { LawNode } from '../../law/tree.ts';
import { BlockWriter } from './block-writer.ts';
import { type Codebook, MAX_SYMBOLS } from './codebook.ts';

// Deflate looks back 32 KiB, which the phrases share with the block itself.
const PHRASE_BYTES = 32_000;
const SEGMENT_BYTES = 160;
const GRAM_BYTES = 6;
const GRAM_BITS = 20;
const MAX_SYMBOL = 40;

/** A codebook that suits laws like these. Any codebook can code any law; a poor one only takes more room. */
export function learnCodebook(samples: readonly Statute[]): Codebook {
  const symbols = commonestSymbols(samples);
  const writer = new BlockWriter(symbols);
  const coded = samples.map((statute) => {
    for (const unit of statute.units) writer.add(unit, statute.node(unit));
    return writer.take().slice();
  });
  return { symbols, phrases: stockPhrases(coded) };
}

function commonestSymbols(samples: readonly Statute[]): string[] {
  const chars = new Uint32Array(0x10000);
  const counts = new Map<string, number>();
  const count = (symbol: string): unknown => counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  function visit(node: LawNode | string): void {
    if (typeof node === 'string') for (let at = 0; at < node.length; at++) (chars[node.charCodeAt(at)] as number)++;
    else {
      count(`<${node.tag}`);
      for (const name in node.attr) count(`@${name}=${node.attr[name]}`);
      node.children.forEach(visit);
    }
  }
  for (const statute of samples) {
    for (const unit of statute.units) {
      visit(`${unit.provision}${unit.kind}${unit.headings.length}${unit.num}`);
      visit(statute.node(unit));
    }
  }
  const markup = [...counts].filter(([symbol, times]) => times > 2 && symbol.length <= MAX_SYMBOL);
  const seen: [string, number][] = [];
  chars.forEach((times, char) => void (times && seen.push([String.fromCharCode(char), times])));
  return [...markup, ...seen]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_SYMBOLS)
    .map(([symbol]) => symbol);
}

/** From each stretch of the sample, the segment whose byte runs occur in most laws and are in no segment yet. */
function stockPhrases(coded: Uint8Array[]): Uint8Array {
  const all = Buffer.concat(coded);
  if (all.length <= PHRASE_BYTES) return all;
  const grams = new Uint32Array(all.length - GRAM_BYTES).map(
    (_, at) =>
      (Math.imul(all.readInt32LE(at), 0x9e3779b1) ^ Math.imul(all.readInt32LE(at + 2), 0x85ebca6b)) >>>
      (32 - GRAM_BITS),
  );
  const laws = new Uint16Array(1 << GRAM_BITS);
  const lastLaw = new Uint16Array(1 << GRAM_BITS);
  let start = 0;
  for (const [law, { length }] of coded.entries()) {
    for (const gram of grams.subarray(start, start + length)) {
      if (lastLaw[gram] !== law + 1) (laws[gram] as number)++;
      lastLaw[gram] = law + 1;
    }
    start += length;
  }

  const stretch = Math.floor(all.length / (PHRASE_BYTES / SEGMENT_BYTES));
  const worth = (at: number): number => laws[grams[at] ?? 0] as number;
  const segments: { from: number; score: number }[] = [];
  for (let first = 0; segments.length < PHRASE_BYTES / SEGMENT_BYTES; first += stretch) {
    let best = { from: first, score: 0 };
    for (let at = first, score = 0; at < first + stretch; at++) {
      score += worth(at) - (at - SEGMENT_BYTES < first ? 0 : worth(at - SEGMENT_BYTES));
      if (score > best.score) best = { from: Math.max(first, at + 1 - SEGMENT_BYTES), score };
    }
    for (const gram of grams.subarray(best.from, best.from + SEGMENT_BYTES)) laws[gram] = 0;
    segments.push(best);
  }
  // The best go last, where they stay in reach longest.
  segments.sort((a, b) => a.score - b.score);
  return Buffer.concat(segments.map(({ from }) => all.subarray(from, from + SEGMENT_BYTES)));
}
