// Turns the phrases of a unit into citations: joins ranges, attaches exclusions, and follows quotes and tables.
import type { Passage } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { matchesAt } from '../grammar/characters.ts';
import { type Enclosure, isDivisionLevel, type Phrase } from '../grammar/phrase.ts';
import { isCertain, scanPhrases } from '../grammar/scan.ts';
import type { Citation, KnownNames } from '../types.ts';
import { check } from './check.ts';
import { AMENDMENT, afterReplaced, borrowedFrame, type Frame, isSameLaw, lostFrame, ownFrame } from './frame.ts';
import type { PhraseResolution } from './lists.ts';
import { type NameReader, PhraseResolver } from './phrases.ts';
import { addressOf, copyOf, type Resolution } from './resolution.ts';
import { chainEnd, describesAmendment, excludes, roleOf, statesScope } from './wording.ts';

const SAME_LAW = /同[法令規]/;
const APPLIED =
  /(?:[のノ]規定)?(?:の(?:適用|準用)|を(?:準用|適用)|は、|ヲ(?:準用|適用)|ノ適用|の例によ|を、|(?<=規定)（)/y;

/** Reads the texts of one unit, in order. */
export class UnitReader {
  readonly citations: Citation[] = [];
  readonly resolver: PhraseResolver;
  private readonly statute: Statute;
  private readonly unit: Unit;
  private readonly known: KnownNames | undefined;
  private readonly indexes = new Map<Phrase, number>();
  private readonly keepsThis: boolean;

  /** `keepsThis`: count この条 as a citation, as the scope of a definition needs. */
  constructor(statute: Statute, unit: Unit, known: KnownNames | undefined, readName: NameReader, keepsThis = false) {
    this.statute = statute;
    this.unit = unit;
    this.known = known;
    this.resolver = new PhraseResolver(statute, readName);
    this.keepsThis = keepsThis;
  }

  /** Reads a passage, or the cell of it that starts at `offset`. Returns what it cites outside brackets and quotes. */
  read(passage: Passage, index: number, text: string, offset: number, given?: Frame): Resolution[] {
    const phrases = scanPhrases(text, { known: this.known, possibleNames: SAME_LAW.test(text) });
    if (!phrases.length) return [];
    const own = given ?? ownFrame(this.statute, this.unit, passage);

    const outermost: Resolution[] = [];
    let quote: Enclosure | undefined;
    let quoteFrame: Frame | undefined;
    for (const phrase of phrases) {
      if (phrase.quote && phrase.quote !== quote) {
        quote = phrase.quote;
        quoteFrame = this.frameOf(text, quote, own);
      }
      const frame = phrase.quote ? quoteFrame : own.amends && describesAmendment(text, phrase) ? AMENDMENT : own;
      if (!frame) continue;
      if (!isCertain(phrase)) {
        this.resolver.notePossibleName(text, phrase, frame);
        continue;
      }
      const resolution = this.resolver.resolve(text, phrase, frame);
      if (resolution.silent) continue;
      if (!phrase.within) outermost.push(resolution);
      if (!phrase.within && !phrase.next && !frame.quoted && matchesAt(APPLIED, text, phrase.after))
        this.resolver.applied = this.listEndingIn(phrase);
      if (!this.closeRange(text, offset, phrase, resolution))
        this.add(passage, index, text, offset, phrase, resolution);
    }
    return outermost;
  }

  /** Checks every citation, now that its range and exclusions are known. */
  finish(): Citation[] {
    for (const citation of this.citations) {
      const { sought } = citation;
      if (sought) citation.unresolved ??= check(this.statute, sought);
      if (citation.unresolved) continue;
      citation.target = sought;
      citation.sought = undefined;
    }
    return this.citations;
  }

  private frameOf(text: string, quote: Enclosure, own: Frame): Frame | undefined {
    const role = roleOf(text, quote);
    if (role === 'term') return undefined;
    if (own.amends && !text.startsWith('とあ', quote.end + 1)) return AMENDMENT;
    if (!role || own.main.reason === 'amendment') return own;
    if (own.quoted) return lostFrame('quoted', own.quoted);
    const frame = borrowedFrame(this.statute, quote.host ? this.listEndingIn(quote.host) : this.resolver.applied, role);
    const replaced = role === 'replaced' ? quote : quote.before;
    return replaced ? afterReplaced(this.statute, frame, text.slice(replaced.start + 1, replaced.end)) : frame;
  }

  private listEndingIn(last: Phrase): Resolution[] {
    const resolutions: Resolution[] = [];
    for (let phrase: Phrase | undefined = last; phrase && resolutions.length < 200; phrase = phrase.previous) {
      const resolution = this.resolver.resolutions.get(phrase);
      if (resolution) resolutions.push(resolution);
    }
    return resolutions;
  }

  private closeRange(text: string, offset: number, phrase: Phrase, { target, reason }: PhraseResolution): boolean {
    const index = phrase.endsRange && phrase.previous ? this.indexes.get(phrase.previous) : undefined;
    const citation = index === undefined ? undefined : this.citations[index];
    if (index === undefined || !citation?.sought || !phrase.steps.length) return false;
    if (!reason && !citation.unresolved && !isSameLaw(citation.sought, target)) return false;
    citation.end = offset + phrase.end;
    citation.raw = text.slice(citation.start - offset, phrase.end);
    citation.unresolved ??= reason;
    if (phrase.inTable && citation.sought.part) citation.sought.part += text.slice(phrase.previous?.end, phrase.end);
    else citation.sought.through = addressOf(target.through ?? target);
    this.indexes.set(phrase, index);
    return true;
  }

  private add(
    passage: Passage,
    index: number,
    text: string,
    offset: number,
    phrase: Phrase,
    resolution: PhraseResolution,
  ): void {
    const [first, second] = phrase.steps;
    const isItself = first?.relative === 'this' && !second && !phrase.next?.endsRange;
    if (isItself && !this.keepsThis && (!isDivisionLevel(first.level) || statesScope(text, phrase))) return;
    const joinedTo = phrase.previous && this.indexes.get(phrase.previous);
    const { within } = phrase;
    const host =
      within?.kind === 'bracket' && within.host ? this.citations[this.indexes.get(within.host) ?? -1] : undefined;
    const excluded =
      !!host &&
      !!within &&
      (phrase.previous ? !!this.citations[joinedTo ?? -1]?.excluded : excludes(text, chainEnd(phrase), within));
    const sought = copyOf(resolution.target);
    if (excluded && host.sought && !resolution.reason && isSameLaw(host.sought, sought)) {
      host.sought.except ??= [];
      host.sought.except.push(sought);
    }
    this.indexes.set(phrase, this.citations.length);
    this.citations.push({
      passage: index,
      paragraph: passage.paragraph,
      item: passage.item,
      subitems: passage.subitems,
      start: offset + phrase.start,
      end: offset + phrase.end,
      raw: text.slice(phrase.start, phrase.end),
      form: first?.relative || phrase.law?.name.startsWith('同') ? 'relative' : phrase.law ? 'named' : 'numbered',
      target: undefined,
      unresolved: resolution.reason,
      sought,
      joinedTo,
      excluded,
      quoted: resolution.frame.quoted,
    });
  }
}
