// The files that e-Gov serves beside a law's text: its figures and forms, and the whole law as one file.
import { errors as commonErrors } from '../../generated/specs/common_errors.ts';
import { errors } from '../../generated/specs/files.ts';
import { errors as attachmentErrors } from '../../generated/specs/get_attachment.ts';
import { EgovError } from '../egov/errors.ts';
import type { Reply } from '../egov/transport.ts';
import type { AttachedFile } from '../egov/types.ts';
import type { Call } from '../runtime/call.ts';
import { ToolError } from '../runtime/tool-error.ts';
import { fetchText, inMemory } from './fetched.ts';
import type { OpenedLaw } from './opened-law.ts';

const NO_SUCH_ATTACHMENT = '404003';

/** Without `src`, the zip of all. */
export const attachmentUrl = ({ lawSource }: Call, { revision }: OpenedLaw, src?: string): string =>
  lawSource.egov.attachmentUrl(revision.id, src);

export const lawFileUrl = ({ lawSource }: Call, fileType: string, lawOrRevisionId: string, at?: string): string =>
  lawSource.egov.lawFileUrl(fileType, lawOrRevisionId, at);

/** e-Gov's list of a revision's files, which the store does not hold. Undefined when it cannot be had. */
export async function listedFiles(call: Call, opened: OpenedLaw): Promise<AttachedFile[] | undefined> {
  const { attachments, confirmed, revision } = opened;
  if (attachments || !confirmed) return attachments;
  try {
    const fetched =
      inMemory(call.lawSource, revision.id) ?? (await fetchText(call, { id: revision.id, at: undefined }));
    return fetched.attachments;
  } catch (error) {
    // On an enforcement morning e-Gov may list a revision whose text it does not serve yet.
    if (error instanceof EgovError && (error.isOutage || error.failure.status === 404)) return undefined;
    throw error;
  }
}

export interface FileRequest<Received> {
  url: string;
  maxBytes: number;
  /** Called afresh for each try. */
  receive(reply: Pick<Reply, 'headers' | 'body'>): Promise<Received>;
}

export async function downloadFile<Received>(call: Call, request: FileRequest<Received>): Promise<Received> {
  const { url, maxBytes, receive } = request;
  try {
    return await call.lawSource.egov.download(url, maxBytes, receive, call);
  } catch (error) {
    if (!(error instanceof EgovError) || error.failure.kind !== 'too_large') throw error;
    const { bytes = maxBytes } = error.failure;
    const failure = errors.fileTooLarge({ size: sizeLabel(bytes), limit: sizeLabel(maxBytes) });
    throw new ToolError(failure, { detail: { bytes, url } });
  }
}

/** For a request for an attachment: e-Gov's refusal becomes an error that names the file, and anything else stays. */
export function orAttachmentNotServed(error: unknown, name: string): unknown {
  if (!(error instanceof EgovError) || error.failure.kind !== 'status') return error;
  const { status, url, code, body } = error.failure;
  if (status !== 400 && status !== 404) return error;
  const failure =
    code === NO_SUCH_ATTACHMENT ? attachmentErrors.notServed({ name }) : commonErrors.requestRefused({ status });
  return new ToolError(failure, { detail: { status, url, cause: body } });
}

export function sizeLabel(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 ** 2 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}
