// Numbered pages, for tools that take `page` and `cursor`.
//
// Where a page ends depends on the rest of its reply, and a notice can come or go between two calls. So the call
// that continues carries a cursor, "<page>.<start>", and nothing is skipped or repeated. Without one, the earlier
// pages are measured again.
import { errors } from '../../../generated/specs/common_errors.ts';
import type { LawNode } from '../../law/tree.ts';
import type { Call } from '../call.ts';
import { argumentError, ToolError } from '../tool-error.ts';
import { type Built, fitList, fitText } from './fit.ts';
import { joinParts, splitTree } from './tree.ts';

export interface Page {
  number: number;
  count: number;
  /** The arguments that continue. Undefined on the last page. */
  next: { page: number; cursor: string } | undefined;
}

type Caller = Pick<Call, 'args' | 'uncut'>;

/** The page of `items` that the call asks for. */
export function pageOfList<Item, Reply>(
  call: Caller,
  items: readonly Item[],
  build: (shown: Item[], page: Page) => Built<Reply>,
): Promise<Reply> {
  function* from(start: number): Generator<Item> {
    for (let index = start; index < items.length; index++) yield items[index] as Item;
  }
  return numbered(call, items.length, build, (start, measure) =>
    fitList(call, from(start), (shown, more) => measure(shown, more ? start + shown.length : undefined)),
  );
}

/** The page of `markdown` that the call asks for. */
export const pageOfText = <Reply>(
  call: Caller,
  markdown: string,
  build: (text: string, page: Page) => Built<Reply>,
): Promise<Reply> =>
  numbered(call, markdown.length, build, (start, measure) => fitText(call, markdown, start, measure));

/**
 * The page of `root` that the call asks for: whole nodes, inside their ancestors. `continued` counts the levels,
 * from the root down through first children, that began on an earlier page.
 */
export const pageOfTree = <Reply>(
  call: Caller,
  root: LawNode,
  build: (node: LawNode, page: Page & { continued: number }) => Built<Reply>,
): Promise<Reply> =>
  pageOfList(call, splitTree(root), (parts, page) =>
    build(joinParts(parts), { ...page, continued: parts[0]?.continued ?? 0 }),
  );

type Measure<Content, Reply> = (content: Content, next: number | undefined) => Promise<Reply>;

async function numbered<Content, Reply>(
  { args }: Caller,
  length: number,
  build: (content: Content, page: Page) => Built<Reply>,
  fit: (start: number, measure: Measure<Content, Reply>) => Promise<Reply>,
): Promise<Reply> {
  const anchor = readCursor(args.cursor, length);
  const wanted = Number(args.page ?? anchor.number);
  let { number, start } = anchor.number <= wanted ? anchor : FIRST;
  let found: { content: Content; next: Page['next'] } | undefined;
  for (; ; number++) {
    const tried = new Map<Reply, { content: Content; end: number | undefined; next: Page['next'] }>();
    const reply = await fit(start, async (content, end) => {
      const next = end === undefined ? undefined : { page: number + 1, cursor: `${number + 1}.${end}` };
      // The count is not known yet, so it is measured at its widest.
      const reply = await build(content, { number, count: next ? number + length : number, next });
      tried.set(reply, { content, end, next });
      return reply;
    });
    const page = tried.get(reply);
    if (number === wanted) {
      if (!page?.next) return reply;
      found = page;
    }
    if (page?.end === undefined) break;
    start = page.end;
  }
  if (!found) throw new ToolError(errors.noSuchPage({ page: wanted, count: number }));
  return build(found.content, { number: wanted, count: number, next: found.next });
}

const FIRST = { number: 1, start: 0 };

function readCursor(cursor: unknown, length: number): typeof FIRST {
  if (typeof cursor !== 'string') return FIRST;
  const [, number, start] = /^([1-9]\d{0,5})\.(\d+)$/.exec(cursor) ?? [];
  if (!number || Number(start) >= length) throw argumentError('cursor', errors.badCursor({ cursor }));
  return { number: Number(number), start: Number(start) };
}
