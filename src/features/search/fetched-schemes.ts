// Without a store, the provisions that a scheme's name stands for. Their laws are read, to see that they are still there.
import { messages, type SchemeProvision } from '../../../generated/specs/search_fulltext.ts';
import { firstOfEach } from '../../collections.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { placeLabel } from '../../law/address/label.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { ToolError } from '../../runtime/tool-error.ts';
import { inParallel } from '../../source/law-batch.ts';
import { orFailure } from '../../source/or-failure.ts';
import { openLaw } from '../../source/read.ts';
import { findEntry } from '../editorial/entry.ts';
import type { SearchPlan } from './plan.ts';

const MAX_LAWS = 3;

/** A law that cannot be read gives none. */
export async function fetchSchemes(call: Call, plan: SearchPlan, at: string | undefined): Promise<SchemeProvision[]> {
  const { scope, condition } = plan;
  const schemes = plan.schemes
    .map(({ scheme }) => scheme)
    .filter(
      ({ lawId }) => condition.none.length === 0 && (scope.length === 0 || scope.some(({ law }) => law.id === lawId)),
    );
  const ids = [...new Set(schemes.map(({ lawId }) => lawId))].slice(0, MAX_LAWS);
  if (ids.length === 0) return [];
  const laws = await inParallel(call, ids, (id) => orFailure(call, () => openLaw(call, id, at)));
  const found = schemes.flatMap((scheme): SchemeProvision[] => {
    const opened = laws[ids.indexOf(scheme.lawId)];
    const place = opened && !(opened instanceof ToolError) && findEntry(opened.statute, scheme);
    if (!place) return [];
    const example = { law_name: scheme.lawId, ...placeArguments(opened.statute, place), at };
    return [
      {
        law_title: opened.revision.title,
        place: placeLabel(place.unit, place),
        caption: place.unit.caption || null,
        basis: 'editorial',
        call: nextCall('get_law', example, messages.readScheme()),
      },
    ];
  });
  return firstOfEach(found, ({ call }) => JSON.stringify(call.example));
}
