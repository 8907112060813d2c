import type { Statute } from '../../law/statute.ts';
import type { LawNode } from '../../law/tree.ts';
import { BlockWriter } from './block-writer.ts';
import { type Codebook, MAX_SYMBOLS } from './codebook.ts';

// Deflate hashes the phrases again for every block, so twice as many would slow an import for little room saved.
const PHRASE_BYTES = 16_000;
const SEGMENT_BYTES = 160;
const MAX_SYMBOL = 40;

/** A codebook that suits laws like these. Any codebook can code any law; a poor one only takes more room. */
export function learnCodebook(samples: readonly Statute[]): Codebook {
  const symbols = commonestSymbols(samples);
  const writer = new BlockWriter(symbols);
  for (const statute of samples) for (const unit of statute.units) writer.add(unit, statute.node(unit));
  return { symbols, phrases: stockPhrases(writer.take()) };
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
  const seen = [...chars.entries()].filter(([, times]) => times > 0);
  return [...markup, ...seen.map(([char, times]) => [String.fromCharCode(char), times] as const)]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_SYMBOLS)
    .map(([symbol]) => symbol);
}

/** Evenly spaced segments of the sample: statutes repeat themselves so much that any are mostly stock phrases. */
function stockPhrases(coded: Uint8Array): Uint8Array {
  const count = PHRASE_BYTES / SEGMENT_BYTES;
  const step = Math.max(SEGMENT_BYTES, Math.floor(coded.length / count));
  return Buffer.concat(Array.from({ length: count }, (_, at) => coded.subarray(at * step, at * step + SEGMENT_BYTES)));
}
