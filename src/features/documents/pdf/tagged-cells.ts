// The cells of a page's tables, by the tags that Word and browsers write for screen readers.
import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { StructTreeContent, StructTreeNode, TextItem } from 'pdfjs-dist/types/src/display/api.js';
import type { Cell, Cells } from './tables.ts';

/** `items` are the page's own, parted at the tags. Undefined if it has no such table. */
export async function taggedCells(page: PDFPageProxy): Promise<{ items: TextItem[]; cells: Cells } | undefined> {
  const byId = new Map<string, Cell>();
  function visit(node: StructTreeNode | StructTreeContent, cell: Cell | undefined): void {
    if (!('role' in node)) return void (cell && byId.set(node.id, cell));
    const isRow = node.role === 'TR' && node.children.length > 1;
    for (const [column, child] of node.children.entries()) visit(child, isRow ? { row: node, column } : cell);
  }
  const tree = await page.getStructTree();
  if (tree) visit(tree, undefined);
  if (byId.size === 0) return undefined;

  const items: TextItem[] = [];
  const cells: Cells = new Map();
  const open: (Cell | undefined)[] = [];
  for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
    const cell = open.at(-1);
    if ('str' in item) {
      items.push(item);
      if (cell) cells.set(item, cell);
    } else if (item.type === 'endMarkedContent') open.pop();
    else open.push(byId.get(item.id) ?? cell);
  }
  return { items, cells };
}
