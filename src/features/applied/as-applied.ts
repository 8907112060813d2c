// A place as it applies on a day: its text with the general rules applied, and the other rules beside it.
import { type AppliedRule, type AsApplied, messages } from '../../../generated/specs/get_law.ts';
import { readAs } from '../../citations/relations/as-read.ts';
import { reaches } from '../../citations/relations/reach.ts';
import type { WordSubstitution } from '../../citations/relations/types.ts';
import { type Place, unitAddress } from '../../law/address/address.ts';
import { addressArguments } from '../../law/address/arguments.ts';
import { type Reached, resolveAddress } from '../../law/address/resolve.ts';
import { type Passage, passagesOf } from '../../law/passages.ts';
import type { Call } from '../../runtime/call.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { capped, shorten, shortList } from '../../runtime/reply-size.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { callToRead } from '../notices/words.ts';
import { applyRules } from './apply.ts';
import { withLines } from './rewrite.ts';
import type { UnitRule } from './rules.ts';
import { type Listed, variantsOf } from './variants.ts';
import { quoteOf, sourceOf } from './words.ts';

// Every page repeats these lists, so they leave most of a reply to the text.
const VARIANT_BYTES = 7000;
const REPLACEMENT_BYTES = 900;
const WORDS_CHARS = 120;

/** `altered` is the same place in the altered text, unless nothing in it changes. */
export async function asApplied(
  call: Call,
  law: OpenedLaw,
  { place }: Reached,
): Promise<{ account: AsApplied; altered: Reached | undefined }> {
  const day = law.at ?? call.lawSource.today();
  const { unit, ...inner } = place;
  const { lines, applied, failed, others } = await applyRules(call, law, unit, day);
  const entryOf = (rule: UnitRule, words: readonly Pick<WordSubstitution, 'from' | 'to'>[]): AppliedRule => {
    const { state, from, until, event } = rule.term;
    const replaces = words.map(({ from, to = '' }) => ({
      from: shorten(from, WORDS_CHARS),
      to: shorten(to, WORDS_CHARS),
    }));
    return {
      source: sourceOf(rule.citings[0]),
      state,
      ...(from && { from }),
      ...(until && { until }),
      ...(event && { event }),
      ...(replaces.length > 0
        ? { replaces: capped(replaces, REPLACEMENT_BYTES) }
        : { quote: quoteOf(rule.citings[0]) }),
      ...(failed.has(rule) && { not_applied: messages.notApplied() }),
      call: callToRead(rule.citings[0], law.at),
    };
  };

  const appliedHere = [...applied].flatMap(([rule, edits]) => {
    const made = lines.flatMap((line, index) => (isShown(line, place) ? (edits[index] ?? []) : []));
    return made.length > 0 ? entryOf(rule, [...new Set(made.map(({ by }) => by))]) : [];
  });
  const shown = passagesOf(law.statute.node(unit)).filter((passage) => isShown(passage, place));
  const listed = others.flatMap((rule): Listed | [] => {
    const { rereading, citings, term } = rule;
    const read = rereading && readAs(shown, rereading.substitutions, rereading.takesIn);
    const isReached = citings.some(({ link }) => reaches(link.target, unit, inner));
    const setsPeriod = term.kind === 'period' && !!term.until && !(rule.general && !read?.applied.length);
    const isUnfound = failed.has(rule) && !!read?.notApplied.length;
    return read?.applied.length || isUnfound || (isReached && setsPeriod)
      ? { rule, entry: entryOf(rule, read?.applied ?? []) }
      : [];
  });

  const { variants: all, old } = variantsOf(listed, day);
  const variants = capped(all, VARIANT_BYTES);
  const more = all.length - variants.length + old;
  const address = { ...unitAddress(unit), ...inner };
  const { article, ...named } = addressArguments({ ...unitAddress(unit), paragraph: place.paragraph });
  const leftOut = listed.flatMap(({ entry }) => (entry.not_applied ? entry.source : []));
  const note = [
    appliedHere.length > 0 ? messages.altered({ day }) : messages.unaltered({ day }),
    leftOut.length > 0 ? messages.someLeftOut({ sources: shortList(leftOut, 3) }) : '',
    variants.length > 0 ? messages.variantsApart() : '',
    call.lawSource.knowsCitingLaws() ? '' : messages.ownLawOnly(),
  ].join('');
  const listAll =
    more > 0 &&
    article &&
    nextCall(
      'get_citing_provisions',
      { law_name: law.law.id, ...named, article, relation: 'overriding', at: law.at },
      messages.listOverriding(),
    );
  const altered = appliedHere.length > 0 ? resolveAddress(withLines(law.statute, unit, lines), address) : undefined;
  if (altered && altered.status !== 'found') throw new Error('A place is not found again in its altered text');
  return { account: { day, note, applied: appliedHere, variants, more, ...(listAll && { call: listAll }) }, altered };
}

/** An item is shown with the sentences above it. */
const isShown = (passage: Passage, { paragraph, item, subitems = [] }: Place): boolean =>
  (paragraph ?? passage.paragraph) === passage.paragraph &&
  (!item || !passage.item || passage.item === item) &&
  subitems.every((title, at) => (passage.subitems[at] ?? title) === title);
