// Pages about laws as wholes: their names, kinds, relatives and history.
import { messages } from '../../../generated/specs/cli_pages.ts';
import type { Result as LawType } from '../../../generated/specs/explain_law_type.ts';
import type { RevisionEntry, Result as Revisions } from '../../../generated/specs/get_law_revisions.ts';
import { type Result as RelatedLaws, messages as relatedMessages } from '../../../generated/specs/get_related_laws.ts';
import type { LawCandidate } from '../../../generated/specs/law_names.ts';
import type { Result as Abbreviation } from '../../../generated/specs/resolve_abbreviation.ts';
import type { Result as LawList } from '../../../generated/specs/search_law.ts';
import { commandFor, commandLine } from '../show.ts';
import { entry, joined, lawLabel, type PageLines, section, tag } from './layout.ts';

const contentsCommand = (law_name: string, at?: string | null): string =>
  commandLine('get_toc', { law_name, at: at ?? undefined });

const candidateSection = (candidates: readonly LawCandidate[] = []): string[] =>
  section(
    messages.candidatesHeading(),
    candidates.flatMap((law) => entry(lawLabel(law), contentsCommand(law.law_id))),
  );

export const lawListPage = ({ query, total_count, results, hint, suggestions, note }: LawList): PageLines => [
  messages.lawListTitle({ keyword: query.keyword.trim(), total: total_count }),
  results.flatMap((law) =>
    entry(
      lawLabel(law),
      law.current_title && messages.currentTitle({ title: law.current_title }),
      law.repeal_date && messages.repealedOn({ day: law.repeal_date }),
      contentsCommand(law.law_id, query.at),
    ),
  ),
  hint,
  candidateSection(suggestions),
  note,
];

export function abbreviationPage({
  abbr,
  resolved,
  in_scope,
  hint,
  note,
  candidates,
  mentions = [],
}: Abbreviation): PageLines {
  const name = abbr.trim();
  if (!resolved) {
    const named = mentions.map(({ name, formal }) => `- ${joined(' → ', name !== formal && name, formal)}`);
    return [
      messages.unresolvedTitle({ name }),
      note,
      candidateSection(candidates),
      section(messages.mentionsHeading(), named),
    ];
  }
  const { formal, law_num, law_id, aliases = [], topics = [] } = resolved;
  const names = [resolved.abbr, ...aliases].filter((alias) => alias !== formal && !topics.includes(alias));
  return [
    `# ${name} → ${lawLabel({ title: formal, law_num })}`,
    [
      law_id && messages.lawId({ id: law_id }),
      names.length > 0 && messages.shortNames({ names: names.join('、') }),
      topics.length > 0 && messages.topics({ names: topics.join('、') }),
    ],
    [hint, resolved.note, note],
    section(messages.nextHeading(), in_scope && law_id ? entry(messages.readContents(), contentsCommand(law_id)) : []),
  ];
}

export function lawTypePage({ name, info, law, hint }: LawType): PageLines {
  if (!info) return [messages.unresolvedTitle({ name }), hint];
  const answer = (holds: boolean, condition?: string) => condition ?? (holds ? messages.yes() : messages.no());
  return [
    `# ${joined(' → ', law && lawLabel(law), info.name)}`,
    info.description,
    [
      messages.enactedBy({ body: info.enacting_body }),
      messages.bindsCitizens({ answer: answer(info.binds_citizens, info.binding_condition) }),
      messages.setsPenalties({ answer: answer(info.can_set_penalties, info.penalty_condition) }),
      messages.onEgov({ answer: answer(info.on_egov) }),
      messages.examples({ names: info.examples.join('、') }),
    ],
    section(
      messages.noticeHeading(),
      (info.notes ?? []).map((note) => `- ${note}`),
    ),
    section(
      messages.sourcesHeading(),
      info.sources.map(({ label, url }) => `- ${label} ${url}`),
    ),
  ];
}

export const relatedLawsPage = ({
  law,
  related,
  total,
  not_found,
  checked,
  failures,
  next_actions,
}: RelatedLaws): PageLines => [
  messages.relatedTitle({ law: lawLabel(law), total }),
  related.flatMap((other, index) => {
    const contents = next_actions[index];
    return entry(tag(messages[other.relation]()) + lawLabel(other), contents && commandFor(contents));
  }),
  [
    not_found.length > 0 && messages.missingTitles({ titles: not_found.map(({ title }) => title).join('、') }),
    ...failures.map(({ error }) => messages.incomplete({ cause: error })),
    messages.relatedLimits(),
    checked.includes('store_titles') && relatedMessages.fromStore(),
  ],
];

export function revisionsPage({ meta, total, revisions }: Revisions): PageLines {
  const state = ({ law_revision_id, amendment_enforcement_date: day }: RevisionEntry) =>
    law_revision_id === meta.revision_id
      ? messages.current()
      : (day ?? '') > (meta.enforcement_date ?? '') && messages.not_yet_in_force();
  return [
    messages.revisionsTitle({ law: lawLabel(meta), total }),
    revisions.flatMap((revision) => {
      const { amendment_law_title: title, amendment_law_num: num, amendment_enforcement_comment: rule } = revision;
      const { amendment_promulgate_date: promulgated, law_revision_id: id } = revision;
      return entry(
        messages.enforcedOn({ day: revision.amendment_enforcement_date ?? '?' }) + tag(state(revision)),
        joined(' ', title, num, promulgated && messages.promulgatedOn({ day: promulgated })),
        rule && messages.dateRule({ rule }),
        id && messages.revision({ id }),
      );
    }),
    revisions.length < total && messages.latestOnly({ count: revisions.length }),
  ];
}
