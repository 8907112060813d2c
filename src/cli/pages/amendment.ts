import { type ActStage, type AmendedLaw, messages, type Result } from '../../../generated/specs/get_amendment.ts';
import { describeEntry } from '../../features/amendments/markdown.ts';
import { commandFor } from '../show.ts';
import { entry, joined, type PageLines, section, tag } from './layout.ts';

export function amendmentPage({ act, total, laws, later_laws = [], not_seen }: Result): PageLines {
  return [
    [
      `# ${joined(' ', act.law_num, act.title)}`,
      joined(' ', messages.lawCount({ total }), act.promulgated && messages.promulgatedOn({ date: act.promulgated })),
    ],
    ...laws.flatMap(lawLines),
    section(messages.laterHeading(), later_laws.length > 0 ? [later_laws.join('、')] : []),
    not_seen.map((line) => `※ ${line}`),
  ];
}

function lawLines(law: AmendedLaw): PageLines {
  const { title, stages, commencement = [], transitional = [], not_seen, suppl_call, call } = law;
  const clause = commencement.flatMap(({ item, covers, words, date, latest }) =>
    entry(
      joined(' ', date ?? (latest ? messages.atLatest({ date: latest }) : messages.dayUnknown()), item, words),
      covers,
    ),
  );
  const rules = transitional.flatMap(({ place, caption, opening, call }) =>
    entry(joined(' ', place, caption, opening), commandFor(call)),
  );
  return [
    `## ${title}`,
    stages.flatMap(stageLines),
    section(messages.clauseHeading(), [
      ...clause,
      ...(law.commencement ? rest(law.commencement_total, commencement) : []),
    ]),
    section(messages.rulesHeading(), [...rules, ...rest(law.transitional_total, transitional)]),
    [
      ...not_seen.map((line) => `※ ${line}`),
      ...[call ?? suppl_call ?? []].flat().map((next) => `${next.reason}: ${commandFor(next)}`),
    ],
  ];
}

const stageLines = ({
  date,
  provisional,
  date_rule,
  in_force,
  repeals,
  changes = [],
  changes_total,
  caution,
  call,
}: ActStage): string[] =>
  entry(
    date +
      tag(provisional ? messages.provisional() : in_force ? messages.inForce() : messages.notYet()) +
      tag(repeals && messages.repeals()),
    date_rule,
    ...changes.map(describeEntry),
    ...rest(changes_total, changes),
    changes_total === 0 && messages.noChange(),
    caution && `※ ${caution}`,
    call && commandFor(call),
  );

const rest = (total = 0, { length }: readonly unknown[]): string[] =>
  total > length ? [messages.more({ count: total - length })] : [];
