import type { Handlers } from '../handler.ts';
import { checkDocument } from './check-document.ts';
import { verifyCitations } from './verify-citations.ts';

export const auditTools = {
  verify_citations: verifyCitations,
  check_document: checkDocument,
} satisfies Partial<Handlers>;
