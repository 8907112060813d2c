import { type Args, messages, type Result } from '../../generated/specs/get_related_laws.ts';
import {
  describeChecks,
  findRelatedLaws,
  missingTitles,
  readAction,
  relatedLaw,
} from '../features/names/related-laws.ts';
import type { Call } from '../runtime/call.ts';
import { sameCall } from '../runtime/next-actions.ts';
import { fitList } from '../runtime/pager/fit.ts';
import { statusOf } from '../source/names/law-ref.ts';
import { resolveListedLaw } from '../source/names/resolve.ts';

export async function getRelatedLaws({ law_name, at, offset }: Args, call: Call): Promise<Result> {
  const { law, notices } = await resolveListedLaw(call, law_name, at);
  const found = await findRelatedLaws(call, law, at);
  const not_found = missingTitles(law, found);

  return fitList(call, found.relatives.slice(offset), (shown, more) => ({
    law: { law_id: law.id, title: law.title, law_num: law.num || undefined, status: statusOf(law) },
    related: shown.map(relatedLaw),
    total: found.relatives.length,
    next_offset: more ? offset + shown.length : null,
    not_found,
    method: 'law_name_rule' as const,
    checked: found.checked,
    failures: found.failures.map(({ cause: _, ...failure }) => failure),
    note: describeChecks(law, found, not_found.length),
    notices,
    next_actions: [
      ...shown.map((one) => readAction(one, found.relatives, at)),
      ...(more ? [sameCall(call, messages.nextPage(), { offset: offset + shown.length })] : []),
    ],
    meta: { retrieved_at: call.lawSource.now().toISOString(), at: at ?? null },
  }));
}
