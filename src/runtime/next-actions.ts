import type { NextAction } from '../../generated/specs/common_errors.ts';
import type { ToolName, Tools } from '../../generated/tools.ts';
import type { Call } from './call.ts';

type Arguments = Record<string, unknown>;

const defined = (args: Arguments): Arguments =>
  Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));

/** A call for the caller to make next. Arguments that are undefined are left out. */
export const nextCall = <Name extends ToolName>(
  tool: Name,
  args: Tools[Name]['input'],
  reason: string,
): NextAction => ({ action: tool, reason, example: defined(args) });

/** The caller's own call with some arguments changed; undefined removes one. */
export const sameCall = (call: Call, reason: string, changes: Arguments): NextAction => ({
  action: call.tool,
  reason,
  example: defined({ ...call.args, ...changes }),
});

/** Another tool on the law and date that the caller asked about. */
export const onSameLaw = (call: Call, action: ToolName, reason: string, args: Arguments = {}): NextAction => ({
  action,
  reason,
  example: defined({ law_name: call.args.law_name, ...args, at: call.args.at }),
});
