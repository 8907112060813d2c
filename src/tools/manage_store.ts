import { type Args, errors, type Result } from '../../generated/specs/manage_store.ts';
import { describeStore } from '../features/upkeep/describe.ts';
import type { Call } from '../runtime/call.ts';
import { argumentError } from '../runtime/tool-error.ts';
import { requestBuild } from '../source/sync/request.ts';

export async function manageStore({ action }: Args, { lawSource, remote }: Call): Promise<Result> {
  if (remote) throw argumentError('action', errors.remote());
  if (action === 'build') requestBuild(lawSource);
  return describeStore(lawSource);
}
