// The definitions that a call asks for, as many as fit in a reply.
import { type Args, type DefinitionEntry, messages, type Result } from '../../../generated/specs/get_definitions.ts';
import { pointsToAct } from '../../citations/definitions.ts';
import type { Place } from '../../law/address/address.ts';
import { placeLabel } from '../../law/address/label.ts';
import { compact } from '../../law/fold.ts';
import { numArgument } from '../../law/numbering.ts';
import { passagesOf } from '../../law/passages.ts';
import type { Call } from '../../runtime/call.ts';
import { metaOf } from '../../runtime/meta.ts';
import { nextCall, sameCall } from '../../runtime/next-actions.ts';
import { fitList } from '../../runtime/pager/fit.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { definitionsAt, type Governing, supplDefinitions } from './definitions.ts';

const MAX_TEXT = 6000;
const MAX_OFFERED = 3;
const NO_PLACE = { article: undefined, paragraph: undefined, suppl_index: undefined };

export async function definitionsReply(
  call: Call,
  opened: OpenedLaw,
  place: Place | undefined,
  args: Args,
): Promise<Result> {
  const { offset, at } = args;
  const { governing, unread } = await definitionsAt(call, opened, place);
  const term = compact(args.term ?? '').replace(/^[「『](.*)[」』]$/, '$1');
  let chosen = term ? defining(governing, term) : place ? usedAt(governing, opened, place) : governing;
  if (term && !place && !chosen.some(({ definition }) => compact(definition.term) === term))
    chosen = defining([...chosen, ...(await supplDefinitions(call, opened))], term);

  const isUndefined = term !== '' && chosen.length === 0;
  const notes = [
    messages.method(),
    place && !term ? messages.onlyUsed({ count: governing.length - chosen.length }) : [],
    isUndefined ? messages.noSuchTerm() : [],
    unread === null ? messages.parentsUnknown() : [],
    unread?.length ? messages.parentsUnread({ titles: shorten(unread.join('、'), 500) }) : [],
  ].flat();
  const entries = chosen.slice(offset).map((one) => entryOf(one, opened, place && isShadowed(one, governing)));
  return fitList(call, entries, (definitions, more): Result => {
    const next = offset + definitions.length;
    const cut = definitions.filter(({ truncated }) => truncated).slice(0, MAX_OFFERED);
    return {
      meta: metaOf(opened),
      place: place ? placeLabel(place.unit, { paragraph: place.paragraph }) : null,
      definitions,
      total: chosen.length,
      next_offset: more ? next : undefined,
      notes,
      notices: opened.notices.length > 0 ? opened.notices : undefined,
      next_actions: [
        ...(more ? [sameCall(call, messages.readOn({ count: chosen.length - next }), { offset: next })] : []),
        ...(place && isUndefined ? [sameCall(call, messages.searchWholeLaw(), NO_PLACE)] : []),
        ...cut.map(({ title = opened.law.title, article, paragraph, item, suppl_index, term }) =>
          nextCall(
            'get_law',
            { law_name: title, article, paragraph, item, suppl_index, at },
            messages.readWhole({ term }),
          ),
        ),
      ],
    };
  });
}

/** The term itself, then the longer terms that contain it. */
function defining(all: readonly Governing[], term: string): Governing[] {
  const containing = all.filter(({ definition }) => compact(definition.term).includes(term));
  const isExact = ({ definition }: Governing): boolean => compact(definition.term) === term;
  return [...containing.filter(isExact), ...containing.filter((one) => !isExact(one))];
}

/** A term counts as used where it is not merely part of a longer defined term. */
function usedAt(all: readonly Governing[], { statute }: OpenedLaw, { unit, paragraph }: Place): Governing[] {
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

/** The list is in order of precedence, and definitions of one reach and law stand together. …を含む only adds to a meaning. */
function isShadowed({ definition, law }: Governing, all: readonly Governing[]): boolean {
  const first = all.find(
    (one) =>
      one.definition.term === definition.term &&
      one.definition.style !== 'inclusion' &&
      (one.law === law || !pointsToAct(one.definition)),
  );
  return (
    !!first &&
    definition.style !== 'inclusion' &&
    (first.law !== law || (first.definition.scope.reach === 'places' && definition.scope.reach !== 'places'))
  );
}

function entryOf(
  { definition, law, inherited }: Governing,
  opened: OpenedLaw,
  shadowed: boolean | undefined,
): DefinitionEntry {
  const { term, text, unit, paragraph, item, scope } = definition;
  const isOwn = law === opened.law;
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
