import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type Args, messages, type Result } from '../../../generated/specs/get_law_range.ts';
import { articleSpan, isArticle } from '../../law/contents.ts';
import { numLabel } from '../../law/numbering.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import { withCommas } from '../../law/render/reading-aid.ts';
import type { Call } from '../../runtime/call.ts';
import { footerOf, metaOf } from '../../runtime/meta.ts';
import { onSameLaw } from '../../runtime/next-actions.ts';
import type { OpenedLaw } from '../../source/read.ts';
import { noticesFor } from '../notices/notices-for.ts';
import { type Cursor, cursorText, type RangePage } from './range-page.ts';
import { findInRange, type Selection } from './range-selection.ts';

export async function rangeReply(
  args: Args,
  call: Call,
  law: OpenedLaw,
  selection: Selection,
  page: RangePage,
): Promise<Result> {
  const { units, start: _start, level: _level, ...described } = selection;
  const articles = page.units
    .filter(isArticle)
    .map(({ num, caption }) => ({ num, label: numLabel(num, '条'), ...(caption && { caption }) }));
  const total = units.filter(isArticle).length;
  const skipped = units.slice(0, page.from.unit).filter(isArticle).length;
  const next = page.next && continuation(call, selection, page.next);
  const note = [
    total > 0
      ? messages.returned({ total, count: articles.length, span: articleSpan(page.units) || messages.noArticle() })
      : messages.paragraphsOnly(),
    skipped > 0 && messages.skipped({ count: skipped }),
    messages.size({ used: withCommas(page.body.length), limit: withCommas(args.max_chars) }),
    next &&
      (next.article ? messages.cutAtArticle({ article: next.article }) : messages.cutAtCursor({ cursor: next.cursor })),
  ]
    .filter(Boolean)
    .join('');
  const meta = metaOf(law);
  return {
    markdown: [`# ${escapeMarkdown([meta.title, ...selection.titles].join(' '))}`, page.body, footerOf(meta, note)]
      .filter(Boolean)
      .join('\n\n'),
    range: {
      ...described,
      article_count: total,
      returned_count: articles.length,
      skipped_count: skipped,
      truncated: next !== undefined,
      body_chars: page.body.length,
      max_chars: args.max_chars,
      ...(articles.length > 0 && { first_article: articles[0]?.label, last_article: articles.at(-1)?.label }),
      ...(next?.article && { next_from_article: next.article }),
      note,
      ...(next && { truncated_by: 'size', next_actions: [next.action] }),
    },
    articles,
    meta,
    ...(await noticesFor(
      call,
      law,
      page.units.map((unit) => ({ unit })),
    )),
  };
}

/** Continues by article number where that names the very unit, and by cursor elsewhere. */
function continuation(
  call: Call,
  { units, path, suppl_index, tag }: Selection,
  next: Cursor,
): { action: NextAction; article?: string; cursor: string } {
  const num = units[next.unit]?.num;
  const article = num && next.offset === 0 && findInRange(units, num) === next.unit ? num : undefined;
  const cursor = cursorText(next);
  const { max_chars, to_article, whole, from_article, path: givenPath } = call.args as Partial<Args>;
  const range = tag === 'SupplProvision' ? { suppl_index } : { path: path ?? givenPath, whole };
  const position = article ? { from_article: article } : { from_article, cursor };
  return {
    article,
    cursor,
    action: onSameLaw(call, 'get_law_range', messages.readOn(), { ...range, ...position, to_article, max_chars }),
  };
}
