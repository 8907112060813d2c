// What the file tools say alike.
import { basename } from 'node:path';
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type AttachmentMeta, errors, messages, type SavedFile } from '../../../generated/specs/files.ts';
import type { Call } from '../../library/call.ts';
import type { Listing } from '../../library/files/attachments.ts';
import { sizeLabel } from '../../library/files/file-types.ts';
import type { Reading } from '../../library/read.ts';
import { argumentError } from '../../library/tool-error.ts';
import { metaOf } from '../meta.ts';
import { sameCall } from '../next-actions.ts';

export const attachmentMeta = (reading: Reading): AttachmentMeta => ({
  ...metaOf(reading),
  law_revision_id: reading.revision.id,
});

export function refuseRemoteSave(call: Call, save: boolean): void {
  if (save && call.remote)
    throw argumentError('save', errors.remoteSave(), [sameCall(call, messages.withoutSaving(), { save: undefined })]);
}

export const canSave = ({ remote, library }: Call): boolean => !remote && !library.config.offline;

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('');

/** Where the file now is, or else how to get it. */
export function deliveryNote(call: Call, saved: SavedFile | undefined, type: string): string {
  const { offline, filesDir } = call.library.config;
  if (offline) return messages.cannotFetchOffline();
  if (!saved) return sentences(messages.noLogin(), canSave(call) && messages.howToSave({ dir: filesDir }));
  const { path, bytes, type_matches } = saved;
  return sentences(
    messages.saved({ name: basename(path), size: sizeLabel(bytes), path }),
    type_matches === false && messages.wrongType({ type }),
  );
}

/** What e-Gov's list does not vouch for. */
export function doubtNote({ files, isComplete }: Listing): string {
  const count = files.filter(({ listed }) => listed === false).length;
  return isComplete ? sentences(count > 0 && messages.unlisted({ count })) : messages.listUnknown();
}

export const readPdf = (url: string, path?: string): NextAction => ({
  action: path ? 'pdf-reader-mcp:read_text' : 'pdf-reader-mcp:read_url',
  reason: messages.readPdf(),
  example: path ? { path } : { url },
});
