// Which law a document's words stand for: nicknames that it defines, 同法, and texts that are no statutes.
import { splitOrderName } from '../../law/order-names.ts';
import { matchAt } from '../grammar/characters.ts';
import { OTHER_TEXTS, RULE_BOOKS } from '../grammar/other-texts.ts';
import type { LawMention, Phrase } from '../grammar/phrase.ts';
import { knownNames } from '../known-names.ts';
import type { KnownNames } from '../types.ts';
import type { NamedLaw, Unchecked } from './types.ts';

export type Referent = NamedLaw | Unchecked;

const DEFINITION =
  /[「『“"]([^「」『』“”"\n]{1,30})[」』”"] ?(?:と(?:いう|いい|言う|言い|称|略|呼|する|します|表記|記載)|(?=[）)]))/g;
// 「法」とは、労働基準法をいう
const MEANING = /「([^「」\n]{1,30})」とは[、，]? ?$/;
const MEANT = /(?:[（(][^（）()\n]{1,60}[）)])?(?:のこと)?を(?:いう|いい|言う|指)/y;
// A law's number and its nickname may each have a bracket.
const BRACKETS = /^[^）)\n]*(?:[）)] ?[（(][^）)\n]*)?/;
const SAME = /^同(法律?)?(施行令|施行規則|[政省府]?令|規則)?$/;
const SAME_WORDS = ['同法', '同令', '同規則', '同法施行令', '同法施行規則'];
const OTHER_TEXT = new RegExp(`(?:${OTHER_TEXTS}|${RULE_BOOKS}|[準細通会社学]則|就業規則)$|^(?:本|当|この).{0,4}$`);
const FOREIGN =
  /^(?:[米英中韓独仏]国|アメリカ|イギリス|ドイツ|フランス|シンガポール|台湾|香港|欧州|中華人民共和国|大韓民国)|^.{1,12}(?:州|連邦)/;
const OF_AMENDMENT = /[（(][^（）()\n]{0,40}改正(前)?/y;
const MAX_TITLE = 150;
const OTHER_VERSION = /^旧|^新(?:法|令|規則)$|改正前|改正(?:法|政?令|省令|規則)$|年度?改正|を改正する/;
const BEFORE_AMENDMENT = /(?:(?:改正|廃止)前の?|旧|当時の)[ 　・]?$/;
const CURRENT = /^(?:現行|改正後?|新|日本国?|上記|前記|前述)$/;
const ADVERB = /..[上中後時際]$|^(?:今般|今回|現在|当該|別途|本来|通常|原則|一方|仮|又|尚|但|即|特)$/;
const STATUTE = /^[\p{sc=Han}\p{sc=Katakana}ー]{2,}(?:法|法施行令|法施行規則)$/u;

/** Reads the names of one document, in order. */
export class DocumentNames {
  /** The given names, with the document's own. */
  readonly known: KnownNames;
  readonly #text: string;
  readonly #titles: KnownNames;
  readonly #definitions: { at: number; term: string }[];
  readonly #terms = new Map<string, Referent>();
  readonly #latest: { act?: Referent; order?: Referent; rule?: Referent } = {};
  #nextDefinition = 0;

  constructor(text: string, titles: KnownNames) {
    this.#text = text;
    this.#titles = titles;
    this.#definitions = [...text.matchAll(DEFINITION)].map(({ 1: term = '', index }) => ({ at: index, term }));
    const own = knownNames([...SAME_WORDS, ...this.#definitions.map(({ term }) => term)]);
    this.known = { lengthBefore: (...at) => Math.max(titles.lengthBefore(...at), own.lengthBefore(...at)) };
  }

  /** What a phrase's name stands for. Also notes it as the latest of its kind, and any nickname given in its brackets. */
  read(phrase: Phrase, mention: LawMention): Referent {
    this.#define(mention.end, undefined);
    const referent = this.#referent(phrase, mention);
    const name = typeof referent === 'string' ? mention.name : referent.name;
    const isMere = phrase.steps.length === 0 && !mention.known && name.length < 3;
    const isRepeat = SAME.test(mention.name) && mention.name.length > 1 && !mention.name.includes('施行');
    if (!isMere && !isRepeat)
      this.#noteLatest(name || (mention.num ?? ''), referent, mention.known && phrase.steps.length > 0);
    if (/[（(]/.test(this.#text.charAt(mention.end))) this.#define(this.#bracketEnd(mention.end), referent);
    const term =
      matchAt(MEANT, this.#text, mention.end) &&
      MEANING.exec(this.#text.slice(Math.max(0, phrase.start - 40), phrase.start))?.[1];
    if (term && !isMere) this.#terms.set(term, referent);
    return referent;
  }

  #referent({ start, suppl }: Phrase, { name, known, end, num: written }: LawMention): Referent {
    // In 民法（平成29年法律第44号による改正後） the number is not the law's own.
    const amendment = matchAt(OF_AMENDMENT, this.#text, end);
    const num = amendment ? undefined : written;
    const before = this.#text.slice(Math.max(0, start - 6), start);
    if (amendment?.[1] || BEFORE_AMENDMENT.test(before)) return 'other_version';
    const defined = this.#terms.get(name);
    if (defined) return defined;
    const { base = '', suffix } = splitOrderName(name) ?? {};
    const parent = this.#terms.get(base);
    if (parent && suffix) return orderOf(parent, suffix);
    const same = name.length > 1 && SAME.exec(name);
    if (same) return this.#same(same[1], same[2]);

    const titleLength = this.#titles.lengthBefore(name, name.length);
    if (name && titleLength === name.length) return { name, num, isPlainlyStatute: true };
    if (OTHER_VERSION.test(name) || (suppl && name.includes('改正'))) return 'other_version';
    if (OTHER_TEXT.test(name) || (FOREIGN.test(name) && !num) || known) return 'other_text';
    if (titleLength > 0 && CURRENT.test(name.slice(0, -titleLength))) {
      return { name: name.slice(-titleLength), num, isPlainlyStatute: true };
    }
    if (/^(?:法律?|[政省]?令|規?則|施行令|施行規則)$/.test(name) && !num) return 'no_law';
    // A known title after other words may be a foreign law, or those words may be no part of the name.
    const isPlainlyStatute = titleLength === 0 && STATUTE.test(name) && !/[・A-Za-zＡ-Ｚ]$/.test(before);
    const title = titleLength > 0 && ADVERB.test(name.slice(0, -titleLength)) ? name.slice(-titleLength) : undefined;
    return { name, num, isPlainlyStatute, title, leadUp: this.#text.slice(Math.max(0, end - MAX_TITLE), end) };
  }

  #noteLatest(name: string, referent: Referent, isCited: boolean): void {
    const latest = this.#latest;
    if (/令$|令第.+号$/.test(name)) latest.order = referent;
    else if (/[則規]$/.test(name)) latest.rule = referent;
    else if (/[法律]$|法律第.+号$/.test(name) || (isCited && typeof referent !== 'string')) latest.act = referent;
    // After 民法 and then 消費税法施行令, 同法 may be either Act.
    const parent = splitOrderName(name)?.base;
    if (parent && typeof latest.act === 'object' && latest.act.name !== parent) latest.act = 'no_law';
  }

  #same(act: string | undefined, lower: string | undefined): Referent {
    const latest = this.#latest;
    const direct = lower && !act ? (lower.endsWith('令') ? latest.order : latest.rule) : undefined;
    const viaAct =
      latest.act && (lower?.startsWith('施行') ? orderOf(latest.act, lower) : lower ? undefined : latest.act);
    const referent = direct ?? viaAct ?? 'no_law';
    return typeof referent === 'string' ? referent : { ...referent, isPlainlyStatute: false };
  }

  /** Binds the terms defined before `end`. One that follows no law's name shadows any law of that name, as 会社 does. */
  #define(end: number, referent: Referent | undefined): void {
    for (let next = this.#definitions[this.#nextDefinition]; next && next.at < end; ) {
      const isTitle =
        /[法律]$/.test(next.term) && this.#titles.lengthBefore(next.term, next.term.length) === next.term.length;
      if (referent || !isTitle) this.#terms.set(next.term, referent ?? 'other_text');
      next = this.#definitions[++this.#nextDefinition];
    }
  }

  #bracketEnd(open: number): number {
    return open + (BRACKETS.exec(this.#text.slice(open, open + 200))?.[0].length ?? 0) + 1;
  }
}

const orderOf = (act: Referent, suffix: string): Referent =>
  typeof act === 'string'
    ? act
    : { name: act.name + suffix, leadUp: act.leadUp && act.leadUp + suffix, num: undefined, isPlainlyStatute: false };
