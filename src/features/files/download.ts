import { parse } from 'content-disposition';
import { errors as commonErrors } from '../../../generated/specs/common_errors.ts';
import { errors } from '../../../generated/specs/files.ts';
import { errors as attachmentErrors, type SavedAttachment } from '../../../generated/specs/get_attachment.ts';
import type { SavedLawFile } from '../../../generated/specs/get_law_file.ts';
import { EgovError } from '../../egov/errors.ts';
import { collect, type Reply } from '../../egov/transport.ts';
import { parseRevisionId } from '../../law/identifiers.ts';
import type { Call } from '../../runtime/call.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { imageTypeOf, sizeLabel } from './file-types.ts';
import { saveFile } from './save.ts';

const MAX_FILE_BYTES = 50 * 1024 * 1024;
// In Base64 this is just under a megabyte, the most that some clients take in one result.
const MAX_IMAGE_BYTES = 750 * 1024;
const NO_SUCH_ATTACHMENT = '404003';

export interface AttachmentOrder {
  url: string;
  revisionId: string;
  name: string;
  fileType: string;
  save: boolean;
  image: boolean;
}

export interface Delivery {
  saved?: SavedAttachment;
  /** Only when the bytes are a picture. */
  picture?: { bytes: Buffer; mimeType: string };
}

export async function fetchAttachment(
  call: Call,
  { url, revisionId, name, fileType, save, image }: AttachmentOrder,
): Promise<Delivery> {
  async function receive({ headers, body }: Reply): Promise<Delivery> {
    const bytes = image ? await collect(body) : undefined;
    const mimeType = bytes && imageTypeOf(bytes);
    const destination = { dir: call.lawSource.config.filesDir, folder: revisionId, name, fileType };
    const saved = save && (await saveFile(bytes ? [bytes] : body, destination));
    return {
      ...(saved && { saved: { ...saved, response_content_type: headers['content-type'] ?? null } }),
      ...(bytes && mimeType && { picture: { bytes, mimeType } }),
    };
  }

  try {
    return await download(call, url, image ? MAX_IMAGE_BYTES : MAX_FILE_BYTES, receive);
  } catch (error) {
    if (!(error instanceof EgovError) || error.failure.kind !== 'status') throw error;
    const { status, code, body } = error.failure;
    if (status !== 400 && status !== 404) throw error;
    const failure =
      code === NO_SUCH_ATTACHMENT ? attachmentErrors.notServed({ name }) : commonErrors.requestRefused({ status });
    throw new ToolError(failure, { detail: { status, url, cause: body } });
  }
}

export function saveLawFile(call: Call, url: string, lawId: string, fileType: string): Promise<SavedLawFile> {
  return download(call, url, MAX_FILE_BYTES, async ({ headers, body }) => {
    const file_name = parse(headers['content-disposition'] ?? '').parameters.filename || null;
    const stem = file_name?.replace(/\.\w+$/, '') ?? '';
    const law_revision_id = parseRevisionId(stem)?.lawId === lawId ? stem : null;
    const destination = {
      dir: call.lawSource.config.filesDir,
      folder: law_revision_id ?? lawId,
      name: file_name ?? `${lawId}.${fileType}`,
      fileType,
    };
    return { ...(await saveFile(body, destination)), file_name, law_revision_id };
  });
}

async function download<T>(
  { lawSource, signal }: Call,
  url: string,
  limit: number,
  receive: (reply: Reply) => Promise<T>,
): Promise<T> {
  try {
    return await lawSource.egov.download(url, limit, receive, signal);
  } catch (error) {
    if (!(error instanceof EgovError) || error.failure.kind !== 'too_large') throw error;
    const { bytes = limit } = error.failure;
    throw new ToolError(errors.fileTooLarge({ size: sizeLabel(bytes), limit: sizeLabel(limit) }), {
      detail: { bytes, url },
    });
  }
}
