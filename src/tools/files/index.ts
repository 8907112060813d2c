import type { Handlers } from '../handler.ts';
import { getAttachment } from './get-attachment.ts';
import { getLawFile } from './get-law-file.ts';
import { listAttachments } from './list-attachments.ts';

export const fileTools = {
  list_attachments: listAttachments,
  get_attachment: getAttachment,
  get_law_file: getLawFile,
} satisfies Partial<Handlers>;
