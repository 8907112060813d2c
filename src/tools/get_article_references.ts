import type { NextAction } from '../../generated/specs/common_errors.ts';
import { type Args, messages, type Result } from '../../generated/specs/get_article_references.ts';
import { locate } from '../features/reading/locate.ts';
import { readPlaceArguments } from '../features/reading/place-arguments.ts';
import { MAX_DOWNLOADS, MAX_LOOKUPS } from '../features/references/cited-laws.ts';
import { delegationEntries } from '../features/references/delegation-entries.ts';
import { followDelegations } from '../features/references/implementations.ts';
import { readingAction, referenceEntries } from '../features/references/reference-entries.ts';
import { referencesIn } from '../features/references/references.ts';
import { placeLabel } from '../law/address/find.ts';
import { numArgument } from '../law/numbering.ts';
import type { Call } from '../runtime/call.ts';
import { metaOf } from '../runtime/meta.ts';
import { sameCall } from '../runtime/next-actions.ts';
import { fitting, jsonChars, REPLY_CHARS } from '../runtime/reply-size.ts';
import { openLaw } from '../source/read.ts';

/** More than a reply can hold, so that its size is what cuts the list. */
const MAX_CHECKED = 120;
/** For the notes and the call that continues. */
const SPARE_CHARS = 1500;
const MAX_FAILURES = 3;

export async function getArticleReferences(args: Args, call: Call): Promise<Result> {
  const wanted = readPlaceArguments(call, args);
  const reading = await openLaw(call, args.law_name, args.at);
  const { unit, paragraph } = locate(call, reading, wanted);
  const { offset } = args;
  const found = await referencesIn(call, reading, unit, { paragraph, offset, count: MAX_CHECKED });
  const { followed, complete } = await followDelegations(call, reading, unit, offset ? [] : found.delegations);
  const delegations = delegationEntries(followed, reading, unit);

  const result: Result = {
    meta: {
      ...metaOf(reading),
      article: unit.num ? numArgument(unit.num) : placeLabel(unit),
      paragraph: paragraph ?? null,
      suppl_index: unit.provision || undefined,
    },
    references: [],
    total: found.total,
    delegations: delegations.entries,
    coverage: { method: 'regex', note: messages.coverage() },
    notices: reading.notices.length > 0 ? reading.notices : undefined,
    next_actions: delegations.actions,
  };
  const entries = found.checked.map((checked) => ({
    checked,
    references: referenceEntries(checked, reading, unit),
    action: readingAction(checked, reading),
  }));
  const room = REPLY_CHARS - SPARE_CHARS - jsonChars(result);
  const page = fitting(entries, room, ({ references, action }) => jsonChars([references, action]));
  result.references = page.flatMap(({ references }) => references);
  result.next_actions = distinct([...page.flatMap(({ action }) => action ?? []), ...delegations.actions]);

  const gaps = [
    ...found.failures
      .slice(0, MAX_FAILURES)
      .map(({ name, error }) => messages.lookupFailed({ name, code: error.failure.code })),
    page.some(({ checked }) => checked.reason === 'limit')
      ? messages.limitReached({ lookups: MAX_LOOKUPS, downloads: MAX_DOWNLOADS })
      : [],
    complete ? [] : messages.ordersUnread(),
  ].flat();
  if (gaps.length > 0) result.coverage.incomplete = gaps;
  if (offset + page.length < found.total) {
    result.next_offset = offset + page.length;
    const reason = messages.readOn({ count: found.total - result.next_offset });
    result.next_actions.unshift(sameCall(call, reason, { offset: result.next_offset }));
  }
  return result;
}

const distinct = (actions: readonly NextAction[]): NextAction[] => [
  ...new Map(actions.map((action) => [JSON.stringify([action.action, action.example]), action])).values(),
];
