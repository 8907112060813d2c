// What the words around a citation show to be wrong with it, though its place exists.
import { messages } from '../../../generated/specs/check_document.ts';
import { termMisfit } from '../../citations/documents/defined-terms.ts';
import { figureMisfits, repeatsFigure } from '../../citations/documents/figures.ts';
import { Fit, holds, pairsOf, sharedWords, type Wording, wordingAt } from '../../citations/documents/fit.ts';
import type { Around, DocumentCitation } from '../../citations/documents/types.ts';
import { resolveProse } from '../../citations/places.ts';
import type { Address, Place } from '../../law/address/address.ts';
import { placeArguments } from '../../law/address/arguments.ts';
import { asCitedIn, placeLabel } from '../../law/address/label.ts';
import { partName } from '../../law/address/sentences.ts';
import { follow, staysInPlace } from '../../law/diff/follow.ts';
import type { Unit } from '../../law/statute.ts';
import { childrenOf, textOf } from '../../law/tree.ts';
import { nextCall } from '../../runtime/next-actions.ts';
import { shorten } from '../../runtime/reply-size.ts';
import type { RevisionText } from '../../source/future.ts';
import { earlierRevisions, searchEarlierRevisions } from '../../source/history.ts';
import type { OpenedLaw } from '../../source/opened-law.ts';
import { compareTexts } from '../amendments/comparisons.ts';
import { rulesOn } from '../notices/rules.ts';
import type { Audit } from './audit-law.ts';
import { captionOf, checkedPlace, type Verdict } from './judge.ts';
import { isFormerName } from './law-mentions.ts';
import { retiredTermOpening } from './retired-terms.ts';

const MAX_EVIDENCE = 120;
const MAX_SHARED_WORDS = 5;
const MAX_CHOICES = 6;
/** With this share of the words in the cited place, nothing can fit much better. */
const GOOD_FIT = 0.8;
/** A new term that more articles use points to none of them. */
const MAX_TERM_ARTICLES = 12;
// The writer sets the provision aside, so the words that follow are the writer's own rule.
const DEPARTS =
  /^(?:の規定|の定め)?に(?:も)?(?:かかわらず|関わらず|拘わらず|代えて)|に(?:短縮|延長|伸長|読み替え)|^[^、]{0,12}(?:は、?適用しない|の適用を排除)/;
const MIN_PAIRS = 8;
// 68条にいう「債務者」: the rest of the sentence need not be about the article.
const NAMED_THING = /^(?:にいう|所定の|に(?:規定する|定める|掲げる))「?([一-鿿ァ-ヺー]{2,})(?![一-鿿ァ-ヺーの])/;

/** For the citations of one law. */
export class Doubts {
  readonly #audit: Audit;
  readonly #now: OpenedLaw;
  readonly #citations: readonly DocumentCitation[];
  readonly #fitting = new Map<Unit, boolean>();
  #stored: RevisionText[] | undefined;
  #fetched: RevisionText[] | undefined;

  constructor(audit: Audit, now: OpenedLaw, citations: readonly DocumentCitation[]) {
    this.#audit = audit;
    this.#now = now;
    this.#citations = citations;
  }

  get #isRenamed(): boolean {
    return this.#now.notices.some(({ kind }) => kind === 'renamed');
  }

  /** `place` is where the citation leads today. */
  async about(citation: DocumentCitation, place: Place): Promise<Verdict | undefined> {
    const { around, isListed, caption, mayBeRemark, quotation } = citation;
    if (!around || isListed || place.unit.kind !== 'article') return this.#formerTitle(citation);
    // A caption or quotation that fits has already shown the place to be the one meant.
    const isBorneOut = !!quotation || (!!caption && !mayBeRemark);
    return (
      this.#definition(citation, place, around) ??
      (isBorneOut || place.unit.provision ? undefined : await this.#context(citation, place, around)) ??
      (await this.#figure(citation, place, around)) ??
      this.#formerTitle(citation)
    );
  }

  /** Where a place that today's text lacks has gone, if a stored earlier text has it. */
  async whereabouts({
    address,
  }: DocumentCitation): Promise<Pick<Verdict, 'evidence' | 'now' | 'fix' | 'call'> | undefined> {
    for (const former of this.#audit.writtenAt ? [] : await this.#formerTexts(false)) {
      const then = placeIn(former, address);
      if (then?.unit.kind !== 'article') continue;
      const fate = follow(await compareTexts(this.#audit.call, former, this.#now), then.unit, then);
      if (!fate?.now || !fate.moved) return undefined;
      const facts = { day: former.revision.enforcementDate, former: labelIn(former, then) };
      return {
        evidence: messages.wasThere(facts) + messages.likelyNow({ now: labelIn(this.#now, fate.now) }),
        ...this.#pointTo(fate.now),
      };
    }
    return undefined;
  }

  #definition({ address }: DocumentCitation, place: Place, around: Around): Verdict | undefined {
    const misfit = termMisfit(this.#now.statute, place, around);
    if (!misfit) return undefined;
    const { term, definition, isSure } = misfit;
    const { unit, paragraph, item, text } = definition;
    const hasOne = childrenOf(this.#now.statute.node(unit), 'Paragraph').length === 1;
    const there = { unit, paragraph: hasOne ? undefined : paragraph, item };
    return {
      status: isSure ? 'mismatch' : 'ambiguous',
      cause: 'definition',
      reason: messages.definedElsewhere({
        term,
        place: labelIn(this.#now, { ...place, paragraph: address.paragraph }),
        now: labelIn(this.#now, there),
      }),
      evidence: shorten(text, MAX_EVIDENCE),
      ...this.#pointTo(there),
    };
  }

  async #context(citation: DocumentCitation, place: Place, { before, after }: Around): Promise<Verdict | undefined> {
    const { statute, law } = this.#now;
    const doubt = { status: 'ambiguous', cause: 'context' } as const;
    const retired = retiredTermOpening(this.#audit, law.id, after);
    const users = retired
      ? statute.units.filter((unit) => !unit.provision && textOf(statute.node(unit)).includes(retired.replacement))
      : [];
    const [first] = users;
    if (retired && first && first.index !== place.unit.index && users.length <= MAX_TERM_ARTICLES) {
      const reason = messages.termMoved({
        term: retired.term,
        place: labelIn(this.#now, place),
        now: labelIn(this.#now, { unit: first }),
      });
      return { ...doubt, reason, evidence: messages.nowCalled(retired), ...this.#pointTo({ unit: first }) };
    }

    // The law's name, as in the next cell, says nothing of which article is meant.
    const words = `${before} ${after}`.replaceAll(statute.title, ' ');
    const pairs = pairsOf(words);
    const current = wordingAt(statute, place);
    if (pairs.filter((pair) => holds(current, pair)).length >= GOOD_FIT * pairs.length) return undefined;
    if (this.#fitsElsewhere(place.unit)) return undefined;
    const fit = new Fit(statute, words);
    const rival = fit.rivalOf(place.unit);
    const evidenceIn = (wording: Wording): string =>
      messages.sharedWords({ words: sharedWords(words, wording).slice(0, MAX_SHARED_WORDS).join('・') });

    // With a day of writing, the place has been followed from that day's text already.
    for (const former of this.#audit.writtenAt ? [] : await this.#formerTexts(!!rival)) {
      const then = placeIn(former, citation.address);
      if (!then || (!place.paragraph && staysInPlace(former.statute, statute, then.unit))) continue;
      const wording = wordingAt(former.statute, then);
      if (!fit.prefers(wording, current)) continue;
      const fate = follow(await compareTexts(this.#audit.call, former, this.#now), then.unit, then);
      if (!fate || (fate.now && !fate.moved)) continue;
      const likely = fate.now ?? (rival && { unit: rival.unit });
      const facts = {
        day: former.revision.enforcementDate,
        former: labelIn(former, then),
        place: labelIn(this.#now, place),
      };
      const reason =
        messages.fitsFormer(facts) + (likely ? messages.likelyNow({ now: labelIn(this.#now, likely) }) : '');
      return { ...doubt, reason, evidence: evidenceIn(wording), ...(likely && this.#pointTo(likely)) };
    }

    const named = NAMED_THING.exec(after)?.[1];
    if (named && sharedWords(named, current).length > 0) return undefined;
    if (!rival?.isClear || DEPARTS.test(after) || this.#isCitedNearby(citation, rival.unit.num)) return undefined;
    if (repeatsFigure(statute, place, words)) return undefined;
    const likely = { unit: rival.unit };
    const reason = messages.fitsAnother({ place: labelIn(this.#now, place), now: labelIn(this.#now, likely) });
    return { ...doubt, reason, evidence: evidenceIn(wordingAt(statute, likely)), ...this.#pointTo(likely) };
  }

  /** Another sentence that cites the article, and is plainly about it, shows that the writer has today's numbers. */
  #fitsElsewhere(unit: Unit): boolean {
    const wording = wordingAt(this.#now.statute, { unit });
    const fits = ({ address, around }: DocumentCitation): boolean => {
      const pairs = around && address.article === unit.num ? pairsOf(`${around.before} ${around.after}`) : [];
      return (
        pairs.length >= MIN_PAIRS && pairs.filter((pair) => holds(wording, pair)).length >= GOOD_FIT * pairs.length
      );
    };
    const known =
      this.#fitting.get(unit) ??
      (this.#citations.filter(({ address }) => address.article === unit.num).length > 1 && this.#citations.some(fits));
    this.#fitting.set(unit, known);
    return known;
  }

  /** A passage that cites both articles may speak of one beside the other. */
  #isCitedNearby({ start, passage }: DocumentCitation, article: string): boolean {
    return this.#citations.some(
      (other) => other.address.article === article && other.passage === passage && Math.abs(other.start - start) < 150,
    );
  }

  /** Newest first. e-Gov is asked only when there is a lead, and only for the oldest text and the previous one. */
  async #formerTexts(hasLead: boolean): Promise<RevisionText[]> {
    const { call, formerBudget } = this.#audit;
    this.#stored ??= (await Promise.all(earlierRevisions(call.lawSource, this.#now).map(({ read }) => read()))).flatMap(
      (text) => text ?? [],
    );
    if (this.#stored.length > 0) return this.#stored;
    if (!this.#fetched && hasLead && formerBudget.fetches > 0) {
      this.#fetched = [];
      for (const { read } of (await searchEarlierRevisions(call, this.#now)).toReversed()) {
        const text = formerBudget.fetches-- > 0 && (await read());
        if (text) this.#fetched.unshift(text);
      }
    }
    return this.#fetched ?? [];
  }

  async #figure({ address }: DocumentCitation, place: Place, around: Around): Promise<Verdict | undefined> {
    const part = address.part && partName(address.part);
    const misfits = DEPARTS.test(around.after) ? [] : figureMisfits(this.#now.statute, place, around, part);
    if (misfits.length === 0) return undefined;
    const { rules } = await rulesOn(this.#audit.call, this.#now, [place]);
    // The figure of a rule that has run out is just what an old document has.
    const inForce = rules.filter(({ term }) => term.state !== 'ended');
    const overriding = inForce.flatMap(({ text, address, entry }) => [
      ...(text?.passages ?? []).flatMap((line) =>
        (line.paragraph ?? 1) === (address.paragraph ?? 1) ? line.text : [],
      ),
      entry?.effect ?? '',
    ]);
    const misfit = misfits.find(({ isGivenBy }) => !overriding.some(isGivenBy));
    if (!misfit) return undefined;
    const { claimed, choices } = misfit;
    const figures = { claimed: claimed.text, actual: choices.slice(0, MAX_CHOICES).join('」「') };
    return {
      status: 'ambiguous',
      cause: 'figure',
      reason: messages.otherFigure({ ...figures, place: labelIn(this.#now, place) }),
      evidence: misfit.words,
      fix: choices.length > 1 ? messages.chooseFigure(figures) : messages.replaceFigure(figures),
      call: this.#pointTo(place).call,
    };
  }

  async #formerTitle({ law }: DocumentCitation): Promise<Verdict | undefined> {
    const { call, batch, at, writtenAt } = this.#audit;
    if (writtenAt || typeof law === 'string' || law.isAmending || !this.#isRenamed) return undefined;
    const { name } = law;
    const lookup = await batch.lookUp(name, at);
    if (lookup instanceof Error || lookup.kind !== 'found') return undefined;
    const { title } = lookup.listed;
    if (title !== this.#now.statute.title || !isFormerName(name, lookup, at ?? call.lawSource.today()))
      return undefined;
    return {
      status: 'ambiguous',
      cause: 'renamed',
      reason: messages.renamed({ name, title }) + messages.numbersMayBeOld(),
      fix: messages.replaceWith({ words: title }),
    };
  }

  #pointTo(place: Place): Pick<Verdict, 'now' | 'fix' | 'call'> {
    const { law, statute, at } = this.#now;
    const now = checkedPlace(statute, place);
    const args = { law_name: law.id, ...placeArguments(statute, { unit: place.unit, paragraph: place.paragraph }), at };
    return {
      now,
      fix: messages.replaceWith({ words: now.label }),
      call: nextCall('get_law', args, messages.readLikely()),
    };
  }
}

const labelIn = ({ statute }: RevisionText, { unit, ...levels }: Place): string =>
  asCitedIn(statute, placeLabel(unit, levels)) + captionOf(unit);

function placeIn({ statute }: RevisionText, address: Address): Place | undefined {
  const outcome = resolveProse(statute, address);
  return outcome.status === 'found' ? outcome.place : undefined;
}
