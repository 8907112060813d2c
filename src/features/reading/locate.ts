// Maps the resolver's outcomes to the errors of `get_law`, which the other reading tools share.
import type { NextAction } from '../../../generated/specs/common_errors.ts';
import { errors, messages } from '../../../generated/specs/get_law.ts';
import { type Address, ORIGINAL, type Place } from '../../law/address/address.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { findProvisions } from '../../law/address/find.ts';
import { addressLabel, placeLabel, provisionLabel } from '../../law/address/label.ts';
import { type Ambiguous, hasArticles, type Missing, type Reached, resolveAddress } from '../../law/address/resolve.ts';
import { parseLawNumber } from '../../law/identifiers.ts';
import { numArgument, numLabel, spanOf } from '../../law/numbering.ts';
import type { Provision, Unit } from '../../law/statute.ts';
import { childrenOf } from '../../law/tree.ts';
import type { Call } from '../../runtime/call.ts';
import { onSameLaw, sameCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import { argumentError, ToolError } from '../../runtime/tool-error.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';

/** How many alternatives an error offers as calls. */
export const MAX_OFFERED = 5;
// Clients cut an error at about 11,000 characters.
const MAX_LIST = 6000;

/** The place that an address names, or the error that says why there is none and what to try. */
export const locate = (call: Call, law: OpenedLaw, address: Address): Place => locateText(call, law, address).place;

/** As `locate`, with the text there. */
export function locateText(call: Call, law: OpenedLaw, address: Address): Reached {
  if (address.subitems && !address.item && !address.appendix) throw argumentError('item', errors.itemNeeded());
  const outcome = resolveAddress(law.statute, address);
  const unit = outcome.place?.unit;
  // The contract confines an article to the main provision unless a 附則 is named.
  if (unit?.provision && !address.suppl) throw onlyInSuppl(call, law, address, [unit], errors.articleNumberedOn);
  if (outcome.status === 'missing') throw missingError(call, law, address, outcome);
  if (outcome.status === 'ambiguous') throw ambiguousError(call, law, address, outcome);
  if (outcome.status === 'deleted' && !isExactly(outcome.place, address))
    throw deletedError(call, law, address, outcome);
  return outcome;
}

/** The indexes of the provisions that `suppl` names, or the error that says that there is none. */
export function locateProvisions(call: Call, law: OpenedLaw, suppl: Address['suppl']): number[] {
  const provisions = findProvisions(law.statute, suppl);
  if (provisions.length === 0) throw noSuchSuppl(call, law, suppl ?? ORIGINAL);
  return provisions;
}

export function severalSuppl(call: Call, law: OpenedLaw, suppl: Address['suppl'], indexes: number[]): ToolError {
  const offers = indexes
    .slice(0, MAX_OFFERED)
    .map((index) => sameCall(call, supplLabel(law, index), { suppl: undefined, suppl_index: index }));
  return argumentError('suppl', errors.severalSuppl({ suppl: suppl ?? ORIGINAL, indexes: indexes.join(', ') }), offers);
}

export const supplLabel = ({ statute }: OpenedLaw, index: number): string =>
  provisionLabel(statute.provisions[index] as Provision);

/** A place that reads 削除 is itself a text; one number of a span, or a level below it, is not. */
const isExactly = (place: Place, { article, paragraph, item, subitems }: Address): boolean =>
  place.unit.num === (article ?? '') &&
  (!paragraph || !!place.paragraph) &&
  (!item || !!place.item) &&
  (!subitems || !!place.subitems);

const seeContents = (call: Call, { suppl }: Address = {}, reason = messages.seeContents()): NextAction =>
  onSameLaw(call, 'get_toc', reason, suppl ? { suppl: 'full' } : {});

const readWholeSuppl = (call: Call, suppl_index: number): NextAction =>
  onSameLaw(call, 'get_law_range', messages.readWholeSuppl(), { suppl_index });

function deletedError(call: Call, { law }: OpenedLaw, address: Address, { place }: Reached): ToolError {
  const { num, provision } = place.unit;
  const [from, to] = spanOf(num).map(numArgument);
  const cited = addressLabel({ ...address, suppl: provision });
  return new ToolError(errors.articleDeleted({ title: law.title, place: cited, span: placeLabel(place.unit, place) }), {
    next_actions: [seeContents(call, address)],
    detail: from === to ? undefined : { deleted_range: { num, from, to, label: numLabel(num, '条') } },
  });
}

function ambiguousError(call: Call, law: OpenedLaw, address: Address, outcome: Ambiguous): ToolError {
  const { level, place, candidates } = outcome;
  const offered = candidates.slice(0, MAX_OFFERED);
  if (level === 'suppl') {
    const indexes = new Set(candidates.map(({ unit }) => unit.provision));
    return severalSuppl(call, law, address.suppl, [...indexes]);
  }
  if (level === 'appendix') {
    const offers = offered.map(({ unit, item = address.item, subitems = address.subitems }) => {
      const args = placeArguments(law.statute, { unit, item, subitems });
      return onSameLaw(call, 'get_law', shorten(unit.title + unit.caption, 100), args);
    });
    const failure = errors.severalAppendices({ name: address.appendix ?? '', count: candidates.length });
    return argumentError('appendix', failure, offers);
  }
  if (!place) return articleNeeded(call, law, address);
  const label = placeLabel(place.unit, place);
  if (level !== 'paragraph') {
    const failure = errors.severalRows({
      place: label,
      row: addressLabel({ item: address.item, subitems: address.subitems }),
    });
    return argumentError('item', failure, [readWhole(call, law, place)]);
  }
  const inner = addressLabel({ item: address.item, part: address.part });
  const offers = offered.map(({ paragraph = 1 }) =>
    sameCall(call, messages.paragraphHasItem({ paragraph, item: inner }), { paragraph }),
  );
  const count = childrenOf(law.statute.node(place.unit), 'Paragraph').length;
  const failure = address.item ? errors.paragraphNeeded : errors.paragraphOfPartNeeded;
  return argumentError('paragraph', failure({ place: label, count }), offers);
}

function articleNeeded(call: Call, { statute }: OpenedLaw, { suppl }: Address): ToolError {
  const [provision] = findProvisions(statute, suppl);
  return argumentError('article', errors.articleNeeded(), [
    provision ? readWholeSuppl(call, provision) : seeContents(call),
  ]);
}

export const readWhole = (call: Call, { statute }: OpenedLaw, place: Place): NextAction =>
  onSameLaw(
    call,
    'get_law',
    messages.readWhole({ place: placeLabel(place.unit, place) }),
    placeArguments(statute, place),
  );

function missingError(call: Call, law: OpenedLaw, address: Address, outcome: Missing): ToolError {
  const { level, place, present } = outcome;
  const { title } = law.law;
  const list = shorten(present.join('、'), 1000) || messages.none();
  if (level === 'suppl') return noSuchSuppl(call, law, address.suppl ?? ORIGINAL);
  if (level === 'article') return missingArticle(call, law, address, outcome);
  if (level === 'front') {
    const failure = errors.noFrontMatter({ title, part: addressLabel({ front: address.front }) });
    return new ToolError(failure, { next_actions: [seeContents(call)] });
  }
  if (level === 'appendix') {
    const failure = errors.appendixNotFound({ title, name: address.appendix ?? '', list });
    return new ToolError(failure, { next_actions: [seeContents(call, {}, messages.seeAppendixList())] });
  }
  if (!place) return articleNeeded(call, law, address);

  const at = (levels: Partial<Place>) => ({ title, place: placeLabel(place.unit, { ...place, ...levels }) });
  const next_actions = [readWhole(call, law, place)];
  if (level === 'part') return new ToolError(errors.noProviso(at({})), { next_actions });
  if (level === 'subitem') {
    // A row that the appendix's name runs on to is not among the address's sub-items.
    if (address.appendix?.endsWith('項'))
      return new ToolError(errors.rowNotFound({ title, place: addressLabel(address), list }), { next_actions });
    const subitem = address.subitems?.[place.subitems?.length ?? 0] ?? '';
    return new ToolError(errors.subitemNotFound({ ...at({}), subitem, list }));
  }
  if (place.unit.kind === 'appendix') {
    const failure = outcome.mayExist
      ? errors.noNumberedRows(at({}))
      : errors.rowNotFound({ title, place: addressLabel(address), list });
    return new ToolError(failure, { next_actions });
  }
  const count = present.length;
  if (level === 'paragraph')
    return new ToolError(errors.paragraphNotFound({ ...at({ paragraph: address.paragraph }), count }));
  if (place.paragraph) return new ToolError(errors.itemNotFound({ ...at({ item: address.item }), count }));
  // The contract asks for the paragraph even where none of them has the item.
  return ambiguousError(call, law, address, { status: 'ambiguous', level: 'paragraph', place, candidates: [] });
}

function noSuchSuppl(call: Call, { law, statute }: OpenedLaw, suppl: string | number): ToolError {
  const { title } = law;
  const extras = { next_actions: [seeContents(call, {}, messages.seeSupplList())] };
  if (typeof suppl === 'number') {
    const missing = { title, suppl: addressLabel({ suppl }) };
    const count = statute.provisions.length - 1;
    return new ToolError(count ? errors.noSuchSuppl({ ...missing, count }) : errors.noSupplAtAll(missing), extras);
  }
  if (suppl !== ORIGINAL && !parseLawNumber(suppl))
    return argumentError('suppl', errors.unreadableSuppl({ value: suppl }));
  return new ToolError(errors.noSupplOfLaw({ title, suppl }), extras);
}

function missingArticle(call: Call, law: OpenedLaw, address: Address, { elsewhere }: Missing): ToolError {
  // Whoever cites a 附則 without saying whose most often means a recent one.
  if (elsewhere.length > 0 && address.suppl)
    return onlyInSuppl(call, law, address, elsewhere.toReversed(), errors.articleInOtherSuppl);
  if (elsewhere.length > 0) return onlyInSuppl(call, law, address, elsewhere, errors.articleOnlyInSuppl);
  const [provision = 0] = findProvisions(law.statute, address.suppl);
  const where = { title: law.law.title, place: addressLabel({ suppl: provision, article: address.article }) };
  if (hasArticles(law.statute, provision))
    return new ToolError(errors.articleNotFound(where), { next_actions: [seeContents(call, address)] });
  const whole = provision ? readWholeSuppl(call, provision) : onSameLaw(call, 'get_law', messages.readParagraphs());
  return new ToolError(errors.noArticlesThere(where), { next_actions: [whole] });
}

function onlyInSuppl(
  call: Call,
  law: OpenedLaw,
  { suppl, article }: Address,
  units: Unit[],
  failure: typeof errors.articleOnlyInSuppl,
): ToolError {
  const name = (unit: Unit): string => supplLabel(law, unit.provision) + unit.caption;
  const offers = units.slice(0, MAX_OFFERED).map((unit) => {
    const reason = messages.readInSuppl({ suppl: name(unit) });
    return call.tool === 'get_law'
      ? sameCall(call, reason, { suppl: undefined, suppl_index: unit.provision })
      : onSameLaw(call, 'get_law', reason, { article: String(call.args.article), suppl_index: unit.provision });
  });
  const list = shorten(units.map(name).join('、'), MAX_LIST);
  return new ToolError(failure({ title: law.law.title, place: addressLabel({ suppl, article }), list }), {
    next_actions: offers,
  });
}
