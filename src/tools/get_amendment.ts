import type { Args, Result } from '../../generated/specs/get_amendment.ts';
import { describeAct } from '../features/amendments/act.ts';
import type { Call } from '../runtime/call.ts';

export const getAmendment = (args: Args, call: Call): Promise<Result> => describeAct(args, call);
