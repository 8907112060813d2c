import { isDeleted } from '../../../../src/law/address/find.ts';
import { kanjiLabel, parseNum } from '../../../../src/law/numbering.ts';
import { toKanji } from '../../../../src/law/numerals.ts';
import { DIVISION_TAGS } from '../../../../src/law/statute.ts';
import { childOf, isElement, type LawNode } from '../../../../src/law/tree.ts';
import type { Random } from '../../../../test/support/random.ts';

export const LEVELS = ['Article', 'Paragraph', 'Item'] as const;
export type Level = (typeof LEVELS)[number];

/** Chances in a hundred. */
const DELETE = 6;
const INSERT = 6;
const REWORD = 25;
const SWAP_DIVISIONS = 10;

const HOLDERS: readonly string[] = ['Law', 'LawBody', 'MainProvision', ...DIVISION_TAGS, 'Article', 'Paragraph'];
const CITED_ARTICLE = /第[一二三四五六七八九十百千]+条(?:の[二三四五六七八九十]+)*/g;
const TERMS = /\p{sc=Han}{2,}/gu;

export interface Renumbered {
  law: LawNode;
  /** The copy of each node that survived. */
  copies: Map<LawNode, LawNode>;
}

/**
 * Amends a main provision at random: deletes articles, paragraphs and items, inserts some of `strangers`, swaps
 * divisions, replaces terms, numbers everything afresh and rewrites cited article numbers to match.
 */
export function renumber(
  law: LawNode,
  strangers: Record<Level, LawNode[]>,
  terms: string[],
  random: Random,
): Renumbered {
  const copies = new Map<LawNode, LawNode>();
  const sentences: LawNode[] = [];
  const newNumbers = new Map<string, string>();
  const chance = (percent: number): boolean => random.below(100) < percent;
  let articles = 0;

  function copy(node: LawNode, addressed: boolean): LawNode {
    const holds = addressed && HOLDERS.includes(node.tag);
    const made: LawNode = { tag: node.tag, attr: { ...node.attr }, children: [] };
    copies.set(node, made);
    const children = holds && chance(SWAP_DIVISIONS) ? swapDivisions(node.children, random) : node.children;
    for (const child of children) {
      if (!isElement(child) || child.tag === 'SupplProvision') made.children.push(child);
      else if (holds && isLevel(child.tag)) made.children.push(...amend(child, child.tag));
      else made.children.push(copy(child, holds));
    }
    if (node.tag === 'Sentence') sentences.push(made);
    if (holds) numberLevels(made);
    return made;
  }

  function amend(node: LawNode, level: Level): LawNode[] {
    const opensArticle = level === 'Paragraph' && node.attr.Num === '1';
    const kept = opensArticle || !(isDeleted(node) || chance(DELETE)) ? [copy(node, true)] : [];
    if (chance(INSERT)) kept.push(structuredClone(random.pick(strangers[level])));
    if (level !== 'Article') return kept;
    for (const article of kept) {
      setNumber(article, ++articles, 'ArticleTitle', kanjiLabel(String(articles), '条'));
      if (article === copies.get(node)) newNumbers.set(node.attr.Num ?? '', String(articles));
    }
    return kept;
  }

  const amended = copy(law, true);
  const recite = (cited: string): string => {
    const num = newNumbers.get(parseNum(cited, '条') ?? '');
    return num ? kanjiLabel(num, '条') : cited;
  };
  for (const sentence of sentences) {
    sentence.children = sentence.children.map((text) => {
      if (isElement(text)) return text;
      const recited = text.replace(CITED_ARTICLE, recite);
      return chance(REWORD) ? recited.replace(TERMS, (term) => (chance(15) ? random.pick(terms) : term)) : recited;
    });
  }
  return { law: amended, copies };
}

export const termsIn = (text: string): string[] => text.match(TERMS) ?? [];

const isLevel = (tag: string): tag is Level => (LEVELS as readonly string[]).includes(tag);

function swapDivisions(children: LawNode['children'], random: Random): LawNode['children'] {
  const divisions = children.filter((child) => isElement(child) && /^(?:Chapter|Section)$/.test(child.tag));
  const [first, second] = random.sample(divisions, 2);
  if (!first || !second) return children;
  return children.map((child) => (child === first ? second : child === second ? first : child));
}

function numberLevels(parent: LawNode): void {
  let paragraphs = 0;
  let items = 0;
  for (const child of parent.children.filter(isElement)) {
    if (child.tag === 'Paragraph') setNumber(child, ++paragraphs, 'ParagraphNum', '');
    if (child.tag === 'Item') setNumber(child, ++items, 'ItemTitle', toKanji(items));
  }
}

function setNumber(node: LawNode, num: number, titleTag: string, printed: string): void {
  node.attr.Num = String(num);
  const title = childOf(node, titleTag);
  if (title) title.children = [printed];
}
