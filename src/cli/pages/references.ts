// Pages about how provisions hang together: what one cites, what cites it, and the terms that it uses.
import { messages } from '../../../generated/specs/cli_pages.ts';
import type {
  CitedSpan,
  DelegationEntry,
  Reference,
  Result as References,
} from '../../../generated/specs/get_article_references.ts';
import {
  type Result as Citing,
  type CitingProvision,
  type PenaltyRoute,
  messages as penalties,
  type Relation,
} from '../../../generated/specs/get_citing_provisions.ts';
import type { DefinitionEntry, Result as Definitions } from '../../../generated/specs/get_definitions.ts';
import { commandFor } from '../show.ts';
import { entry, joined, type PageLines, placeText, section, tag } from './layout.ts';

export function referencesPage({ meta, references, total, delegations, coverage }: References): PageLines {
  const cited = references.filter(({ ends_range }) => !ends_range).map(referenceLine);
  return [
    messages.referencesTitle({ place: `${meta.title} ${placeText(meta)}`, total }),
    [...new Set(cited)],
    section(messages.delegationHeading(), delegations.flatMap(delegationEntries)),
    [...(coverage.incomplete ?? []).map((cause) => messages.incomplete({ cause })), messages.referenceLimits()],
  ];
}

function referenceLine({ in: where, raw, status, target, excluded, quoted }: Reference): string {
  const meant =
    target &&
    joined(
      ' ',
      target.title ?? target.law_num,
      target.version && messages[`${target.version}Version`](),
      spanText(target) + (target.caption ?? ''),
      target.except && messages.except({ places: target.except.map(spanText).join('、') }),
    );
  const tags = [
    status !== 'found' && messages[`target_${status}`](),
    excluded && messages.excluded(),
    quoted && messages.quoted(),
  ];
  return `- ${joined(' → ', `${where ?? ''}「${raw}」`, meant)}${tags.map(tag).join('')}`;
}

const spanText = (span: CitedSpan): string =>
  joined('〜', placeText(span) + (span.part ?? ''), span.through && placeText(span.through));

const delegationEntries = ({ raw, target_law, places, note }: DelegationEntry): string[] => [
  ...places.flatMap(({ in: where, implemented_by, more }) =>
    entry(
      joined(' → ', `${where}「${raw}」`, target_law?.title),
      ...implemented_by.flatMap((order) => [
        `${order.title} ${placeText(order)}${order.caption ?? ''}${tag(order.basis !== 'wording' && messages.onlyCites())}`,
        `> ${order.quote}`,
      ]),
      implemented_by.length === 0 && messages.noImplementer(),
      more && messages.andOthers({ count: more }),
    ),
  ),
  ...(note ? entry(note) : []),
];

export const citingPage = ({ meta, target, total, counts, provisions, note }: Citing): PageLines => [
  messages.citingTitle({ place: target.startsWith(meta.title) ? target : `${meta.title} ${target}`, total }),
  Object.entries(counts)
    .flatMap(([relation, count]) => (count > 0 ? `${messages[relation as Relation]()} ${count}` : []))
    .join('、'),
  provisions.flatMap(citingEntry),
  note,
];

function citingEntry(provision: CitingProvision): string[] {
  const { relation, title, place, caption = '', amend_law_num, lead_in, words, expired, as_read, call } = provision;
  return entry(
    `${tag(messages[relation]())}${title} ${place}${caption}${tag(expired && messages.expired())}`,
    amend_law_num && messages.amendingLaw({ num: amend_law_num }),
    provision.route && routeLine(provision, provision.route),
    lead_in && `> ${lead_in}`,
    `> ${words}`,
    as_read?.note,
    as_read?.text,
    ...(as_read?.not_applied ?? []).map(({ from, reason = '' }) => messages.notSubstituted({ from, reason })),
    commandFor(call),
  );
}

const routeLine = ({ sentence, via, inferred }: CitingProvision, route: PenaltyRoute): string =>
  joined(
    ' / ',
    sentence,
    penalties[`route_${route}`](),
    via && penalties.steps({ places: via.join(' → ') }) + tag(inferred && penalties.inferredStep()),
  );

export const definitionsPage = ({ meta, place, total, definitions, notes }: Definitions): PageLines => [
  messages.definitionsTitle({ place: joined(' ', meta.title, place), total }),
  definitions.flatMap(definitionEntry),
  notes,
];

function definitionEntry(definition: DefinitionEntry): string[] {
  const { term, text, truncated, scope, title, inherited, shadowed } = definition;
  return entry(
    `「${term}」 ${joined(' ', title, placeText(definition))}` +
      tag(inherited === 'presumed' && messages.presumed()) +
      tag(shadowed && messages.shadowed()),
    text,
    truncated && messages.cut(),
    scope && messages.scope({ scope }),
  );
}
