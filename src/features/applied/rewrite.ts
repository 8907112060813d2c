// Applies 読み替え rules one after another to a unit's text, and puts the result back in its tree.
import { type Edit, readAs, type SubstitutedText } from '../../citations/relations/as-read.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { isElement, type LawNode, textOf } from '../../law/tree.ts';
import type { Rereading } from '../notices/as-read.ts';

/** A passage part-way through. `sources` has, for each UTF-16 unit of its text, the rule that put it there. */
export interface Line<Source> extends Passage {
  sources: readonly (Source | undefined)[];
}

/** No quoted words run across it, and it lets a row be cut into its cells again. */
const CELL_BREAK = '\t';

const FIGURE = /^[一二三四五六七八九十百千万億・]+(?:分の[一二三四五六七八九十百千・]+|[^ぁ-ん]{0,5})$/;
const DEFINES = /」という。|同じ。/;

export const linesOf = <Source>(node: LawNode): Line<Source>[] =>
  passagesOf(node).map((passage) => {
    const text = passage.cells?.join(CELL_BREAK) ?? passage.text;
    return { ...passage, text, sources: Array.from({ length: text.length }, () => undefined) };
  });

export interface Rewritten<Source> {
  lines: Line<Source>[];
  /** By line. */
  edits: (readonly Edit[])[];
  /** The earlier rules whose words it replaced. */
  overwritten: Set<Source>;
}

/** Undefined unless all of the rule's words for this unit are found: half a rule is a text that nobody enacted. */
export function rewrite<Source>(
  lines: readonly Line<Source>[],
  { substitutions, takesIn }: Rereading,
  source: Source,
): Rewritten<Source> | undefined {
  const { passages, applied, notApplied } = readAs(lines, substitutions, takesIn);
  if (applied.length === 0 || notApplied.length > 0 || isAmbiguous(passages)) return undefined;
  const overwritten = new Set<Source>();
  const edits = passages.map((passage) => passage.edits);
  const rewritten = lines.map((line, index) => {
    let { text, sources } = line;
    for (const { start, end, by } of edits[index]?.toSorted((a, b) => b.start - a.start) ?? []) {
      const words = by.to ?? '';
      for (const earlier of sources.slice(start, end)) if (earlier) overwritten.add(earlier);
      text = text.slice(0, start) + words + text.slice(end);
      sources = sources.toSpliced(start, end - start, ...words.split('').map(() => source));
    }
    return { ...line, text, sources };
  });
  return { lines: rewritten, edits, overwritten };
}

/**
 * Words that recur may be meant only once: 「及び」 also stands in the titles of laws, and a later amendment may have
 * added more. A figure is meant wherever it stands, and so is a word that several items hold once each.
 */
function isAmbiguous(passages: SubstitutedText['passages']): boolean {
  const made = passages.flatMap(({ edits, paragraph }, line) => edits.map(({ by }) => ({ by, paragraph, line })));
  return made.some(
    ({ by, paragraph, line }, at) =>
      !FIGURE.test(by.from) &&
      made
        .slice(0, at)
        .some(
          (other) =>
            other.by === by && (other.line === line || (other.paragraph === paragraph && DEFINES.test(by.to ?? ''))),
        ),
  );
}

/** The statute with one unit as rewritten, each run of new words between 【 and 】. */
export function withLines(statute: Statute, unit: Unit, lines: readonly Line<unknown>[]): Statute {
  const original = statute.node(unit);
  const waiting = linesOf(original).map(({ text }, index) => ({ text, line: lines[index] }));

  function replaced(node: LawNode): LawNode {
    const cells = /^Table(?:Header)?Row$/.test(node.tag) ? node.children.filter(isElement) : undefined;
    const text = cells?.map(textOf).join(CELL_BREAK) ?? (node.tag.endsWith('Sentence') ? textOf(node) : undefined);
    const at = text ? waiting.findIndex((one) => one.text === text) : -1;
    const line = at < 0 ? undefined : waiting.splice(at, 1)[0]?.line;
    if (!line) return { ...node, children: node.children.map((child) => (isElement(child) ? replaced(child) : child)) };
    if (!line.sources.some(Boolean)) return node;
    const parts = marked(line).split(CELL_BREAK).map(sentence);
    return {
      ...node,
      children: cells?.map((cell, index) => ({ ...cell, children: parts.slice(index, index + 1) })) ?? parts,
    };
  }

  const node = replaced(original);
  return {
    title: statute.title,
    lawNum: statute.lawNum,
    get provisions() {
      return statute.provisions;
    },
    get units() {
      return statute.units;
    },
    article: (provision, num) => statute.article(provision, num),
    node: (one) => (one.index === unit.index ? node : statute.node(one)),
  };
}

const sentence = (text: string): LawNode => ({ tag: 'Sentence', attr: {}, children: [text] });

const marked = ({ text, sources }: Line<unknown>): string =>
  text
    .split('')
    .map((char, at) => (sources[at] ? `${sources[at - 1] ? '' : '【'}${char}${sources[at + 1] ? '' : '】'}` : char))
    .join('');
