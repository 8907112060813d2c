import { errors, messages } from '../../../generated/specs/get_law.ts';
import { findSupplProvisions, provisionLabel } from '../../law/address/find.ts';
import { compact } from '../../law/fold.ts';
import { parseLawNumber } from '../../law/identifiers.ts';
import type { Provision } from '../../law/statute.ts';
import type { Call } from '../../runtime/call.ts';
import { onSameLaw, sameCall } from '../../runtime/next-actions.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/read.ts';
import type { Wanted } from './place-arguments.ts';

/** How many alternatives an error offers as calls. */
export const MAX_OFFERED = 5;

/**
 * The index of the provision that the arguments choose; 0 for the main one. One amending law can have left several
 * 附則, and `holds` tells which of them could be meant.
 */
export function chooseProvision(
  call: Call,
  { law, statute }: OpenedLaw,
  { suppl_index, suppl, inSuppl }: Wanted,
  holds: (provision: number) => boolean = () => true,
): number {
  const contents = (): { next_actions: ReturnType<typeof onSameLaw>[] } => ({
    next_actions: [onSameLaw(call, 'get_toc', messages.seeSupplList())],
  });
  if (suppl_index !== undefined) {
    const count = statute.provisions.length - 1;
    if (suppl_index <= count) return suppl_index;
    const missing = { title: law.title, suppl: `附則(${suppl_index})` };
    throw new ToolError(count ? errors.noSuchSuppl({ ...missing, count }) : errors.noSupplAtAll(missing), contents());
  }
  if (suppl === undefined && !inSuppl) return 0;

  const name = suppl ?? messages.atEnactment();
  const isOriginal = compact(name) === messages.atEnactment();
  const named = isOriginal
    ? statute.provisions.filter(({ index, amendLawNum }) => index && !amendLawNum)
    : findSupplProvisions(statute, name);
  if (named.length === 0) {
    if (!isOriginal && !parseLawNumber(name)) throw argumentError('suppl', errors.unreadableSuppl({ value: name }));
    throw new ToolError(errors.noSupplOfLaw({ title: law.title, suppl: name }), contents());
  }
  const holders = named.filter(({ index }) => holds(index));
  if (holders.length > 1) throw several(call, name, holders);
  return ((holders[0] ?? named[0]) as Provision).index;
}

function several(call: Call, suppl: string, holders: Provision[]): ToolError {
  const offers = holders
    .slice(0, MAX_OFFERED)
    .map((provision) => sameCall(call, provisionLabel(provision), { suppl: undefined, suppl_index: provision.index }));
  return argumentError(
    'suppl',
    errors.severalSuppl({ suppl, indexes: holders.map(({ index }) => index).join(', ') }),
    offers,
  );
}
