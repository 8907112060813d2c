// Which law a document's words stand for: nicknames that it defines, 同法, and texts that are no statutes.
import { splitOrderName } from '../../law/order-names.ts';
import { matchAt } from '../grammar/characters.ts';
import { OTHER_TEXTS, RULE_BOOKS } from '../grammar/other-texts.ts';
import type { LawMention, Phrase } from '../grammar/phrase.ts';
import { knownNames } from '../known-names.ts';
import type { KnownNames } from '../types.ts';
import { isOnward } from './former.ts';
import { type Alias, legendOf } from './legend.ts';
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
const OTHER_TEXT = new RegExp(
  `(?:${OTHER_TEXTS}|${RULE_BOOKS}|[準細通会社学]則|就業規則)$|^(?!本法$)(?:本|当|この).{0,4}$`,
);
const COUNTRY =
  '[米英中韓独仏豪外]国|アメリカ|イギリス|イングランド|ドイツ|フランス|イタリア|スペイン|スイス|オランダ|ロシア|カナダ|ブラジル|メキシコ|オーストラリア|オーストリア|インド|インドネシア|タイ|ベトナム|フィリピン|マレーシア|シンガポール|台湾|香港|欧州|朝鮮|中華人民共和国|中華民国|大韓民国';
const FOREIGN = new RegExp(`^(?:${COUNTRY})|^.{1,12}(?:州|連邦)`);
const AFTER_COUNTRY = new RegExp(
  `(?:${COUNTRY}|共和国|王国|合衆国|連邦|[ァ-ヺー]州|同国|本国|現地|EU|ＥＵ)(?:の|における|では?|[ 　・]|[（(])[「『]?(?:現行|改正)?$`,
);
// How a title goes on to the left. Titles mark a subject with の, where prose has が.
const LONGER_CLAUSE =
  /[\p{sc=Han}\p{sc=Katakana}ー]+(?:の(?!規定|準用|適用|引用|遵守|所管)\p{sc=Han}{2}する|(?<!日本|国|本件)(?:における|に係る|に伴う|のための))$/u;
const OF_AMENDMENT = /[（(][^（）()\n]{0,40}(?:改正|廃止(?=前))(前)?[^（）()\n]{0,60}/y;
const GENERIC = /^(?:現行|本)?(法律?|[政省]?令|規?則|施行令|施行規則)$/;
const OWN_TEXT = /^(?:本|この)(?:契約書?|規[程則約定]|約款|定款|覚書|協定|就業規則|細則)$/;
const AMENDING = /改正(?:法|政?令|省令|規則)$|年度?改正|を改正する/;
const YEAR = /(?:平成?|令和?|昭和?|[HRS])?(?:[0-9０-９]{1,4}|元)$/;
const KIND_OF_LAW = /^(?:一般|特別|現行|関[係連]|国内|国際|準拠|実体|実定|手続|根拠|制定|成文|慣習|判例|強行)法$/;
const MAX_TITLE = 150;
const OTHER_VERSION = /^旧|^新(?:法|令|規則)$|改正前/;
const BEFORE_AMENDMENT = /(?:(?:改正|廃止)前の?|旧|当時の)[ 　・]?$/;
const CURRENT = /^(?:現行|改正後?|新|日本国?|上記|前記|前述)$/;
// 臨時措置法 and 国際海上物品運送法 are no adverb before a shorter name.
const ADVERB =
  /..[上中後時際](?<!臨時|戦[時後]|国際|[海陸洋向]上|集中)$|^(?:今般|今回|現在|当該|別途|本来|通常|原則|一方|仮|又|尚|但|即|特)$/;
const STATUTE = /^[\p{sc=Han}\p{sc=Katakana}ー]{2,}(?:法|法施行令|法施行規則)$/u;

/** Reads the names of one document, in order. */
export class DocumentNames {
  /** The given names, with the document's own. */
  readonly known: KnownNames;
  readonly #text: string;
  readonly #titles: KnownNames;
  readonly #definitions: { at: number; term: string }[];
  readonly #quoted: ReadonlySet<string>;
  readonly #terms = new Map<string, Referent>();
  readonly #latest: { act?: Referent; order?: Referent; rule?: Referent } = {};
  /** Names of which the document has said that it means the former text: from there on, or at least once. */
  readonly #former = new Map<string, 'onward' | 'here'>();
  readonly #redefined = new Set<string>();
  #nextDefinition = 0;

  constructor(text: string, titles: KnownNames, aliases: readonly Alias[]) {
    this.#text = text;
    this.#titles = titles;
    this.#definitions = [...text.matchAll(DEFINITION)].map(({ 1: term = '', index }) => ({ at: index, term }));
    this.#quoted = new Set(text.match(/(?<=^「)[^「」\n]{1,4}(?=」)/gm));
    // A legend holds for the whole document, its contents page too.
    for (const { name, law, num } of [...aliases, ...legendOf(text)]) {
      const isAmending = AMENDING.test(law) || AMENDING.test(name);
      this.#terms.set(
        name,
        OTHER_VERSION.test(law) ? 'other_version' : { name: law, num, isPlainlyStatute: true, isAmending },
      );
    }
    const own = knownNames([...SAME_WORDS, ...this.#terms.keys(), ...this.#definitions.map(({ term }) => term)]);
    this.known = { lengthBefore: (...at) => Math.max(titles.lengthBefore(...at), own.lengthBefore(...at)) };
  }

  /** What a phrase's name stands for. Also notes it as the latest of its kind, and any nickname given in its brackets. */
  read(phrase: Phrase, mention: LawMention): Referent {
    this.#define(mention.end, undefined);
    const referent = this.#referent(phrase, mention);
    const name = typeof referent === 'string' ? mention.name : referent.name;
    const isMere = phrase.steps.length === 0 && !mention.known && (name.length < 3 || KIND_OF_LAW.test(name));
    const isRepeat = SAME.test(mention.name) && mention.name.length > 1 && !mention.name.includes('施行');
    if (!isMere && !isRepeat)
      this.#noteLatest(name || (mention.num ?? ''), referent, mention.known && phrase.steps.length > 0);
    const nameEnd = mention.name ? mention.end : phrase.end;
    if (/[（(]/.test(this.#text.charAt(nameEnd)) && (mention.name || phrase.steps.length === 0))
      this.#define(this.#bracketEnd(nameEnd), referent);
    const term =
      matchAt(MEANT, this.#text, mention.end) &&
      MEANING.exec(this.#text.slice(Math.max(0, phrase.start - 40), phrase.start))?.[1];
    if (term && !isMere) this.#terms.set(term, referent);
    return referent;
  }

  /** For a name used ahead of its definition, once every phrase has been read. */
  definedLater(name: string): Referent | undefined {
    return this.#redefined.has(name) ? undefined : this.#terms.get(name);
  }

  isQuoted(name: string): boolean {
    return this.#quoted.has(name);
  }

  /** Whether it is a law's name written out, of whose former text the document nowhere speaks. */
  isMention({ name }: LawMention, law: NamedLaw): boolean {
    return law.name.endsWith(name) && name.length > 2 && !law.isAmending && !this.#former.has(name);
  }

  #referent({ start, suppl }: Phrase, { name, known, end, num: written }: LawMention): Referent {
    // In 民法（平成29年法律第44号による改正後） the number is not the law's own.
    const amendment = matchAt(OF_AMENDMENT, this.#text, end);
    const num = amendment ? undefined : written;
    const before = this.#text.slice(Math.max(0, start - 6), start);
    if (amendment?.[1] || BEFORE_AMENDMENT.test(before)) {
      if (this.#former.get(name) !== 'onward')
        this.#former.set(name, isOnward(amendment?.[0] ?? '') ? 'onward' : 'here');
      return 'other_version';
    }
    if (this.#former.get(name) === 'onward' && !/(?:現行|改正後)の?$/.test(before)) return 'other_version';
    if (OWN_TEXT.test(before.endsWith('この') ? `この${name}` : name) && typeof this.#terms.get(name) !== 'object')
      return 'own';
    const defined = this.#terms.get(name) ?? this.#terms.get(name.replace(/^現行/, ''));
    if (defined) return defined;
    const generic = /^施行/.test(name) ? genericName(name, this.#terms.get('法')) : undefined;
    if (generic) return generic;
    const { base = '', suffix } = splitOrderName(name) ?? {};
    const parent = this.#terms.get(base);
    if (parent && suffix) return orderOf(parent, suffix);
    const same = name.length > 1 && SAME.exec(name);
    if (same) return this.#same(same[1], same[2]);

    const titleLength = this.#titles.lengthBefore(name, name.length);
    const leadIn = this.#text.slice(Math.max(0, start - 30), start);
    if (!num && AFTER_COUNTRY.test(leadIn) && !/に関する/.test(name)) return 'other_text';
    if (name && titleLength === name.length) {
      const clause = name.includes('に関する') ? LONGER_CLAUSE.exec(leadIn)?.[0] : undefined;
      return { name: (clause ?? '') + name, num, isPlainlyStatute: !clause };
    }
    if (OTHER_VERSION.test(name)) return 'other_version';
    if (AMENDING.test(name) || (suppl && name.includes('改正')))
      return { name: (YEAR.exec(before)?.[0] ?? '') + name, num: written, isPlainlyStatute: false, isAmending: true };
    if (OTHER_TEXT.test(name) || (FOREIGN.test(name) && !num) || known) return 'other_text';
    if (titleLength > 0 && CURRENT.test(name.slice(0, -titleLength))) {
      return { name: name.slice(-titleLength), num, isPlainlyStatute: true };
    }
    if (GENERIC.test(name) && !num) return 'no_law';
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
      if (this.#terms.has(next.term)) this.#redefined.add(next.term);
      const isAmending = typeof referent === 'object' && !referent.isAmending && AMENDING.test(next.term);
      if (isAmending) this.#terms.set(next.term, { ...referent, name: next.term, isAmending });
      else if (referent || !isTitle) this.#terms.set(next.term, referent ?? 'other_text');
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

/** What 法, 令 or 規則 means where `law` is the subject. 規則 alone may be any rules, so it is left open. */
export function genericName(name: string, law: Referent | undefined): Referent | undefined {
  const word = GENERIC.exec(name)?.[1];
  if (!word || typeof law !== 'object' || law.isAmending) return undefined;
  const { base = law.name, suffix } = splitOrderName(law.name) ?? {};
  if (!/法律?$/.test(base)) return undefined;
  const act = suffix ? { name: base, num: undefined, isPlainlyStatute: false } : law;
  if (word.startsWith('法')) return act;
  if (/^(?:施行)?令$/.test(word)) return orderOf(act, '施行令');
  return /^(?:施行規則|則)$/.test(word) || (word === '規則' && suffix === '施行規則')
    ? orderOf(act, '施行規則')
    : undefined;
}
