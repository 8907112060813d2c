import { buffer } from 'node:stream/consumers';
import { parse } from 'content-disposition';
import type { SavedAttachment } from '../../../generated/specs/get_attachment.ts';
import type { SavedLawFile } from '../../../generated/specs/get_law_file.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import { downloadFile, orAttachmentNotServed } from '../../source/files.ts';
import { explainMissingText } from '../../source/missing-text.ts';
import { orLawNotFound } from '../../source/source-errors.ts';
import { imageTypeOf } from './file-types.ts';
import type { LawFile } from './law-file.ts';
import { saveFile } from './save.ts';

const MAX_FILE_BYTES = 50 * 1024 * 1024;
// In Base64 this is just under a megabyte, the most that some clients take in one result.
const MAX_IMAGE_BYTES = 750 * 1024;

/** Saves the file in a folder named for its revision, or attaches it to the reply if it is a picture, or both. */
export function downloadAttachment(
  call: Call,
  revisionId: string,
  { url, file_name: name, file_type: fileType }: { url: string; file_name: string; file_type: string },
  { save, image }: { save: boolean; image: boolean },
): Promise<{ saved?: SavedAttachment; isAttached?: boolean }> {
  const destination = { dir: call.lawSource.config.filesDir, folder: revisionId, name, fileType };
  return downloadFile(call, {
    url,
    maxBytes: image ? MAX_IMAGE_BYTES : MAX_FILE_BYTES,
    async receive({ headers, body }) {
      const bytes = image ? await buffer(body) : undefined;
      const saved = save ? await saveFile(bytes ? [bytes] : body, destination) : undefined;
      const mimeType = bytes && imageTypeOf(bytes);
      if (mimeType) call.attachImage(bytes, mimeType);
      return {
        saved: saved && { ...saved, response_content_type: headers['content-type'] ?? null },
        isAttached: mimeType !== undefined,
      };
    },
  }).catch((error) => Promise.reject(orAttachmentNotServed(error, name)));
}

/** e-Gov names the file after the revision that it serves. */
export const saveLawFile = (call: Call, { url, law }: LawFile, fileType: string, at?: string): Promise<SavedLawFile> =>
  downloadFile(call, {
    url,
    maxBytes: MAX_FILE_BYTES,
    async receive({ headers, body }) {
      const file_name = parse(headers['content-disposition'] ?? '').parameters.filename || null;
      const stem = file_name?.replace(/\.\w+$/, '') ?? '';
      const law_revision_id = parseRevisionId(stem)?.lawId === law.id ? stem : null;
      const destination = {
        dir: call.lawSource.config.filesDir,
        folder: law_revision_id ?? law.id,
        name: file_name ?? `${law.id}.${fileType}`,
        fileType,
      };
      return { ...(await saveFile(body, destination)), file_name, law_revision_id };
    },
  }).catch(async (error) => {
    throw orLawNotFound(await explainMissingText(call, { id: law.id, at }, error), call, law, at);
  });
