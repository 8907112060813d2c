// The delegations of a unit as the reply lists them: one entry for each wording.

import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { type DelegationEntry, type Implementer, messages } from '../../../generated/specs/get_article_references.ts';
import { firstOfEach, groupBy } from '../../collections.ts';
import { placeLabel } from '../../law/address/label.ts';
import { kanjiLabel, numArgument } from '../../law/numbering.ts';
import type { Unit } from '../../law/statute.ts';
import { lawUrl } from '../../runtime/meta.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { capped, shorten } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/read.ts';
import type { Followed } from './implementations.ts';
import type { Implementation } from './implementers.ts';
import { positionLabel } from './reference-entries.ts';

const TARGETS = {
  cabinet_order: 'enforcement_order',
  ordinance: 'enforcement_rule',
  rule: 'commission_rule',
  bylaw: 'local_bylaw',
} as const;
const MAX_WORDINGS = 12;
const MAX_IMPLEMENTERS = 5;
const MAX_OFFERED = 8;
/** Shared among the wordings. */
const PLACES_BYTES = 11_000;
const QUOTE_CHARS = 70;

export function delegationEntries(
  followed: readonly Followed[],
  opened: OpenedLaw,
  unit: Unit,
): { entries: DelegationEntry[]; actions: NextAction[] } {
  const byWording = groupBy(followed, ({ delegation }) => delegation.raw);
  const groups = [...byWording.values()].slice(0, MAX_WORDINGS);
  const entries = groups.flatMap((group) => entryOf(group, opened, PLACES_BYTES / groups.length));
  const implementers = entries.flatMap(({ places }) => places.flatMap(({ implemented_by }) => implemented_by));
  const reads = implementers.slice(0, MAX_OFFERED).map(({ title, article, paragraph, suppl_index }) => {
    const args = { law_name: title, article, paragraph: article ? undefined : paragraph, suppl_index, at: opened.at };
    return nextCall('get_law', args, messages.readImplementation());
  });
  const own = entries.filter(({ raw }) => byWording.get(raw)?.some(({ isQuoted }) => !isQuoted));
  return { entries, actions: [...reads, ...own.flatMap((entry) => searchAction(entry, opened, unit))] };
}

function entryOf(group: readonly Followed[], { law: own }: OpenedLaw, bytes: number): DelegationEntry[] {
  const [first] = group;
  if (!first) return [];
  const target = TARGETS[first.delegation.instrument];
  const laws = group.flatMap(({ implementations }) => implementations.map(({ law }) => law));
  const order =
    group.find((one) => one.order)?.order ?? (laws.every(({ id }) => id === laws[0]?.id) ? laws.at(-1) : undefined);
  const places = [...groupBy(group, ({ delegation }) => positionLabel(delegation))].map(([position, here]) => {
    // The likeliest for each time that the words occur, the certain ones leading, then the rest.
    const isLead = ({ basis }: Implementation): number => Number(basis !== 'wording');
    const firsts = here
      .flatMap(({ implementations }) => implementations.slice(0, 1))
      .sort((a, b) => isLead(a) - isLead(b));
    const rest = here.flatMap(({ implementations }) => implementations).sort((a, b) => b.score - a.score);
    const articleOf = ({ law, unit }: Implementation): string => `${law.id}/${unit.index}`;
    const leading = firstOfEach(firsts, (one) => `${articleOf(one)}/${one.passage.paragraph}`);
    const others = firstOfEach([...leading, ...rest], articleOf).filter((one) => !leading.includes(one));
    const all = [...leading, ...others];
    const wordsFor = (one: Implementation): string | undefined =>
      here.length > 1 ? here.find(({ implementations }) => implementations.includes(one))?.words : undefined;
    const more = all.length - MAX_IMPLEMENTERS;
    return {
      in: position,
      implemented_by: all.slice(0, MAX_IMPLEMENTERS).map((one) => ({ ...implementerOf(one), for: wordsFor(one) })),
      more: more > 0 ? more : undefined,
    };
  });
  const listed = capped(places, bytes);
  return [
    {
      kind: 'delegation',
      raw: first.delegation.raw,
      count: group.length,
      target,
      target_law: order
        ? {
            relation: target,
            law_id: order.id,
            title: order.title,
            url: lawUrl(order.id),
            self: order.id === own.id || undefined,
          }
        : null,
      places: listed,
      note: listed.length < places.length ? messages.placesCut({ count: places.length - listed.length }) : undefined,
    },
  ];
}

const implementerOf = ({ law, unit, passage, start, basis }: Implementation): Implementer => ({
  law_id: law.id,
  title: law.title,
  suppl_index: unit.provision || undefined,
  article: unit.kind === 'paragraphs' ? undefined : unit.num ? numArgument(unit.num) : placeLabel(unit),
  paragraph: passage.paragraph,
  caption: unit.caption || undefined,
  basis,
  quote: shorten(passage.text.slice(start), QUOTE_CHARS),
});

function searchAction({ target, target_law }: DelegationEntry, { law, at }: OpenedLaw, unit: Unit): NextAction[] {
  const isUpward = law.title.endsWith('施行規則') && target === 'enforcement_order';
  if (!target_law || target_law.self || isUpward || !unit.num) return [];
  const cited = `${law.title.endsWith('施行令') ? '令' : '法'}${unit.provision ? '附則' : ''}${kanjiLabel(unit.num, '条')}`;
  const reason = messages.searchOrder({ title: target_law.title, place: placeLabel(unit) });
  return [nextCall('search_fulltext', { keyword: `${target_law.title} ${cited}`, at }, reason)];
}
