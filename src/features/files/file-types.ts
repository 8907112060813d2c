/** By extension: the media type, and the bytes that such a file starts with, as Latin-1. */
const TYPES = new Map<string, [contentType: string, signature?: string]>([
  ['jpg', ['image/jpeg', '\xff\xd8\xff']],
  ['jpeg', ['image/jpeg', '\xff\xd8\xff']],
  ['png', ['image/png', '\x89PNG']],
  ['gif', ['image/gif', 'GIF8']],
  ['pdf', ['application/pdf', '%PDF']],
  ['zip', ['application/zip', 'PK']],
  ['docx', ['application/vnd.openxmlformats-officedocument.wordprocessingml.document', 'PK']],
  ['rtf', ['application/rtf', '{\\rtf']],
  ['xml', ['application/xml']],
  ['json', ['application/json']],
  ['html', ['text/html']],
]);

export const SIGNATURE_BYTES = 8;

export const fileNameOf = (path: string): string => path.split(/[/\\]/).at(-1) ?? '';

export function typeOf(path: string): { file_type: string; content_type: string } {
  const file_type = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
  return { file_type, content_type: TYPES.get(file_type)?.[0] ?? 'application/octet-stream' };
}

/** Undefined for a type without a signature. */
export function hasSignature(fileType: string, bytes: Buffer): boolean | undefined {
  const signature = TYPES.get(fileType)?.[1];
  return signature === undefined ? undefined : bytes.toString('latin1', 0, SIGNATURE_BYTES).startsWith(signature);
}

export const isImageType = (contentType: string): boolean => contentType.startsWith('image/');

/** The media type of a picture, by its bytes. */
export const imageTypeOf = (bytes: Buffer): string | undefined =>
  [...TYPES].find(([fileType, [contentType]]) => isImageType(contentType) && hasSignature(fileType, bytes))?.[1][0];
