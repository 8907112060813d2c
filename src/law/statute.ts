import { MalformedLaw } from './limits.ts';
import { childOf, childText, element, isElement, type LawNode, textOf } from './tree.ts';

export const DIVISION_TAGS = ['Part', 'Chapter', 'Section', 'Subsection', 'Division'] as const;
export type DivisionTag = (typeof DIVISION_TAGS)[number];

/** A 編, 章, 節, 款 or 目. Units under the same heading share the object. */
export interface Heading {
  tag: DivisionTag;
  num: string;
  title: string;
}

/** The main provision (index 0) or one 附則 (its `suppl_index`). */
export interface Provision {
  index: number;
  label: string;
  /** As the XML spells it. Undefined for the main provision and for the 附則 of the original enactment. */
  amendLawNum: string | undefined;
  /** 抄: only part of it is printed. */
  extract: boolean;
}

/**
 * - `enactment`: the enacting statements (制定文)
 * - `paragraphs`: all paragraphs of a provision that stand outside any article
 * - `appendix`: a 別表, 様式, 別記, 別図, 書式 or 付録, of the law (provision 0) or of one 附則
 * - `heading`: a division with nothing under it
 */
export type UnitKind = 'enactment' | 'preamble' | 'article' | 'paragraphs' | 'appendix' | 'heading';

/** The piece in which a law is stored, searched, cited and compared. Every sentence lies in exactly one. */
export interface Unit {
  /** Position in `Statute.units`. */
  index: number;
  kind: UnitKind;
  provision: number;
  /** An article's `Num`; otherwise empty. */
  num: string;
  /** An article's or appendix's printed title; otherwise empty. */
  title: string;
  /** An article's caption, or an appendix's （第…条関係）, with its brackets; otherwise empty. */
  caption: string;
  headings: readonly Heading[];
}

/** One revision of a law. A stored one loads `units`, `provisions` and each node only when asked. */
export interface Statute {
  readonly title: string;
  readonly lawNum: string;
  readonly provisions: readonly Provision[];
  /** In document order. */
  readonly units: readonly Unit[];
  /** In a store: `units[index]`, without loading the others. */
  unit?(index: number): Unit | undefined;
  /** In a store: `unitsOf`, without loading the others. */
  select?(provision: number, hasNum: (num: string) => boolean): Unit[];
  /** The first article with exactly this `Num`. */
  article(provision: number, num: string): Unit | undefined;
  /** The unit's subtree. `paragraphs` and `enactment` units get a parent made for them. */
  node(unit: Unit): LawNode;
  /** In a store, whose revisions share their text: units with one key are equal without being read. */
  textKey?(unit: Unit): string;
}

/** The units of one provision whose `num` passes the test, in order. */
export const unitsOf = (statute: Statute, provision: number, hasNum = (_num: string) => true): Unit[] =>
  statute.select?.(provision, hasNum) ??
  statute.units.filter((unit) => unit.provision === provision && hasNum(unit.num));

const isDivision = (tag: string): tag is DivisionTag => (DIVISION_TAGS as readonly string[]).includes(tag);
export const isAppendixTag = (tag: string): boolean =>
  /^(?:SupplProvision)?Appdx(?:Table|Note|Style|Fig|Format)?$/.test(tag);

/** Cuts a `Law` element into units. */
export function statuteOf(law: LawNode): Statute {
  const body = law.tag === 'Law' ? childOf(law, 'LawBody') : undefined;
  if (!body || !childOf(law, 'LawNum')) throw new MalformedLaw('structure', 'Law, LawNum, LawBody');

  const collector = new UnitCollector();
  collector.visit(body, 0, []);
  const { provisions, units, nodes, articles } = collector;
  return {
    title: childText(body, 'LawTitle'),
    lawNum: childText(law, 'LawNum'),
    provisions,
    units,
    article: (provision, num) => articles.get(`${provision}/${num}`),
    node: (unit) => nodes[unit.index] as LawNode,
  };
}

class UnitCollector {
  readonly provisions: Provision[] = [{ index: 0, label: '本則', amendLawNum: undefined, extract: false }];
  readonly units: Unit[] = [];
  readonly nodes: LawNode[] = [];
  readonly articles = new Map<string, Unit>();
  readonly #gathered = new Map<string, LawNode>();

  visit(parent: LawNode, provision: number, headings: readonly Heading[]): void {
    for (const node of parent.children) {
      if (!isElement(node)) continue;
      const { tag, attr } = node;
      if (tag === 'Article') {
        const [title, caption] = [childText(node, 'ArticleTitle'), childText(node, 'ArticleCaption')];
        const unit = this.#add(node, 'article', provision, headings, title, caption);
        const key = `${provision}/${unit.num}`;
        if (!this.articles.has(key)) this.articles.set(key, unit);
      } else if (tag === 'Paragraph') this.#gather(node, 'paragraphs', provision, headings);
      else if (tag === 'EnactStatement') this.#gather(node, 'enactment', 0, []);
      else if (tag === 'Preamble') this.#add(node, 'preamble', 0, []);
      else if (tag === 'MainProvision') this.visit(node, 0, []);
      else if (tag === 'SupplProvision') {
        const label = childText(node, 'SupplProvisionLabel');
        const index = this.provisions.length;
        this.provisions.push({
          index,
          label,
          amendLawNum: attr.AmendLawNum || undefined,
          extract: attr.Extract === 'true',
        });
        this.visit(node, index, []);
      } else if (isDivision(tag)) {
        const inner = [...headings, { tag, num: attr.Num ?? '', title: childText(node, `${tag}Title`) }];
        const before = this.units.length;
        this.visit(node, provision, inner);
        if (this.units.length === before) this.#add(node, 'heading', provision, inner);
      } else if (isAppendixTag(tag)) {
        const title = textOf(childOf(node, `${tag}Title`) ?? childOf(node, 'ArithFormulaNum'));
        this.#add(node, 'appendix', provision, [], title.trim(), childText(node, 'RelatedArticleNum').trim());
      }
    }
  }

  #add(node: LawNode, kind: UnitKind, provision: number, headings: readonly Heading[], title = '', caption = ''): Unit {
    const num = kind === 'article' ? (node.attr.Num ?? '') : '';
    const unit = { index: this.units.length, kind, provision, num, title, caption, headings };
    this.units.push(unit);
    this.nodes.push(node);
    return unit;
  }

  #gather(node: LawNode, kind: UnitKind, provision: number, headings: readonly Heading[]): void {
    const key = `${kind}/${provision}`;
    let parent = this.#gathered.get(key);
    if (!parent) {
      const tag = kind === 'enactment' ? 'LawBody' : provision ? 'SupplProvision' : 'MainProvision';
      parent = element(tag);
      this.#gathered.set(key, parent);
      this.#add(parent, kind, provision, headings);
    }
    parent.children.push(node);
  }
}
