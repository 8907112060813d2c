// Which file a caller of get_attachment means.
import type { Attachment } from '../../../generated/specs/files.ts';
import { errors, messages } from '../../../generated/specs/get_attachment.ts';
import { compact } from '../../law/fold.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall, onSameLaw, sameCall } from '../../runtime/next-actions.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import { attachmentUrl } from '../../source/files.ts';
import { type AttachmentList, filesUnder } from './attachments.ts';
import { fileNameOf, typeOf } from './file-types.ts';
import { listDoubts } from './notes.ts';

const MAX_CHOICES = 10;

export function refuseTwoSelectors(call: Call, src?: string, heading?: string): void {
  if (src && heading)
    throw argumentError('heading', errors.twoSelectors(), [sameCall(call, messages.bySrc(), { heading: undefined })]);
}

/** The one file that `src` or `heading` selects; with neither, the zip of all. */
export function chooseFile(call: Call, list: AttachmentList, src?: string, heading?: string) {
  const { opened, files } = list;
  const searched = { title: opened.law.title, revision: opened.revision.id, doubt: listDoubts(list) };
  if (files.length === 0) {
    const history = nextCall('get_law_revisions', { law_name: String(call.args.law_name) }, messages.seeOtherDates());
    throw new ToolError(errors.noFiles(searched), { next_actions: [history] });
  }
  const wanted = src || heading;
  if (!wanted) {
    const file_name = `${opened.revision.id}.zip`;
    return { src: null, file_name, ...typeOf(file_name), url: attachmentUrl(call, opened), location: null };
  }

  const found = src ? filesAt(files, src) : filesUnder(list, wanted);
  if (found.length > 1) {
    const failure = errors.severalFiles({ wanted, count: found.length, sources: listSources(found) });
    const calls = found
      .slice(0, MAX_CHOICES)
      .map(({ src }) => sameCall(call, messages.thisOne({ src }), { src, heading: undefined }));
    throw argumentError(src ? 'src' : 'heading', failure, calls);
  }
  if (found[0]) return found[0];
  throw new ToolError(errors.noSuchFile({ ...searched, wanted, count: files.length, sources: listSources(files) }), {
    next_actions: [onSameLaw(call, 'list_attachments', messages.seeList())],
  });
}

/** By the whole `src`, or else by the file name. */
function filesAt(files: Attachment[], src: string): Attachment[] {
  const exact = files.filter((file) => file.src === src);
  const name = fileNameOf(compact(src));
  return exact.length > 0 ? exact : files.filter((file) => compact(file.file_name) === name);
}

const listSources = (files: Attachment[]): string =>
  files
    .slice(0, MAX_CHOICES)
    .map(({ src }) => src)
    .join('、') + (files.length > MAX_CHOICES ? '、…' : '');
