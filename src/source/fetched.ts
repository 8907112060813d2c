// Texts fetched from e-Gov: in memory by revision, and on disk by the question that they answered.
import { LRUCache } from 'lru-cache';
import { errors } from '../../generated/specs/common_errors.ts';
import { decodeLawData } from '../egov/client.ts';
import type { Decoded } from '../egov/json.ts';
import type { AttachedFile, LawData } from '../egov/types.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import { MAX_NESTING, MalformedLaw } from '../law/limits.ts';
import { type Statute, statuteOf } from '../law/statute.ts';
import type { LawNode } from '../law/tree.ts';
import type { Call } from '../runtime/call.ts';
import { ToolError } from '../runtime/tool-error.ts';
import { type Confirmation, keyOf, type RevisionQuery, remember } from './confirm.ts';
import { readCached, touchCached, writeCached } from './disk-cache.ts';
import { type LawSource, perSource } from './law-source.ts';

/** `time` is when e-Gov last vouched for the text. */
export interface Fetched extends Confirmation {
  statute: Statute;
  attachments: AttachedFile[];
}

// A tree takes about twice the bytes of its JSON. The latest law stays, however large, so that paging it is quick.
const MEMORY_BYTES = 80 << 20;
const texts = perSource(() => new LRUCache<string, Fetched>({ maxSize: MEMORY_BYTES, ttl: 24 * 3_600_000 }));

export const inMemory = (lawSource: LawSource, revisionId: string): Fetched | undefined =>
  texts(lawSource).get(revisionId);

export async function fetchText({ lawSource, signal }: Call, question: RevisionQuery): Promise<Fetched> {
  const time = lawSource.now();
  const reply = await lawSource.egov.lawData(question.id, { asof: question.at }, signal);
  if (!parseRevisionId(reply.value.revision_info?.law_revision_id ?? '')) {
    throw new ToolError(errors.unusableReply({ cause: 'law_revision_id' }), {
      detail: { url: lawSource.egov.lawDataUrl(question.id, question.at) },
    });
  }
  const fetched = hold(lawSource, reply, time);
  remember(lawSource, question, { law: fetched.law, revision: fetched.revision, time });
  // Not awaited: the caller has its text, and a write that fails costs only a later download.
  writeCached(lawSource.config.revisionsDir, keyOf(question), { bytes: reply.received, confirmedAt: time });
  return fetched;
}

/** The answer that e-Gov last gave to this very question, unless it is gone or damaged. */
export async function fromDisk(lawSource: LawSource, question: RevisionQuery): Promise<Fetched | undefined> {
  const kept = await readCached(lawSource.config.revisionsDir, keyOf(question));
  try {
    return kept && hold(lawSource, await decodeLawData(kept.bytes), kept.confirmedAt);
  } catch {
    return undefined;
  }
}

export function confirmAgain(lawSource: LawSource, question: RevisionQuery, fetched: Fetched, time: Date): void {
  if (time <= fetched.time) return;
  fetched.time = time;
  touchCached(lawSource.config.revisionsDir, keyOf(question), time);
}

function hold(lawSource: LawSource, { value, size }: Decoded<LawData>, time: Date): Fetched {
  checkTree(value.law_full_text, 1);
  const fetched = {
    law: value.law_info,
    revision: value.revision_info,
    time,
    statute: statuteOf(value.law_full_text),
    attachments: value.attached_files_info?.attached_files ?? [],
  };
  texts(lawSource).set(fetched.revision.law_revision_id, fetched, { size: Math.min(2 * size, MEMORY_BYTES) });
  return fetched;
}

function checkTree(node: LawNode, depth: number): void {
  if (depth > MAX_NESTING) throw new MalformedLaw('nesting', `> ${MAX_NESTING}`);
  if (!Array.isArray(node?.children)) throw new MalformedLaw('structure', 'children');
  // e-Gov's document shows "" for an element without attributes.
  node.attr ||= {};
  for (const child of node.children) if (typeof child !== 'string') checkTree(child, depth + 1);
}
