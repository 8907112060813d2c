import type { ToolName, Tools } from '../../generated/tools.ts';
import type { Call } from '../runtime/call.ts';

/** A handler returns its spec's result or throws a `ToolError`. */
export type Handlers = {
  [Name in ToolName]: (args: Tools[Name]['args'], call: Call) => Promise<Tools[Name]['result']>;
};
