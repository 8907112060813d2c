import { messages, type NextAction } from '../../generated/specs/common_errors.ts';
import { type ToolName, type Tools, toolNames } from '../../generated/tools.ts';
import type { Call } from './call.ts';
import { jsonBytes } from './reply-size.ts';

/** Small enough for a reply to offer several calls. The ids of 200 laws take 3,600. */
export const ECHOED_BYTES = 5000;

type Input<Name extends ToolName> = Tools[Name]['input'];

export const isToolName = (name: string): name is ToolName => (toolNames as readonly string[]).includes(name);

export const action = (tool: string, args: object, reason: string): NextAction => ({
  action: tool,
  reason,
  example: Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined)),
});

/** A call for the caller to make next. Arguments that are undefined are left out. */
export const nextCall: <Name extends ToolName>(tool: Name, args: Input<Name>, reason: string) => NextAction = action;

/** The caller's own call with some arguments changed; undefined removes one. Long arguments are not echoed. */
export function sameCall(call: Call, reason: string, changes: Partial<Input<ToolName>>): NextAction {
  const args = { ...call.args, ...changes };
  if (jsonBytes(args) <= ECHOED_BYTES) return action(call.tool, args, reason);
  const shown = JSON.stringify(changes, (_, value) => value ?? null);
  return { action: call.tool, reason: messages.repeatWith({ reason, changes: shown }) };
}

/** Another tool on the law and date that the caller asked about. */
export const onSameLaw = <Name extends ToolName>(
  call: Call,
  tool: Name,
  reason: string,
  args?: Partial<Input<Name>>,
): NextAction => action(tool, { law_name: call.args.law_name, ...args, at: call.args.at }, reason);
