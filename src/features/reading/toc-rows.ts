// A table of contents as a flat list of rows, so that it can be cut anywhere and rebuilt as trees.

import { type Appendix, messages, type SupplEntry, type TocNode } from '../../../generated/specs/get_toc.ts';
import { addTo } from '../../collections.ts';
import { appendixNames } from '../../law/address/appendices.ts';
import { provisionLabel } from '../../law/address/label.ts';
import { articleSpan, isArticle, pathOf } from '../../law/contents.ts';
import { numLabel } from '../../law/numbering.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import type { Heading, Provision, Unit } from '../../law/statute.ts';
import { shorten } from '../../runtime/reply-size.ts';

export type TocRow = { line: string; parent: TocRow | undefined } & (
  | { section: 'main' | 'suppl'; node: TocNode }
  | { section: 'suppl'; entry: SupplEntry }
  | { section: 'appendices'; appendix: Appendix }
);

// Some forms have their whole text in the title.
const MAX_TITLE = 200;

export interface TocDepth {
  /** Headings above the subtree being listed. */
  skip: number;
  depth: number;
}

/** Divisions and articles in document order. A division at `depth` stands for everything under it. */
export function outlineRows(units: readonly Unit[], { skip, depth }: TocDepth, root?: TocRow): TocRow[] {
  const rows: TocRow[] = [];
  const divisions = new Map<Heading, TocRow>();
  const pruned = new Map<TocNode, Unit[]>();
  const add = (node: TocNode, text: string, level: number, parent: TocRow | undefined): TocRow => {
    const line = `${'  '.repeat(level + (root ? 1 : 0))}- ${escapeMarkdown(text)}`;
    const row: TocRow = { section: root ? 'suppl' : 'main', node, line, parent };
    rows.push(row);
    return row;
  };

  for (const unit of units) {
    if (!isArticle(unit) && unit.kind !== 'heading') continue;
    const shown = unit.headings.slice(skip, skip + depth);
    let parent = root;
    for (const [level, heading] of shown.entries()) {
      parent = divisions.get(heading) ?? add(divisionNode(unit, skip + level), heading.title, level, parent);
      divisions.set(heading, parent);
    }
    const isHidden = shown.length === depth && (isArticle(unit) || unit.headings.length > skip + depth);
    if (isHidden && parent && 'node' in parent) addTo(pruned, parent.node, unit);
    else if (isArticle(unit)) {
      const { num, title, caption } = unit;
      add(
        { tag: 'Article', num, title, caption, children: [] },
        `${numLabel(num, '条')} ${caption}`.trimEnd(),
        shown.length,
        parent,
      );
    }
  }
  for (const [node, hidden] of pruned)
    node.pruned = { articles: articleSpan(hidden), article_count: hidden.filter(isArticle).length };
  return rows;
}

function divisionNode({ headings, provision }: Unit, level: number): TocNode {
  const path = pathOf(headings.slice(0, level + 1));
  return {
    ...(headings[level] as Heading),
    ...(provision ? { suppl_path: `Suppl${provision}/${path}` } : { path }),
    children: [],
  };
}

export function supplRow(provision: Provision, units: readonly Unit[], amendLawTitle: string | undefined): TocRow {
  const count = units.filter(isArticle).length;
  const entry: SupplEntry = {
    index: provision.index,
    label: provision.label.replace(/\s/g, ''),
    ...(provision.amendLawNum && { amend_law_num: provision.amendLawNum }),
    extract: provision.extract,
    article_count: count,
    paragraph_only: count === 0 && units.some(({ kind }) => kind === 'paragraphs'),
    children: [],
    ...(amendLawTitle && { amend_law_title: amendLawTitle }),
  };
  const size = entry.paragraph_only ? messages.paragraphsOnly() : messages.articleCount({ count });
  const tail = amendLawTitle ? messages.amendedBy({ title: amendLawTitle }) : '';
  return {
    section: 'suppl',
    entry,
    parent: undefined,
    line: `- ${escapeMarkdown(`${provisionLabel(provision)} — ${size}${tail}`)}`,
  };
}

/** The appendices among one provision's units. */
export function appendixTocRows(units: readonly Unit[]): TocRow[] {
  const appendices = units.filter(({ kind }) => kind === 'appendix');
  const names = appendixNames(appendices);
  return appendices.map(({ provision, ...unit }, index) => {
    const name = names[index] ?? '';
    const title = shorten(unit.title + unit.caption, MAX_TITLE);
    const text = `${provision ? `附則(${provision}) ` : ''}${name.startsWith('#') ? `${name} ` : ''}${title}`;
    const appendix = { appendix: name, title, ...(provision > 0 && { suppl_index: provision }) };
    return { section: 'appendices', appendix, parent: undefined, line: `- ${escapeMarkdown(text)}` };
  });
}
