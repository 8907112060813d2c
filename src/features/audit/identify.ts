// Which law a document's name stands for. A name in running text has no marked start, so titles decide where it is.
import { messages } from '../../../generated/specs/check_document.ts';
import type { NamedLaw } from '../../citations/documents/types.ts';
import { lawNumberKey } from '../../law/identifiers.ts';
import { titleNames } from '../../law/titles.ts';
import type { Call } from '../../runtime/call.ts';
import type { LawBatch } from '../../source/law-batch.ts';
import { lookUpName } from '../../source/names/dictionary.ts';
import { lookUpLocally } from '../../source/names/known.ts';
import { type LawRef, type ListedLaw, refOf } from '../../source/names/law-ref.ts';
import type { Lookup } from '../../source/names/lookup.ts';
import { candidateOf, noteOn } from '../../source/names/unresolved.ts';
import type { Verdict } from './judge.ts';
import { misspelling } from './misspelling.ts';

const MAX_SEARCHES = 60;
const MAX_CANDIDATES = 3;
/** Enough of a title's end to search by. */
const TAIL_CHARS = 6;
const COMMON_END = /に関する(?:法律|[政省府]令|規則)(?:施行令|施行規則)?$|$/;

export type Identified =
  | {
      law: LawRef;
      /** How many characters sooner than guessed the name starts. */
      shift: number;
    }
  | { verdict: Verdict };

export class Identifier {
  readonly #call: Call;
  readonly #batch: LawBatch;
  readonly #day: string | undefined;
  /** The names that only e-Gov could settle. */
  readonly #searched = new Set<string>();
  readonly #slips = new Map<string, Verdict | undefined>();

  /** `day` is the one whose titles the document uses. */
  constructor(call: Call, batch: LawBatch, day: string | undefined) {
    this.#call = call;
    this.#batch = batch;
    this.#day = day;
  }

  async identify(named: NamedLaw): Promise<Identified> {
    const { name, num } = named;
    const lookup = await this.#lookUp(name || (num ?? ''));
    if ('status' in lookup) return { verdict: lookup };
    if (lookup.kind === 'out_of_scope')
      return { verdict: { status: 'not_checked', cause: 'other_text', reason: messages.otherText() } };
    if (lookup.kind === 'found') return numbered(lookup.law, num, 0);

    const hasNumber = (law: ListedLaw): boolean => lawNumberKey(law.num) === num;
    const bearer = lookup.kind === 'candidates' && lookup.candidates.find(hasNumber);
    const isShared = lookup.kind === 'candidates' && lookup.reason === 'shared';
    const written = isShared
      ? undefined
      : (writtenIn(named, lookup.candidates) ?? writtenIn(named, await this.#byTail(named)));
    if (written) return numbered(refOf(written.law, 'exact_title'), num, written.title.length - name.length);
    if (bearer) return { law: refOf(bearer, 'law_number'), shift: 0 };
    const inner = named.title && (await this.#lookUp(named.title));
    if (inner && 'law' in inner) return numbered(inner.law, num, (named.title ?? '').length - name.length);
    return { verdict: this.#unsettled(named, lookup) };
  }

  #unsettled(named: NamedLaw, lookup: Extract<Lookup, { candidates: unknown }>): Verdict {
    const { name, num = '', isPlainlyStatute } = named;
    const listed = lookup.candidates.slice(0, MAX_CANDIDATES).map(candidateOf);
    const candidates = listed.length > 0 ? listed : undefined;
    // The dictionary knows of laws that e-Gov does not hold, such as the rules of court.
    const entry = lookUpName(name)?.entry;
    const note = entry && noteOn(entry);
    if (note) return { status: 'not_checked', cause: 'unknown_law', reason: note, candidates };
    // Offline, the law that is meant may be one that the store lacks.
    const isWholeList = this.#call.lawSource.listsEveryLaw;
    const isShared = lookup.kind === 'candidates' && lookup.reason === 'shared';
    const isNoTitle = isWholeList && isPlainlyStatute && lookup.kind === 'none';
    if (!isShared && !this.#slips.has(name)) this.#slips.set(name, misspelling(this.#call.lawSource, named, isNoTitle));
    const slip = this.#slips.get(name);
    if (slip) return slip;
    if (lookup.kind === 'candidates' && (isShared || (isPlainlyStatute && isWholeList)))
      return { status: 'ambiguous', cause: 'which_law', reason: messages.whichLaw({ name }), candidates };
    if (isPlainlyStatute && isWholeList)
      return { status: 'ambiguous', cause: 'unknown_law', reason: messages.noSuchLaw({ name }), candidates };
    return {
      status: 'not_checked',
      cause: 'unknown_law',
      reason: messages.unknownLaw({ name: name || num }),
      candidates,
    };
  }

  /** The laws whose titles end as a clause does, in case its first words are no part of the title. */
  async #byTail({ name, leadUp }: NamedLaw): Promise<ListedLaw[]> {
    const start = (COMMON_END.exec(name)?.index ?? 0) - TAIL_CHARS;
    if (!leadUp || start <= 0 || !/[ぁ-ゖ]/.test(name) || !this.#call.lawSource.listsEveryLaw) return [];
    const lookup = await this.#lookUp(name.slice(start));
    if ('status' in lookup) return [];
    return lookup.kind === 'found' ? [lookup.listed] : lookup.kind === 'candidates' ? lookup.candidates : [];
  }

  async #lookUp(name: string): Promise<Lookup | Verdict> {
    if (!this.#searched.has(name) && !lookUpLocally(this.#call.lawSource, name)) {
      if (this.#searched.size >= MAX_SEARCHES) return tooManyLaws();
      this.#searched.add(name);
    }
    const lookup = await this.#batch.lookUp(name, this.#day);
    return lookup instanceof Error ? sourceError(lookup) : lookup;
  }
}

export const tooManyLaws = (): Verdict => ({
  status: 'not_checked',
  cause: 'too_many_laws',
  reason: messages.tooManyLaws(),
});

export const sourceError = ({ message }: Error): Verdict => ({
  status: 'not_checked',
  cause: 'source_error',
  reason: message,
});

function numbered(law: LawRef, claimed: string | undefined, shift: number): Identified {
  if (!claimed || !law.num || lawNumberKey(law.num) === claimed) return { law, shift };
  const reason = messages.wrongNumber({ title: law.title, actual: law.num, claimed });
  return { verdict: { status: 'mismatch', cause: 'law_number', reason } };
}

/** The one law with the longest title that the words before the citation end with, from the start of a word. */
function writtenIn(
  { leadUp = '' }: NamedLaw,
  laws: readonly ListedLaw[],
): { law: ListedLaw; title: string } | undefined {
  const isWritten = (title: string): boolean =>
    leadUp.endsWith(title) && !/[\p{sc=Han}\p{sc=Katakana}]$/u.test(leadUp.slice(0, -title.length));
  const [longest, next] = laws
    .flatMap((law) =>
      [law, ...law.otherTitles]
        .flatMap(({ title }) => titleNames(title))
        .filter(isWritten)
        .map((title) => ({ law, title })),
    )
    .sort((a, b) => b.title.length - a.title.length);
  return next && next.title === longest?.title && next.law.id !== longest.law.id ? undefined : longest;
}
