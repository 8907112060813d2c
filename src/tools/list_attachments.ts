import type { Args, Result } from '../../generated/specs/list_attachments.ts';
import { openAttachmentList } from '../features/files/attachments.ts';
import { listReply } from '../features/files/list-reply.ts';
import type { Call } from '../runtime/call.ts';

export async function listAttachments({ law_name, at, heading, offset }: Args, call: Call): Promise<Result> {
  return listReply(call, await openAttachmentList(call, law_name, at), heading?.trim(), offset);
}
