// What the file tools say alike.
import { basename } from 'node:path';
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type AttachmentMeta, errors, messages, type SavedFile } from '../../../generated/specs/files.ts';
import type { Call } from '../../runtime/call.ts';
import { metaOf } from '../../runtime/meta.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { argumentError } from '../../runtime/tool-error.ts';
import { sizeLabel } from '../../source/files.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import type { AttachmentList } from './attachments.ts';

export const attachmentMeta = (opened: OpenedLaw): AttachmentMeta => ({
  ...metaOf(opened),
  law_revision_id: opened.revision.id,
});

export function refuseRemoteSave(call: Call, save: boolean): void {
  if (save && call.remote)
    throw argumentError('save', errors.remoteSave(), [sameCall(call, messages.withoutSaving(), { save: undefined })]);
}

export const canSave = ({ remote, lawSource }: Call): boolean => !remote && lawSource.canDownload;

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('');

/** Where the file now is, or else how to get it. */
export function deliveryNote(call: Call, saved: SavedFile | undefined, type: string): string {
  const { canDownload, config } = call.lawSource;
  if (!canDownload) return messages.cannotFetchOffline();
  if (!saved) return sentences(messages.noLogin(), canSave(call) && messages.howToSave({ dir: config.filesDir }));
  const { path, bytes, type_matches } = saved;
  return sentences(
    messages.saved({ name: basename(path), size: sizeLabel(bytes), path }),
    type_matches === false && messages.wrongType({ type }),
  );
}

/** What e-Gov's list does not vouch for. */
export function listDoubts({ files, isComplete }: AttachmentList): string {
  const count = files.filter(({ listed }) => listed === false).length;
  return isComplete ? sentences(count > 0 && messages.unlisted({ count })) : messages.listUnknown();
}

export const readPdf = (url: string, path?: string): NextAction => ({
  action: path ? 'pdf-reader-mcp:read_text' : 'pdf-reader-mcp:read_url',
  reason: messages.readPdf(),
  example: path ? { path } : { url },
});
