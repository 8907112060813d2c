// What `as_applied` did to a text, and what it left beside it.
import { messages } from '../../../generated/specs/cli_pages.ts';
import type { AppliedRule, AsApplied, Variant } from '../../../generated/specs/get_law.ts';
import { commandFor } from '../show.ts';
import { entry, type PageLines, ruleDates, section } from './layout.ts';

export function appliedLines(account: AsApplied | undefined): PageLines {
  if (!account) return [];
  const { note, applied, variants, more, call } = account;
  return [
    applied.length === 0 && note,
    section(messages.appliedHeading(), applied.flatMap(ruleLines)),
    section(messages.variantsHeading(), [
      ...variants.flatMap(variantLines),
      ...(more > 0 ? entry(messages.moreNotices({ count: more }), call && commandFor(call)) : []),
    ]),
  ];
}

const variantLines = ({ applies_to, rules, afterwards }: Variant): string[] => [
  `- ${applies_to ?? messages.noSubject()}`,
  ...[...rules.flatMap(ruleLines), ...(afterwards ? entry(afterwards) : [])].map((line) => `  ${line}`),
];

const STATES = {
  running: messages.ruleRunning,
  upcoming: messages.ruleUpcoming,
  ended: messages.ruleEnded,
  unknown: messages.ruleUnknown,
};

function ruleLines({
  source,
  state,
  from,
  until,
  event,
  replaces = [],
  quote,
  not_applied,
  call,
}: AppliedRule): string[] {
  return entry(
    `［${STATES[state]()}］ ${source}`,
    ruleDates({ from, until, event }),
    ...replaces.map((words) => `「${words.from}」→「${words.to}」`),
    quote && `> ${quote}`,
    not_applied,
    commandFor(call),
  );
}
