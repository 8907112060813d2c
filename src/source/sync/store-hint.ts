import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { messages } from '../../../generated/specs/manage_store.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { commandOnStore } from './command.ts';
import { readRecord } from './record.ts';
import { storeState } from './status.ts';

/** The one line for a reply that would have been better with a store, where the caller could have one built. */
export function storeHint(call: Call): NextAction | undefined {
  const { lawSource, remote } = call;
  const state = storeState(lawSource);
  if (remote || lawSource.config.offline || (state !== 'missing' && state !== 'empty')) return undefined;
  return hintWhileBuilding(call) ?? nextCall('manage_store', { action: 'status' }, messages.hint());
}

/** Undefined unless the user has asked for a store and it is yet to come. */
export const hintWhileBuilding = ({ lawSource }: Call): NextAction | undefined =>
  readRecord(lawSource).isBuildWanted
    ? nextCall('manage_store', { action: 'status' }, messages.hintWhileBuilding())
    : undefined;

/**
 * How the caller gets done what `houki <flag>` does. A user of the bundle has no such command, so `manage_store` comes
 * first wherever it would work.
 */
export function storeRemedy(call: Call, flag: string): string {
  const command = storeCommand(call, flag);
  return call.remote || call.lawSource.config.offline ? command : messages.orAtTerminal({ command });
}

/** A caller on another machine is shown no path. */
export const storeCommand = ({ lawSource: { config }, remote }: Call, flag: string): string =>
  commandOnStore(remote ? { ...config, storePathFrom: undefined } : config, flag);
