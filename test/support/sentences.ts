import type { LawNode } from '../../src/law/tree.ts';

/** Every run of text inside a `Sentence`, in document order, without ruby readings. Shares no code with the renderer. */
export function sentenceRuns(node: LawNode, inSentence = false, runs: string[] = []): string[] {
  for (const child of node.children) {
    if (typeof child !== 'string') {
      if (child.tag !== 'Rt') sentenceRuns(child, inSentence || child.tag === 'Sentence', runs);
    } else if (inSentence) runs.push(child);
  }
  return runs;
}

const bare = (text: string): string => text.replace(/[\\ \t\r\n]/g, '');

/** The runs that `markdown` lacks or has out of order. Escapes and ASCII spacing don't count. */
export function missingRuns(runs: string[], markdown: string): string[] {
  const text = bare(markdown);
  let position = 0;
  return runs.map(bare).filter((run) => {
    const at = text.indexOf(run, position);
    if (at >= 0) position = at + run.length;
    return at < 0;
  });
}
