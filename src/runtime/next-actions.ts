import type { NextAction } from '../../generated/specs/common_errors.ts';
import { type ToolName, type Tools, toolNames } from '../../generated/tools.ts';
import type { Call } from './call.ts';

type Input<Name extends ToolName> = Tools[Name]['input'];

export const isToolName = (name: string): name is ToolName => (toolNames as readonly string[]).includes(name);

const action = (tool: string, args: object, reason: string): NextAction => ({
  action: tool,
  reason,
  example: Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined)),
});

/** A call for the caller to make next. Arguments that are undefined are left out. */
export const nextCall: <Name extends ToolName>(tool: Name, args: Input<Name>, reason: string) => NextAction = action;

/** The caller's own call with some arguments changed; undefined removes one. */
export const sameCall = (call: Call, reason: string, changes: Partial<Input<ToolName>>): NextAction =>
  action(call.tool, { ...call.args, ...changes }, reason);

/** Another tool on the law and date that the caller asked about. */
export const onSameLaw = <Name extends ToolName>(
  call: Call,
  tool: Name,
  reason: string,
  args?: Partial<Input<Name>>,
): NextAction => action(tool, { law_name: call.args.law_name, ...args, at: call.args.at }, reason);
