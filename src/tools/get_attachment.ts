import { type Args, messages, type Result } from '../../generated/specs/get_attachment.ts';
import { openAttachmentList } from '../features/files/attachments.ts';
import { chooseFile, refuseTwoSelectors } from '../features/files/choose.ts';
import { downloadAttachment } from '../features/files/download.ts';
import { isImageType } from '../features/files/file-types.ts';
import {
  attachmentMeta,
  deliveryNote,
  listDoubts,
  readPdf,
  refuseRemoteSave,
  sentences,
} from '../features/files/notes.ts';
import type { Call } from '../runtime/call.ts';

export async function getAttachment(args: Args, call: Call): Promise<Result> {
  const { law_name, at, save } = args;
  const [src, heading] = [args.src?.trim(), args.heading?.trim()];
  refuseRemoteSave(call, save);
  refuseTwoSelectors(call, src, heading);
  const list = await openAttachmentList(call, law_name, at);
  const file = chooseFile(call, list, src, heading);
  const { law, revision, notices } = list.opened;
  const image = args.image && isImageType(file.content_type);
  const { saved, isAttached = false } =
    save || image ? await downloadAttachment(call, revision.id, file, { save, image }) : {};

  const isZip = file.src === null;
  return {
    meta: attachmentMeta(list.opened),
    kind: isZip ? 'zip' : 'file',
    ...file,
    saved,
    image_attached: args.image ? isAttached : undefined,
    note: sentences(
      isZip
        ? messages.wholeZip({ title: law.title, count: list.files.length })
        : messages.oneFile({ title: law.title, name: file.file_name }),
      isZip && (src ?? heading) === '' && messages.blankSelector(),
      listDoubts(isZip ? list : { ...list, files: [file] }),
      args.image && (isAttached ? messages.imageAttached() : messages.notAnImage()),
      deliveryNote(call, saved, file.file_type),
    ),
    notices,
    next_actions: file.file_type === 'pdf' ? [readPdf(file.url, saved?.path)] : undefined,
  };
}
