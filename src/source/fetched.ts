// Texts fetched from e-Gov: in memory by revision, and on disk by the query that they answered.

import { createHash } from 'node:crypto';
import { errors } from '../../generated/specs/common_errors.ts';
import { Cache, memoize } from '../cache.ts';
import { decodeLawData } from '../egov/client.ts';
import type { Decoded } from '../egov/json.ts';
import type { AttachedFile, LawData } from '../egov/types.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import { MAX_NESTING, MalformedLaw } from '../law/limits.ts';
import { type Statute, statuteOf } from '../law/statute.ts';
import type { LawNode } from '../law/tree.ts';
import type { Call } from '../runtime/call.ts';
import { ToolError } from '../runtime/tool-error.ts';
import { type Confirmation, changedSince, queryKey, type RevisionQuery, recordConfirmation } from './confirm.ts';
import { isCached, isCachedSince, readCached, touchCached, writeCached } from './disk-cache.ts';
import type { LawSource } from './law-source.ts';

/** `time` is when e-Gov last confirmed the text. */
export interface Fetched extends Confirmation {
  statute: Statute;
  attachments: AttachedFile[];
  /** Of e-Gov's answer. */
  digest: string;
}

const texts = memoize((_: LawSource) => new Cache<string, Fetched>());

export const inMemory = (lawSource: LawSource, revisionId: string): Fetched | undefined =>
  texts(lawSource).get(revisionId);

export async function fetchText(call: Call, query: RevisionQuery): Promise<Fetched> {
  const { lawSource } = call;
  const time = lawSource.now();
  const reply = await lawSource.egov.lawData(query.id, { asof: query.at }, call);
  if (!parseRevisionId(reply.value.revision_info?.law_revision_id ?? '')) {
    throw new ToolError(errors.unusableReply({ cause: 'law_revision_id' }), {
      detail: { url: lawSource.egov.lawDataUrl(query.id, query.at) },
    });
  }
  const fetched = cacheText(lawSource, reply, reply.received, time);
  recordConfirmation(lawSource, query, { law: fetched.law, revision: fetched.revision, time });
  // Not awaited: the caller has its text, and a write that fails costs only a later download.
  writeCached(lawSource.config.revisionsDir, queryKey(query), { bytes: reply.received, confirmedAt: time });
  return fetched;
}

export const isOnDisk = ({ config }: LawSource, query: RevisionQuery): boolean =>
  isCached(config.revisionsDir, queryKey(query));

/** The answer that e-Gov last gave to this very query, unless it is gone or damaged. */
export async function readFromDisk(lawSource: LawSource, query: RevisionQuery): Promise<Fetched | undefined> {
  const cached = await readCached(lawSource.config.revisionsDir, queryKey(query));
  try {
    return cached && cacheText(lawSource, await decodeLawData(cached.bytes), cached.bytes, cached.confirmedAt);
  } catch {
    return undefined;
  }
}

/** The text of a revision that has been fetched with a correction made after `time`. */
export async function correctedSince(
  lawSource: LawSource,
  query: RevisionQuery,
  revisionId: string,
  time: Date,
): Promise<Fetched | undefined> {
  const isLater = (): boolean => isCachedSince(lawSource.config.revisionsDir, queryKey(query), time);
  const held = inMemory(lawSource, revisionId) ?? (isLater() ? await readFromDisk(lawSource, query) : undefined);
  return held?.revision.law_revision_id === revisionId && changedSince(held.revision, time) ? held : undefined;
}

export function confirmAgain(lawSource: LawSource, query: RevisionQuery, fetched: Fetched, time: Date): void {
  if (time <= fetched.time) return;
  fetched.time = time;
  touchCached(lawSource.config.revisionsDir, queryKey(query), time);
}

function cacheText(lawSource: LawSource, { value, size }: Decoded<LawData>, received: Buffer, time: Date): Fetched {
  checkTree(value.law_full_text, 1);
  const fetched = {
    law: value.law_info,
    revision: value.revision_info,
    time,
    statute: statuteOf(value.law_full_text),
    attachments: value.attached_files_info?.attached_files ?? [],
    digest: createHash('sha256').update(received).digest('hex'),
  };
  // A tree takes about twice the bytes of its JSON.
  texts(lawSource).set(fetched.revision.law_revision_id, fetched, 2 * size);
  return fetched;
}

export function checkTree(node: LawNode, depth: number): void {
  if (depth > MAX_NESTING) throw new MalformedLaw('nesting', `> ${MAX_NESTING}`);
  if (!Array.isArray(node?.children)) throw new MalformedLaw('structure', 'children');
  // e-Gov's document shows "" for an element without attributes.
  node.attr ||= {};
  for (const child of node.children) if (typeof child !== 'string') checkTree(child, depth + 1);
}
