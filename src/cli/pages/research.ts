// The statute text that a question turns on, passage by passage.
import { messages } from '../../../generated/specs/cli_ask.ts';
import { messages as common } from '../../../generated/specs/cli_pages.ts';
import { messages as penalties } from '../../../generated/specs/get_citing_provisions.ts';
import type { QuotedPassage, Result } from '../../../generated/specs/research_question.ts';
import { commandFor } from '../show.ts';
import { joined, type PageLines, ruleDates, section, tag } from './layout.ts';

export const researchPage = ({ note, passages, other_candidates, left_out, more_left_out }: Result): PageLines => [
  messages.title(),
  note,
  ...passages.map((passage) => passageLines(passage, passages)),
  section(
    messages.candidatesHeading(),
    other_candidates.map((line) => `- ${line}`),
  ),
  section(
    messages.leftOutHeading(),
    [...left_out, ...(more_left_out ? [common.andOthers({ count: more_left_out })] : [])].map((line) => `- ${line}`),
  ),
];

function passageLines(passage: QuotedPassage, all: readonly QuotedPassage[]): string[] {
  const {
    role,
    citation,
    revision_date,
    bears_on = -1,
    route,
    applies_to,
    from,
    until,
    state,
    event,
    basis,
    text,
    not_held,
  } = passage;
  const parent = all[bears_on];
  const facts = joined(
    ' / ',
    parent && messages.bearsOn({ citation: parent.citation }),
    route && penalties[`route_${route}`](),
    applies_to && common.appliesTo({ subject: applies_to }),
    ruleDates({ from, until, event }),
    state === 'upcoming' && common.ruleUpcoming(),
    state === 'ended' && common.ruleEnded(),
    revision_date && messages.revisionOf({ date: revision_date }),
    basis && messages.chosenByData(),
  );
  return [
    `## ${tag(messages[role]())}${citation}`,
    facts,
    ...text.split('\n').map((line) => `> ${line}`),
    not_held ? messages.notHeld({ words: not_held.join('、') }) : '',
    commandFor(passage.call),
  ];
}
