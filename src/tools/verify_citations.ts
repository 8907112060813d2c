import { type Args, errors, messages, type Result } from '../../generated/specs/verify_citations.ts';
import { verify } from '../features/audit/verify.ts';
import type { Call } from '../runtime/call.ts';
import { argumentError, ToolError } from '../runtime/tool-error.ts';

export async function verifyCitations({ citations, at }: Args, call: Call): Promise<Result> {
  if (citations.length === 0) throw argumentError('citations', errors.noCitations());
  const nameless = citations.flatMap(({ law_name, law_id }, index) =>
    law_name?.trim() || law_id?.trim() ? [] : index,
  );
  if (nameless.length > 0) {
    const issues = nameless.map((index) => ({ path: `citations.${index}`, message: messages.nameOrId() }));
    const positions = nameless.map((index) => `citations[${index}]`).join(', ');
    throw new ToolError(errors.lawMissing({ positions }), { detail: { issues } });
  }
  return verify(call, citations, at);
}
