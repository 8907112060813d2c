import { type Args, messages, type Result } from '../../../generated/specs/get_law.ts';
import type { Place } from '../../law/address/address.ts';
import { placeLabel } from '../../law/address/label.ts';
import type { Reached } from '../../law/address/resolve.ts';
import { numArgument } from '../../law/numbering.ts';
import { labelOf } from '../../law/passages.ts';
import { escapeMarkdown } from '../../law/render/inline.ts';
import { renderBody } from '../../law/render/markdown.ts';
import { withReadingAid } from '../../law/render/reading-aid.ts';
import { childText, element, type LawNode } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { footerOf, metaOf, revisionUrl } from '../../runtime/meta.ts';
import { onSameLaw, sameCall } from '../../runtime/next-actions.ts';
import { type Page, pageOfText, pageOfTree } from '../../runtime/pager/pages.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { asApplied } from '../applied/as-applied.ts';
import { noticesFor } from '../notices/notices-for.ts';
import { readWhole, supplLabel } from './locate.ts';

// Every page repeats the lead-ins, and with `json` the sentence.
const MAX_REPEATED_CHARS = 2400;

/** The text at one place, or the page of it that the call asks for. */
export async function provisionReply(call: Call, law: OpenedLaw, args: Args, printed: Reached): Promise<Result> {
  // First, since it fetches the list of revisions that dates the rules.
  const notices = await noticesFor(call, law, [{ unit: printed.place.unit, paragraph: printed.place.paragraph }]);
  const applied = args.as_applied ? await asApplied(call, law, printed) : undefined;
  const reached = applied?.altered ?? printed;
  const { place, node, above, sentence } = reached;
  const { unit, paragraph, item } = place;
  const context = {
    meta: metaOf(law),
    permalink: revisionUrl(law.revision.id),
    ...(unit.headings.length > 0 && { chapter_path: unit.headings.map(({ title }) => title).join(' ') }),
    ...(above.length > 0 && {
      lead_in: above.map((level) => shorten(leadIn(level), Math.floor(MAX_REPEATED_CHARS / above.length))),
    }),
    ...(applied && { as_applied: applied.account }),
    ...(applied?.altered && { processed: true }),
    ...notices,
  };
  // A law without articles often has its substance in an appendix.
  const hasRest = unit.kind === 'paragraphs' && !unit.provision && !paragraph && law.statute.units.length > 1;
  const onward = ({ next }: Page): Pick<Result, 'truncated_by' | 'next_actions'> => {
    if (next) return { truncated_by: 'size', next_actions: [sameCall(call, messages.nextPage(), next)] };
    // An appendix's 通則 and other rows can decide which row applies.
    if (unit.kind === 'appendix' && item) return { next_actions: [readWhole(call, law, { unit })] };
    return hasRest ? { next_actions: [onSameLaw(call, 'get_law_range', messages.readRest(), { whole: true })] } : {};
  };

  if (args.format === 'json') {
    const data = {
      article_num: unit.num || null,
      paragraph_num: paragraph ?? null,
      item_num: args.item ?? (item ? numArgument(item) : null),
      suppl_index: unit.provision || null,
      ...(sentence && { sentence: shorten(sentence, MAX_REPEATED_CHARS) }),
    };
    return pageOfTree(call, node, (shown, page) => ({
      format: 'json',
      ...context,
      data: { ...data, ...(page.continued > 0 && { continued: page.continued }), node: shown },
      ...onward(page),
    }));
  }

  const body = args.reading_aid ? withReadingAid(bodyOf(reached)) : bodyOf(reached);
  const opening = [
    heading(law, place),
    applied?.altered && applied.account.note,
    args.reading_aid && messages.processed(),
  ];
  return pageOfText(call, body, (text, page) => ({
    format: 'markdown',
    ...context,
    markdown: [...opening, text, footerOf(context.meta, pageNote(page))].filter(Boolean).join('\n\n'),
    ...(args.reading_aid && { processed: true }),
    ...onward(page),
  }));
}

/** A sentence is followed by all that it stands in, so that no proviso is hidden. */
function bodyOf({ place, node, sentence }: Reached): string {
  if (!sentence) return renderBody(node);
  const whole = messages.wholeText({ place: placeLabel(place.unit, { ...place, part: undefined }) });
  return [renderBody(element('Sentence', sentence)), whole, renderBody(node)].join('\n\n');
}

function heading(law: OpenedLaw, place: Place): string {
  const { provision, caption } = place.unit;
  const lines = [
    `# ${law.law.title} ${placeLabel(place.unit, place)}`,
    provision && supplLabel(law, provision),
    caption,
  ];
  return lines.flatMap((line) => (line ? escapeMarkdown(line) : [])).join('\n');
}

function pageNote({ number: page, count, next }: Page): string | undefined {
  if (next) return messages.cut({ page, count, next: next.page });
  return count > 1 ? messages.lastPage({ page, count }) : undefined;
}

const leadIn = (level: LawNode): string =>
  `${level.tag === 'Paragraph' ? '' : labelOf(level)} ${childText(level, `${level.tag}Sentence`)}`.trimStart();
