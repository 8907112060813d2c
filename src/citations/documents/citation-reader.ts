// Which law and which place each phrase of a document means, given the phrases before it.
import { ORIGINAL } from '../../law/address/address.ts';
import { compareNums } from '../../law/numbering.ts';
import { matchesAt } from '../grammar/characters.ts';
import { readLawNumber } from '../grammar/law-mention.ts';
import { type Phrase, RANK, type Step } from '../grammar/phrase.ts';
import { amendingNumber, descend } from './address.ts';
import { baseOf, goesOn, isConjoined, isNoCitation, isUnnamed, type Pointed } from './antecedents.ts';
import { captionInNextCell, claimsBeside } from './beside.ts';
import { followsFormer, formerNote } from './former.ts';
import type { Scope } from './layout.ts';
import { type DocumentNames, genericName, type Referent } from './names.ts';
import type { OwnArticles } from './own-articles.ts';
import type { DocumentCitation } from './types.ts';

const YEAR_BEFORE = /(?:平成?|令和?|昭和?|[HRS])?(?:[0-9０-９]{1,4}|元)$/;
// 労働基準法の第36条, 会社法（第2条）, 法人税法においては、23条
const AFTER_NAME = /^(?:の|[（(]|(?:において|で|に)は[、，]?)$/;
const AFTER_SAME = /(?<=同 ?)/y;
const AFTER_FOREIGN_WORD = /(?<=[A-Za-zＡ-Ｚァ-ヺー](?: |[（(][^（）()\n]{1,20}[）)])?)/y;
// The word before it may be what it is an article of.
const AFTER_NOUN =
  /(?<=[一-鿿」』]の?|[ァ-ヺー]の)(?<![他中後時合等記該又及並はが]|以下|規定の|この|その|前述の|[上前下後]記の)/y;
const AS_CELL = /(?<=[\s|])第[^\s|]{1,12}[\s|]/y;
const AS_SUBJECT = /(?:で|に|において)?は/y;
const MAX_PARAGRAPH = 1000;
const OF_ANOTHER_CONTRACT = /原契約|原規程|新旧対照/;

/** Takes a document's phrases in order. */
export class CitationReader {
  readonly #text: string;
  readonly #names: DocumentNames;
  readonly #referents: ReadonlyMap<Phrase, Referent>;
  readonly #own: OwnArticles;
  readonly #amendsAnother: boolean;
  readonly #pointed = new Map<Phrase | undefined, Pointed>();
  /** Articles of which the document has said that it means the former text throughout. */
  readonly #former = new Set<string>();
  #latest: Pointed | undefined;
  #last: Phrase | undefined;
  /** The latest phrase that named a law or another text. */
  #named: { law: Referent; phrase: Phrase } | undefined;
  /** The latest law that was the subject of a sentence. */
  #subject: { law: Referent; phrase: Phrase } | undefined;
  /** 前項 or the like has come since `#latest`, so 同項 means that. */
  #isAfterLocal = false;

  constructor(text: string, names: DocumentNames, referents: ReadonlyMap<Phrase, Referent>, own: OwnArticles) {
    this.#text = text;
    this.#names = names;
    this.#referents = referents;
    this.#own = own;
    this.#amendsAnother = OF_ANOTHER_CONTRACT.test(text);
  }

  /** 同条 does not reach past a heading. */
  forget(): void {
    this.#latest = undefined;
  }

  read(phrase: Phrase, scopes: readonly Scope[]): DocumentCitation[] {
    const text = this.#text;
    const named = this.#lawNamed(phrase, scopes);
    if (phrase.law && named && (phrase.steps.length > 0 || phrase.law.known || phrase.law.name.length > 2))
      this.#named = { law: named, phrase };
    if (named && !phrase.within && matchesAt(AS_SUBJECT, text, phrase.after)) this.#subject = { law: named, phrase };
    const [first] = phrase.steps;
    const isSame = !named && matchesAt(AFTER_SAME, text, phrase.start);
    if (!first || (phrase.numbersOther && !isSame) || isNoCitation(text, phrase, named)) return [];

    const host = phrase.within?.kind === 'bracket' ? phrase.within.host : undefined;
    const listed = phrase.previous ?? (goesOn(text, this.#last, phrase) ? this.#last : undefined);
    const leader = (isSame ? this.#latest : undefined) ?? this.#pointed.get(listed ?? host);
    this.#last = phrase;
    const isInner = RANK[first.level] > RANK.article;
    const latest = isInner && this.#isAfterLocal ? undefined : this.#latest;
    const counted = named ? { law: named, address: {} } : baseOf(phrase, first, leader, latest, this.#own);
    const isBare = !named && !first.relative && (!counted || (!leader && counted.law === 'no_law'));
    const base =
      (isBare &&
        !(isInner && listed) &&
        (this.#fromLayout(phrase, first, scopes) ?? this.#fromSubject(phrase, first))) ||
      counted;
    if (!base) {
      if (RANK[first.level] === RANK.article) this.#latest = undefined;
      this.#isAfterLocal ||= isInner && first.level !== 'subitem';
      return this.#own.brokenRelative(phrase);
    }

    const address = descend(text, phrase, base.address);
    const isFormerNumber = followsFormer(text, phrase, !!named);
    const law = isFormerNumber ? 'other_version' : this.#lawOf(phrase, { law: base.law, address }, !named && !leader);
    const isLoose = !named || (!!phrase.law && /[ 　]/.test(text.charAt(phrase.law.end)));
    // In 民法第562条及び第15条の規定にかかわらず, the second may be the contract's, though its heading is not in the text.
    const strays = !named && isConjoined(text, phrase) && compareNums(first.num, leader?.address.article ?? '0') < 0;
    // A range ends in the text in which it begins.
    const opensAnew = first.level === 'article' && !phrase.endsRange;
    const mayBeOwn = isLoose && !isSame && opensAnew && !phrase.suppl && (strays || this.#own.has(first.num));
    const inherited = base.excuse === 'own' && opensAnew ? undefined : base.excuse;
    const isInRow = isBare && scopes.some(({ kind }) => kind === 'row');
    const excuse = typeof law === 'string' ? undefined : mayBeOwn && !isInRow ? 'own' : inherited;
    const found: Pointed = { law, address, excuse };
    if (!isFormerNumber) this.#latest = found;
    this.#isAfterLocal = false;
    // What follows a row of a table is another row.
    if (!phrase.inTable || address.appendix) this.#pointed.set(phrase, found);

    const claims = address.article && (typeof law === 'object' || law === 'own') ? claimsBeside(text, phrase) : {};
    const cell = isBare && !claims.caption ? captionInNextCell(text, phrase) : undefined;
    // 平成28年改正法 is one name.
    const year = /^(?:年|改正)/.test(phrase.law?.name ?? '')
      ? YEAR_BEFORE.exec(text.slice(Math.max(0, phrase.start - 6), phrase.start))
      : null;
    const citation: DocumentCitation = {
      start: phrase.start - (year?.[0].length ?? 0),
      end: phrase.end,
      ...found,
      ...claims,
      // A caption that fits bears out a law that was only inferred.
      ...(cell && { caption: cell, mayBeRemark: excuse !== 'inferred' }),
      rangeFrom: phrase.endsRange && leader?.law === law ? leader.address : undefined,
      isListed: !!listed || !!phrase.next?.steps.length,
    };
    const fault =
      law === 'own' &&
      (this.#own.faultOf(address, claims) ?? (!citation.isListed && this.#own.topicFaultOf(address, text, phrase)));
    const maySettle = fault && (fault.kind === 'article' || (fault.kind === 'caption' && !!fault.bearer));
    if (fault) citation.ownFault = { ...fault, isSure: maySettle && this.#isSurelyOwn(phrase) };
    return [citation];
  }

  /** The law that the phrase's own words name, or those just before it. */
  #lawNamed(phrase: Phrase, scopes: readonly Scope[]): Referent | undefined {
    const law = this.#referents.get(phrase);
    if (law === 'no_law' && phrase.law) {
      const { name } = phrase.law;
      const inLayout = scopes.flatMap((scope) => genericName(name, this.#referents.get(scope.phrase)) ?? []);
      // A name that the document sets in quotes at the head of a line has a meaning of its own, even if that could not be read.
      return (this.#names.isQuoted(name) ? undefined : inLayout[0]) ?? this.#names.definedLater(name) ?? law;
    }
    const before = this.#named;
    if (law || !before || before.phrase.steps.length > 0 || before.phrase.suppl) return law;
    const isInBracket = phrase.within?.host === before.phrase && phrase.within.start === phrase.start - 1;
    const from = isInBracket ? phrase.start - 1 : before.phrase.after;
    const isAfterName = phrase.start - from < 8 && AFTER_NAME.test(this.#text.slice(from, phrase.start));
    return isAfterName && RANK[phrase.steps[0]?.level ?? 'item'] <= RANK.article && !phrase.steps[0]?.relative
      ? before.law
      : undefined;
  }

  /** What a number with nothing before it counts from, going by the headings and cells around it. */
  #fromLayout(phrase: Phrase, { level }: Step, scopes: readonly Scope[]): Pointed | undefined {
    const text = this.#text;
    if (level === 'article' && matchesAt(AFTER_FOREIGN_WORD, text, phrase.start))
      return { law: 'other_text', address: {} };
    if (level === 'subitem' || matchesAt(AFTER_NOUN, text, phrase.start)) return undefined;
    const scope = scopes.find(({ kind }) => kind !== 'topic');
    if (scope?.kind === 'quotation') {
      const quoted = this.#own.isEmpty ? this.#pointed.get(scope.phrase) : undefined;
      if (!quoted || RANK[level] < RANK.article || level === 'appendix') return undefined;
      // （第1号関係） goes on from the paragraph that was last cited.
      const from = level === 'item' ? this.#latest : quoted;
      return from && { ...from, excuse: 'inferred' };
    }
    if (RANK[level] > RANK.article) return undefined;
    const law = scope && this.#referents.get(scope.phrase);
    const opensLine = /(?:^|\n)[\s・■●○|>#-]*$/.test(text.slice(Math.max(0, phrase.start - 8), phrase.start));
    if (law && (scope.kind === 'row' || opensLine)) return { law, address: {} };
    if (!this.#own.isEmpty || level !== 'article') return undefined;
    const isCell = matchesAt(AS_CELL, text, phrase.start) && captionInNextCell(text, phrase);
    const likely = law ?? (isCell ? this.#named?.law : undefined);
    return likely && { law: likely, address: {}, excuse: 'inferred' };
  }

  /** 民事執行法は、…と定め（42条1項）: judgments and commentaries leave out the law that they are describing. */
  #fromSubject({ start, within, suppl }: Phrase, { level }: Step): Pointed | undefined {
    const text = this.#text;
    const subject = this.#subject;
    const isTerse = within?.kind === 'bracket' || text[start] !== '第';
    if (!subject || level !== 'article' || suppl || !isTerse || !this.#own.isEmpty) return undefined;
    if (start - subject.phrase.after > MAX_PARAGRAPH || matchesAt(AFTER_NOUN, text, start)) return undefined;
    const isLatest = subject.law === this.#named?.law;
    const isParted = (isLatest ? /\n/ : /\n|。(?![）)])/).test(text.slice(subject.phrase.after, start));
    return isParted ? undefined : { law: subject.law, address: {}, excuse: 'inferred' };
  }

  #lawOf(phrase: Phrase, { law, address }: Pointed, isBare: boolean): Referent {
    const text = this.#text;
    const mayBeOwn = isBare && !this.#own.isEmpty && !matchesAt(AFTER_NOUN, text, phrase.start);
    if (law === 'no_law' && (mayBeOwn || (!phrase.law && this.#own.has(address.article) && !this.#isListed(phrase))))
      return 'own';
    // In an excerpt, 本契約 is a text that is not at hand.
    if (law === 'own' && phrase.law && !this.#own.isWhole) return 'other_text';
    if (typeof law === 'string') return law;
    const key = `${law.name}/${address.article}`;
    const note = formerNote(text, phrase);
    if (note === 'onward') this.#former.add(key);
    if (note || this.#former.has(key) || (law.isAmending && address.suppl !== ORIGINAL)) return 'other_version';
    if (!phrase.law || !amendingNumber(text, phrase)) return law;
    // The law's own number, if it is given, is the one in the first bracket.
    return { ...law, num: readLawNumber(text, phrase.law.end + 1)?.num };
  }

  /** It goes on from 法第5条, whose law is not known. */
  #isListed({ previous }: Phrase): boolean {
    return this.#pointed.get(previous)?.law === 'no_law';
  }

  /** Nothing else that has articles is spoken of in its sentence. */
  #isSurelyOwn({ start, law }: Phrase): boolean {
    const named = this.#named;
    if (law) return true;
    if (this.#amendsAnother) return false;
    return (
      !named ||
      isUnnamed(named.law) ||
      /[。\n]/.test(this.#text.slice(Math.max(named.phrase.after, start - 500), start))
    );
  }
}
