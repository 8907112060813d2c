// The references and delegations of one place, as many as fit in a reply.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type Args, messages, type Result } from '../../../generated/specs/get_article_references.ts';
import type { Place } from '../../law/address/address.ts';
import { placeLabel } from '../../law/address/label.ts';
import { numArgument } from '../../law/numbering.ts';
import type { Call } from '../../runtime/call.ts';
import { metaOf } from '../../runtime/meta.ts';
import { sameCall } from '../../runtime/next-actions.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { revisionNotices } from '../notices/notices-for.ts';
import { MAX_DOWNLOADS, MAX_LOOKUPS } from './cited-laws.ts';
import { delegationEntries } from './delegation-entries.ts';
import { followDelegations } from './implementations.ts';
import { readingAction, referenceEntries } from './reference-entries.ts';
import { delegationsIn, referencesIn } from './references.ts';

/** More than a reply can hold, so that its size is what cuts the list. */
const MAX_CHECKED = 120;
const MAX_FAILURES = 3;

export async function referencesReply(
  call: Call,
  opened: OpenedLaw,
  { unit, paragraph }: Place,
  { offset, delegations_only }: Pick<Args, 'offset' | 'delegations_only'>,
): Promise<Result> {
  const count = call.uncut ? Number.POSITIVE_INFINITY : MAX_CHECKED;
  const { checked, total, failures, ...found } = delegations_only
    ? delegationsIn(opened, unit, paragraph)
    : await referencesIn(call, opened, unit, { paragraph, offset, count });
  const wanted = offset && !delegations_only ? [] : found.delegations;
  const { followed, complete } = await followDelegations(call, opened, unit, wanted);
  const delegations = delegationEntries(followed, opened, unit);
  const notices = revisionNotices(opened, [unit]);
  const meta = {
    ...metaOf(opened),
    article: unit.num ? numArgument(unit.num) : placeLabel(unit),
    paragraph: paragraph ?? null,
    suppl_index: unit.provision || undefined,
  };

  return fitList(call, checked, (shown): Result => {
    const gaps = [...failures]
      .slice(0, MAX_FAILURES)
      .map(([name, { failure }]) => messages.lookupFailed({ name, code: failure.code }));
    if (shown.some(({ reason }) => reason === 'limit'))
      gaps.push(messages.limitReached({ lookups: MAX_LOOKUPS, downloads: MAX_DOWNLOADS }));
    if (!complete) gaps.push(messages.ordersUnread());
    const next = offset + shown.length;
    return {
      meta,
      references: shown.flatMap((one) => referenceEntries(one, opened, unit)),
      total,
      delegations: delegations.entries,
      coverage: { method: 'regex', note: messages.coverage(), incomplete: gaps.length > 0 ? gaps : undefined },
      notices: notices.length > 0 ? notices : undefined,
      next_actions: distinct([
        ...(next < total ? [sameCall(call, messages.readOn({ count: total - next }), { offset: next })] : []),
        ...shown.flatMap((one) => readingAction(one, opened) ?? []),
        ...delegations.actions,
      ]),
      next_offset: next < total ? next : undefined,
    };
  });
}

const distinct = (actions: readonly NextAction[]): NextAction[] => [
  ...new Map(actions.map((action) => [JSON.stringify([action.action, action.example]), action])).values(),
];
