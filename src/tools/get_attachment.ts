import type { Attachment } from '../../generated/specs/files.ts';
import { type Args, errors, messages, type Result } from '../../generated/specs/get_attachment.ts';
import { filesAt, filesUnder, type Listing, listingOf } from '../features/files/attachments.ts';
import { isImageType, typeOf } from '../features/files/file-types.ts';
import {
  attachmentMeta,
  deliveryNote,
  doubtNote,
  readPdf,
  refuseRemoteSave,
  sentences,
} from '../features/files/notes.ts';
import type { Call } from '../runtime/call.ts';
import { onSameLaw, sameCall } from '../runtime/next-actions.ts';
import { argumentError, ToolError } from '../runtime/tool-error.ts';
import { type OpenedLaw, openLaw } from '../source/read.ts';

const CHOICES_SHOWN = 10;

export async function getAttachment(args: Args, call: Call): Promise<Result> {
  const { law_name, at, save } = args;
  const [src, heading] = [args.src?.trim(), args.heading?.trim()];
  refuseRemoteSave(call, save);
  if (src && heading)
    throw argumentError('heading', errors.twoSelectors(), [sameCall(call, messages.bySrc(), { heading: undefined })]);

  const reading = await openLaw(call, law_name, at);
  const listing = await listingOf(call, reading);
  if (listing.files.length === 0) throw noFiles(call, reading, listing);
  const wanted = src || heading;
  const one = wanted ? choose(call, reading, listing, src ? 'src' : 'heading', wanted) : undefined;
  const file = one ?? zipOf(call, reading);

  const image = args.image && isImageType(file.content_type);
  const order = {
    url: file.url,
    revisionId: reading.revision.id,
    name: file.file_name,
    fileType: file.file_type,
    save,
    image,
  };
  const { saved, picture } =
    save || image ? await (await import('../features/files/download.ts')).fetchAttachment(call, order) : {};
  if (picture) call.attachImage(picture.bytes, picture.mimeType);

  const { title } = reading.law;
  return {
    meta: attachmentMeta(reading),
    kind: one ? 'file' : 'zip',
    ...file,
    ...(saved && { saved }),
    ...(args.image && { image_attached: picture !== undefined }),
    note: sentences(
      one
        ? messages.oneFile({ title, name: one.file_name })
        : messages.wholeZip({ title, count: listing.files.length }),
      !one && (src ?? heading) === '' && messages.blankSelector(),
      doubtNote(one ? { ...listing, files: [one] } : listing),
      args.image && (picture ? messages.imageAttached() : messages.notAnImage()),
      deliveryNote(call, saved, file.file_type),
    ),
    notices: reading.notices,
    ...(file.file_type === 'pdf' && { next_actions: [readPdf(file.url, saved?.path)] }),
  };
}

function zipOf({ lawSource }: Call, { revision }: OpenedLaw) {
  const file_name = `${revision.id}.zip`;
  return { src: null, file_name, ...typeOf(file_name), url: lawSource.egov.attachmentUrl(revision.id), location: null };
}

function choose(call: Call, reading: OpenedLaw, listing: Listing, by: 'src' | 'heading', wanted: string): Attachment {
  const { files } = listing;
  const found = by === 'src' ? filesAt(files, wanted) : filesUnder(files, reading.statute, wanted);
  const [first, second] = found;
  if (second) {
    const calls = found
      .slice(0, CHOICES_SHOWN)
      .map(({ src }) => sameCall(call, messages.thisOne({ src }), { src, heading: undefined }));
    throw argumentError(by, errors.severalFiles({ wanted, count: found.length, sources: sourcesOf(found) }), calls);
  }
  if (first) return first;
  const failure = errors.noSuchFile({
    ...searched(reading, listing),
    wanted,
    count: files.length,
    sources: sourcesOf(files),
  });
  throw new ToolError(failure, { next_actions: [onSameLaw(call, 'list_attachments', messages.seeList())] });
}

const noFiles = (call: Call, reading: OpenedLaw, listing: Listing): ToolError =>
  new ToolError(errors.noFiles(searched(reading, listing)), {
    next_actions: [
      { action: 'get_law_revisions', reason: messages.seeOtherDates(), example: { law_name: call.args.law_name } },
    ],
  });

const searched = ({ law, revision }: OpenedLaw, listing: Listing) => ({
  title: law.title,
  revision: revision.id,
  doubt: doubtNote(listing),
});

const sourcesOf = (files: Attachment[]): string =>
  files
    .slice(0, CHOICES_SHOWN + 1)
    .map(({ src }, index) => (index < CHOICES_SHOWN ? src : '…'))
    .join('、');
