import { type Args, type DefinitionEntry, messages, type Result } from '../../generated/specs/get_definitions.ts';
import { pointsToAct } from '../citations/definitions.ts';
import { locate } from '../features/reading/locate.ts';
import { readPlaceArguments } from '../features/reading/place-arguments.ts';
import {
  definitionsAt,
  type GovernedPlace,
  type Governing,
  supplDefinitions,
} from '../features/references/definitions.ts';
import { placeLabel } from '../law/address/find.ts';
import { compact } from '../law/fold.ts';
import { numArgument } from '../law/numbering.ts';
import { passagesOf } from '../law/passages.ts';
import type { Call } from '../runtime/call.ts';
import { metaOf } from '../runtime/meta.ts';
import { sameCall } from '../runtime/next-actions.ts';
import { fitting, REPLY_CHARS, shorten } from '../runtime/reply-size.ts';
import { type OpenedLaw, openLaw } from '../source/read.ts';

const MAX_TEXT = 6000;
/** For `meta`, the notes and the next actions. */
const SPARE_CHARS = 3500;
const MAX_OFFERED = 3;

export async function getDefinitions(args: Args, call: Call): Promise<Result> {
  const { article, paragraph, suppl_index, offset } = args;
  const isPlaced = article !== undefined || paragraph !== undefined || suppl_index !== undefined;
  const wanted = isPlaced ? readPlaceArguments(call, args) : undefined;
  const reading = await openLaw(call, args.law_name, args.at);
  const place = wanted && locate(call, reading, wanted);
  const { governing, unread } = await definitionsAt(call, reading, place);

  const term = compact(args.term ?? '').replace(/^[「『](.*)[」』]$/, '$1');
  let chosen = term ? defining(governing, term) : place ? usedAt(governing, reading, place) : governing;
  if (term && !place && chosen.length === 0) chosen = defining(await supplDefinitions(call, reading), term);
  const entries = chosen.slice(offset).map((one) => entryOf(one, reading, place && prevailsOver(one, governing)));
  const definitions = fitting(entries, REPLY_CHARS - SPARE_CHARS);
  const next_offset = offset + definitions.length < chosen.length ? offset + definitions.length : undefined;

  const cut = definitions.filter(({ truncated }) => truncated).slice(0, MAX_OFFERED);
  return {
    meta: metaOf(reading),
    place: place ? placeLabel(place.unit, { paragraph: place.paragraph }) : null,
    definitions,
    total: chosen.length,
    next_offset,
    notes: [
      messages.method(),
      place && !term ? messages.onlyUsed({ count: governing.length - chosen.length }) : [],
      chosen.length === 0 && term ? messages.noSuchTerm() : [],
      unread === null ? messages.parentsUnknown() : [],
      unread?.length ? messages.parentsUnread({ titles: shorten(unread.join('、'), 500) }) : [],
    ].flat(),
    notices: reading.notices.length > 0 ? reading.notices : undefined,
    next_actions: [
      ...(next_offset
        ? [sameCall(call, messages.readOn({ count: chosen.length - next_offset }), { offset: next_offset })]
        : []),
      ...(place && term && chosen.length === 0
        ? [
            sameCall(call, messages.searchWholeLaw(), {
              article: undefined,
              paragraph: undefined,
              suppl_index: undefined,
            }),
          ]
        : []),
      ...cut.map(({ title, article, paragraph, item, suppl_index, term }) => ({
        action: 'get_law',
        reason: messages.readWhole({ term }),
        example: { law_name: title ?? reading.law.title, article, paragraph, item, suppl_index, at: args.at },
      })),
    ],
  };
}

/** The term itself, then the longer terms that contain it. */
function defining(all: readonly Governing[], term: string): Governing[] {
  const containing = all.filter(({ definition }) => compact(definition.term).includes(term));
  const isExact = ({ definition }: Governing): boolean => compact(definition.term) === term;
  return [...containing.filter(isExact), ...containing.filter((one) => !isExact(one))];
}

/** A term counts as used where it is not merely part of a longer defined term. */
function usedAt(all: readonly Governing[], { statute }: OpenedLaw, { unit, paragraph }: GovernedPlace): Governing[] {
  let text = passagesOf(statute.node(unit))
    .flatMap((passage) => (!paragraph || passage.paragraph === paragraph ? passage.text : []))
    .join('\n');
  const used = new Set<string>();
  for (const term of [...new Set(all.map(({ definition }) => definition.term))].sort((a, b) => b.length - a.length)) {
    // 法 and 令 are also the ends of 方法 and 政令.
    const rest =
      term.length > 1
        ? text.replaceAll(term, '\n')
        : text.replace(/(?<![一-鿿])./g, (char) => (char === term ? '\n' : char));
    if (rest !== text) used.add(term);
    text = rest;
  }
  return all.filter(({ definition }) => used.has(definition.term));
}

/** The list is in order of precedence, and definitions of one reach and law stand together. */
function prevailsOver({ definition, law }: Governing, all: readonly Governing[]): boolean {
  const first = all.find(
    (one) => one.definition.term === definition.term && (one.law === law || !pointsToAct(one.definition)),
  );
  return (
    !!first && (first.law !== law || (first.definition.scope.reach === 'places' && definition.scope.reach !== 'places'))
  );
}

function entryOf(
  { definition, law, inherited }: Governing,
  reading: OpenedLaw,
  shadowed: boolean | undefined,
): DefinitionEntry {
  const { term, text, unit, paragraph, item, scope } = definition;
  const isOwn = law === reading.law;
  return {
    term,
    text: shorten(text, MAX_TEXT),
    truncated: text.length > MAX_TEXT || undefined,
    scope: shorten(scope.words, 300),
    reach: scope.reach,
    law_id: isOwn ? undefined : law.id,
    title: isOwn ? undefined : law.title,
    suppl_index: unit.provision || undefined,
    article: unit.kind === 'paragraphs' ? undefined : unit.num ? numArgument(unit.num) : placeLabel(unit),
    paragraph,
    item: item && numArgument(item),
    inherited,
    shadowed: shadowed || undefined,
  };
}
