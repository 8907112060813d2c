import type { NextAction } from '../../generated/specs/common_errors.ts';
import type { Attachment } from '../../generated/specs/files.ts';
import { type Args, messages, type Result } from '../../generated/specs/list_attachments.ts';
import { filesUnder, type Listing, listingOf } from '../features/files/attachments.ts';
import { figuresOf } from '../features/files/figures.ts';
import { attachmentMeta, canSave, doubtNote, readPdf, sentences } from '../features/files/notes.ts';
import { appendicesOf, appendixNames } from '../law/address/appendices.ts';
import type { Statute } from '../law/statute.ts';
import type { Call } from '../runtime/call.ts';
import { onSameLaw, sameCall } from '../runtime/next-actions.ts';
import { remembered } from '../runtime/replies.ts';
import { fitting, jsonChars, REPLY_CHARS } from '../runtime/reply-size.ts';
import { type OpenedLaw, openLaw } from '../source/read.ts';

const APPENDIX_NAMES_CHARS = 1000;
// For what is added once the page is known: its sentence in the note, and the next actions.
const PAGING_CHARS = 900;

export const listAttachments = (args: Args, call: Call): Promise<Result> =>
  remembered(call, async () => {
    const reading = await openLaw(call, args.law_name, args.at);
    const listing = await listingOf(call, reading);
    const isLasting = listing.isComplete || call.lawSource.config.offline;
    return [pageOf(args, call, reading, listing), isLasting ? reading : undefined];
  });

function pageOf({ heading: typed, offset }: Args, call: Call, reading: OpenedLaw, listing: Listing): Result {
  const heading = typed?.trim();
  const files = heading ? filesUnder(listing.files, reading.statute, heading) : listing.files;
  const plain = appendicesWithoutFigures(reading.statute);
  const frame = {
    meta: attachmentMeta(reading),
    count: files.length,
    zip_url: listing.files.length > 0 ? call.lawSource.egov.attachmentUrl(reading.revision.id) : null,
    ...(plain.length > 0 && { text_appendices: fitting(plain, APPENDIX_NAMES_CHARS) }),
    note: sentences(
      summary(reading.law.title, listing),
      heading && messages.narrowed({ heading, count: files.length }),
      plain.length > 0 && messages.textAppendices({ count: plain.length }),
    ),
    notices: reading.notices,
  };

  const attachments = fitting(
    files.slice(offset),
    REPLY_CHARS - jsonChars(frame) - 2 * jsonChars(call.args) - PAGING_CHARS,
  );
  const end = offset + attachments.length;
  const hasMore = end < files.length;
  const next_actions = [
    ...fileActions(call, attachments),
    ...(hasMore ? [sameCall(call, messages.readOn(), { offset: end })] : []),
  ];
  return {
    ...frame,
    note: sentences(
      frame.note,
      attachments.length < files.length && messages.onePage({ offset, count: attachments.length }),
    ),
    attachments,
    ...(hasMore && { next_offset: end }),
    ...(next_actions.length > 0 && { next_actions }),
  };
}

function summary(title: string, listing: Listing): string {
  const { files } = listing;
  const counts = new Map<string, number>();
  for (const { file_type } of files) counts.set(file_type, (counts.get(file_type) ?? 0) + 1);
  const types = [...counts].map(([type, count]) => messages.typeCount({ type, count })).join('、');
  const homeless = files.filter(({ location }) => !location).length;
  return sentences(
    files.length > 0 ? messages.total({ title, count: files.length, types }) : messages.none({ title }),
    homeless > 0 && messages.notInText({ count: homeless }),
    doubtNote(listing),
  );
}

function appendicesWithoutFigures(statute: Statute): string[] {
  const illustrated = new Set(
    [...figuresOf(statute).values()].flatMap((places) => places.map(({ unit }) => unit.index)),
  );
  const appendices = appendicesOf(statute, 0);
  const names = appendixNames(appendices);
  return appendices.flatMap((unit, index) => (illustrated.has(unit.index) ? [] : (names[index] ?? [])));
}

function fileActions(call: Call, page: Attachment[]): NextAction[] {
  const [first] = page;
  const pdf = page.find(({ file_type }) => file_type === 'pdf');
  if (!first) return [];
  const get = onSameLaw(call, 'get_attachment', messages.getFirst(), {
    src: first.src,
    save: canSave(call) || undefined,
  });
  return pdf ? [get, readPdf(pdf.url)] : [get];
}
