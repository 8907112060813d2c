// The main provision of a future text alone: a fraction of a tax Act, and enough to tell whether an article changes.
import { Cache, memoize } from '../cache.ts';
import { decodeLawData } from '../egov/client.ts';
import type { Decoded } from '../egov/json.ts';
import type { LawData, RevisionInfo } from '../egov/types.ts';
import { parseRevisionId } from '../law/identifiers.ts';
import { type Statute, statuteOf } from '../law/statute.ts';
import { element } from '../law/tree.ts';
import type { Call } from '../runtime/call.ts';
import { changedSince } from './confirm.ts';
import { readCached, writeCached } from './disk-cache.ts';
import { checkTree } from './fetched.ts';
import type { LawSource } from './law-source.ts';

const elm = 'MainProvision';
/** Later than e-Gov's placeholder dates, so it selects a law's last text before the list of them is known. */
const LAST_DAY = '2199-12-31';

interface Part {
  statute: Statute;
  time: Date;
}

const parts = memoize((_: LawSource) => new Cache<string, Part>());
const lastParts = memoize((_: Call) => new Map<string, Promise<unknown>>());

/**
 * Starts on the last text's, so that it comes in with the law itself, and returns the function that gives it up.
 * A failure is left to `mainProvisionOf`.
 */
export function askForLastText(call: Call, lawId: string): () => void {
  const controller = new AbortController();
  const giveUp = (): void => controller.abort();
  call.signal.addEventListener('abort', giveUp);
  const asked = fetchPart({ ...call, signal: controller.signal }, lawId, { asof: LAST_DAY, tries: 1 })
    .catch(() => {})
    .finally(() => call.signal.removeEventListener('abort', giveUp));
  lastParts(call).set(lawId, asked);
  return giveUp;
}

export async function mainProvisionOf(call: Call, revision: RevisionInfo): Promise<Statute> {
  const { lawSource } = call;
  const id = revision.law_revision_id;
  await lastParts(call).get(parseRevisionId(id)?.lawId ?? '');
  // Another reader's request may end while the disk is being read.
  const held = parts(lawSource).get(id) ?? (await readPart(lawSource, id)) ?? parts(lawSource).get(id);
  const isValid = held && !changedSince(revision, held.time);
  return (isValid ? held : await fetchPart(call, id, {})).statute;
}

async function fetchPart(call: Call, id: string, options: { asof?: string; tries?: number }): Promise<Part> {
  const { lawSource } = call;
  const time = lawSource.now();
  const reply = await lawSource.egov.lawData(id, { ...options, elm }, call);
  const part = keep(lawSource, reply, time);
  const { law_revision_id: revisionId, amendment_enforcement_date: day } = reply.value.revision_info;
  if (parseRevisionId(revisionId) && (day ?? '') > lawSource.today())
    writeCached(lawSource.config.revisionsDir, fileName(revisionId), { bytes: reply.received, confirmedAt: time });
  return part;
}

async function readPart(lawSource: LawSource, id: string): Promise<Part | undefined> {
  const file = parseRevisionId(id) && (await readCached(lawSource.config.revisionsDir, fileName(id)));
  try {
    return file && keep(lawSource, await decodeLawData(file.bytes), file.confirmedAt);
  } catch {
    return undefined;
  }
}

function keep(lawSource: LawSource, { value, size }: Decoded<LawData>, time: Date): Part {
  const node = value.law_full_text;
  checkTree(node, 1);
  const statute = statuteOf(node.tag === elm ? element('Law', element('LawNum'), element('LawBody', node)) : node);
  return parts(lawSource).set(value.revision_info.law_revision_id, { statute, time }, 2 * size);
}

const fileName = (revisionId: string): string => `${revisionId}.main`;
