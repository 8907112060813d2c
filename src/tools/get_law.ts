import { type Args, errors, messages, type Result } from '../../generated/specs/get_law.ts';
import { noticesFor } from '../features/notices/notices-for.ts';
import { hasArticles } from '../features/reading/find-unit.ts';
import { type Located, locate } from '../features/reading/locate.ts';
import { readPlaceArguments } from '../features/reading/place-arguments.ts';
import { placeLabel, provisionLabel } from '../law/address/find.ts';
import { numArgument } from '../law/numbering.ts';
import { labelOf } from '../law/passages.ts';
import { escapeMarkdown } from '../law/render/inline.ts';
import { renderBody } from '../law/render/markdown.ts';
import { splitIntoPages } from '../law/render/pages.ts';
import { withReadingAid } from '../law/render/reading-aid.ts';
import { childText, type LawNode } from '../law/tree.ts';
import type { Call } from '../runtime/call.ts';
import { footerOf, metaOf, revisionUrl } from '../runtime/meta.ts';
import { onSameLaw, sameCall } from '../runtime/next-actions.ts';
import { remembered } from '../runtime/replies.ts';
import { jsonChars, REPLY_CHARS, shorten } from '../runtime/reply-size.ts';
import { argumentError, ToolError } from '../runtime/tool-error.ts';
import { resolveLaw } from '../source/names/resolve.ts';
import { type OpenedLaw, readLaw } from '../source/read.ts';
import { contentsOf } from './get_toc.ts';

// A page leaves room for notices and lead-ins, so that its bounds do not depend on them.
const PAGE_CHARS = REPLY_CHARS - 8000;
const LEAD_IN_CHARS = 2400;

export const getLaw = (args: Args, call: Call): Promise<Result> =>
  remembered(call, async () => {
    const law = await resolveLaw(call, args.law_name, args.at);
    const wanted = args.format === 'toc' ? undefined : readPlaceArguments(call, args);
    const reading = await readLaw(call, law, args.at);
    const namesNothing = Object.values(wanted ?? {}).every((part) => part === undefined);
    if (!wanted || (namesNothing && hasArticles(reading.statute, 0)))
      return [await contents(args, call, reading), reading];
    const reply = await provision(args, call, reading, locate(call, reading, wanted));
    // Such a law often has its substance in an appendix.
    if (namesNothing && reading.statute.units.length > 1)
      reply.next_actions ??= [onSameLaw(call, 'get_law_range', messages.readRest(), { whole: true })];
    return [reply, reading];
  });

async function contents({ format, page }: Args, call: Call, reading: OpenedLaw): Promise<Result> {
  if (format === 'json')
    throw argumentError('article', errors.jsonNeedsArticle(), [onSameLaw(call, 'get_toc', messages.seeContents())]);
  const toc = await contentsOf(call, reading, { suppl: 'list', with_amend_titles: false, format: 'markdown', page });
  const { markdown, meta, notices, next_actions } = toc;
  return { format: 'toc', markdown, meta, notices, ...(next_actions && { truncated_by: 'size', next_actions }) };
}

async function provision(args: Args, call: Call, reading: OpenedLaw, located: Located): Promise<Result> {
  const { unit, node, above, paragraph, item } = located;
  const context = {
    meta: metaOf(reading),
    permalink: revisionUrl(reading.revision.id),
    ...(unit.headings.length > 0 && { chapter_path: unit.headings.map(({ title }) => title).join(' ') }),
    ...(above.length > 0 && {
      lead_in: above.map((level) => shorten(leadIn(level), Math.floor(LEAD_IN_CHARS / above.length))),
    }),
    ...(await noticesFor(call, reading, [{ unit, paragraph }])),
  };
  if (args.format === 'json') {
    const data = {
      article_num: unit.num || null,
      paragraph_num: paragraph ?? null,
      item_num: args.item ?? (item ? numArgument(item) : null),
      suppl_index: unit.provision || null,
      node,
    };
    return { format: 'json', data, ...context };
  }

  const body = args.reading_aid ? withReadingAid(renderBody(node)) : renderBody(node);
  const reply = (text: string, note?: string): Result => ({
    format: 'markdown',
    markdown: [headOf(reading, located), args.reading_aid && messages.processed(), text, footerOf(context.meta, note)]
      .filter(Boolean)
      .join('\n\n'),
    ...(args.reading_aid && { processed: true }),
    ...context,
  });
  const whole = body.length < REPLY_CHARS ? reply(body) : undefined;
  const { page = 1 } = args;
  if (page === 1 && whole && jsonChars(whole) <= REPLY_CHARS) return whole;

  const pages = splitIntoPages(body, PAGE_CHARS);
  const count = pages.length;
  const text = pages[page - 1];
  if (text === undefined) throw new ToolError(errors.noSuchPage({ page, count }));
  if (page === count) return reply(text, messages.lastPage({ page, count }));
  return {
    ...reply(text, messages.cut({ page, count, next: page + 1 })),
    truncated_by: 'size',
    next_actions: [sameCall(call, messages.nextPage(), { page: page + 1 })],
  };
}

function headOf({ law, statute }: OpenedLaw, located: Located): string {
  const { unit } = located;
  const suppl = unit.provision ? statute.provisions[unit.provision] : undefined;
  const lines = [`# ${law.title} ${placeLabel(unit, located)}`, suppl && provisionLabel(suppl), unit.caption];
  return lines.flatMap((line) => (line ? escapeMarkdown(line) : [])).join('\n');
}

const leadIn = (level: LawNode): string =>
  `${level.tag === 'Paragraph' ? '' : labelOf(level)} ${childText(level, `${level.tag}Sentence`)}`.trimStart();
