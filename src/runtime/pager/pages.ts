// Numbered pages, for tools that take `page` and `cursor`.
//
// Where a page ends depends on the rest of its reply, and a notice can come or go between two calls. So the call
// that continues carries a cursor, "<page>.<start>.<count>": nothing is skipped or repeated, and only that page is
// measured. Without a cursor, all of them are.
import { errors } from '../../../generated/specs/common_errors.ts';
import type { LawNode } from '../../law/tree.ts';
import type { Call } from '../call.ts';
import { pacer } from '../pace.ts';
import { argumentError, ToolError } from '../tool-error.ts';
import { type Built, fitList, fitText } from './fit.ts';
import { joinParts, splitTree } from './tree.ts';

export interface Page {
  number: number;
  /** As first counted. It can be one out if the notices have changed since. */
  count: number;
  /** The arguments that continue. Undefined on the last page. */
  next: { page: number; cursor: string } | undefined;
}

type PagedCall = Pick<Call, 'args' | 'uncut' | 'signal'>;

/** The page of `items` that the call asks for. */
export function pageOfList<Item, Reply>(
  call: PagedCall,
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
  call: PagedCall,
  markdown: string,
  build: (text: string, page: Page) => Built<Reply>,
): Promise<Reply> =>
  numbered(call, markdown.length, build, (start, measure) => fitText(call, markdown, start, measure));

/**
 * The page of `root` that the call asks for: whole nodes, inside their ancestors. `continued` counts the levels,
 * from the root down through first children, that began on an earlier page.
 */
export const pageOfTree = <Reply>(
  call: PagedCall,
  root: LawNode,
  build: (node: LawNode, page: Page & { continued: number }) => Built<Reply>,
): Promise<Reply> =>
  pageOfList(call, splitTree(root), (parts, page) =>
    build(joinParts(parts), { ...page, continued: parts[0]?.continued ?? 0 }),
  );

interface Cut<Content, Reply> {
  content: Content;
  /** Where the next page starts. */
  end: number | undefined;
  reply: Reply;
}

type Measure<Content, Reply> = (content: Content, next: number | undefined) => Promise<Reply>;

async function numbered<Content, Reply>(
  { args, signal }: PagedCall,
  length: number,
  build: (content: Content, page: Page) => Built<Reply>,
  fit: (start: number, measure: Measure<Content, Reply>) => Promise<Reply>,
): Promise<Reply> {
  const pause = pacer(signal);
  async function cut(number: number, start: number): Promise<Cut<Content, Reply>> {
    await pause();
    const tried = new Map<Reply, Cut<Content, Reply>>();
    const chosen = await fit(start, async (content, end) => {
      // The count is not known yet, so it is measured at its widest.
      const reply = await build(content, describe(number, end, length));
      tried.set(reply, { content, end, reply });
      return reply;
    });
    return tried.get(chosen) as Cut<Content, Reply>;
  }

  const given = typeof args.cursor === 'string' ? readCursor(args.cursor, length) : undefined;
  const wanted = Number(args.page ?? given?.number ?? 1);
  const cursor = given && given.number <= wanted ? given : undefined;
  let number = cursor?.number ?? 1;
  let page = await cut(number, cursor?.start ?? 0);
  while (number < wanted && page.end !== undefined) page = await cut(++number, page.end);
  if (number < wanted) throw new ToolError(errors.noSuchPage({ page: wanted, count: number }));
  if (page.end === undefined) return page.reply;

  let last = page;
  while (!cursor && last.end !== undefined) last = await cut(++number, last.end);
  return build(page.content, describe(wanted, page.end, Math.max(cursor?.count ?? number, wanted + 1)));
}

function describe(number: number, end: number | undefined, count: number): Page {
  if (end === undefined) return { number, count: number, next: undefined };
  return { number, count, next: { page: number + 1, cursor: `${number + 1}.${end}.${count}` } };
}

function readCursor(cursor: string, length: number): { number: number; start: number; count: number } {
  const [number = 0, start = 0, count = 0] = /^\d+\.\d+\.\d+$/.test(cursor) ? cursor.split('.').map(Number) : [];
  if (number < 1 || number > count || count > length || start >= length)
    throw argumentError('cursor', errors.badCursor({ cursor }));
  return { number, start, count };
}
