import type { Steps } from '../../law/steps.ts';
import type { KnownNames } from '../types.ts';
import { readAddress } from './address.ts';
import { matchesAt, skip } from './characters.ts';
import { mentionBefore, readLawNumber } from './law-mention.ts';
import { Nesting } from './nesting.ts';
import { numbersOther, type Opening, readOpening } from './opening.ts';
import { type LawMention, type Phrase, RANK } from './phrase.ts';

export interface ScanOptions {
  known?: KnownNames | undefined;
  /** For users' documents: a missing 第, stray spaces, circled paragraph numbers, and 法法22②一 after a known name. */
  lenient?: boolean;
  /** Also return what may be a law's name, though it is not known and has no number or address. */
  possibleNames?: boolean;
}

// Single characters at which something can start, or a name can end. Everything between is skipped at the regex engine's speed.
const MARKS = '[第前次同本別附（）()「」]|こ(?=の[編章節款目条項号])|明(?=治)|大(?=正)|昭(?=和)|平(?=成)';
const LONE_LETTER = '[イロハニホヘトチリヌルヲワカヨタレソツネナラム](?![ァ-ヺー])(?<![ァ-ヺー].)';
const NAME_END = '[法律令則](?:(?![一-鿿])|(?=[及又並若中和]|目次|題名|本則))';
const DIGIT = '[0-9０-９〇一二三四五六七八九十百千]';
const TRIGGER = new RegExp(`${MARKS}|${LONE_LETTER}|${NAME_END}`, 'g');
// 消費税法上 and 労基法違反 name a law, to which a later 同法 refers.
const NAME_IN_WORD = '[法律令則](?=[上等]|違反|所定|改正|関係|規定|適用|制定|施行[前後日時])';
const LENIENT_TRIGGER = new RegExp(`${TRIGGER.source}|${NAME_IN_WORD}|(?<!${DIGIT})${DIGIT}|[①-⑳㉑-㉟㊱-㊿]`, 'g');

const LIST =
  /[、，,]?[ ]?(?:及[びビヒ]?|又[はハ]|並[びビヒ]?[にニ]?|若[しシ]?[くク]?[はハ]|および|または|ならびに|もしくは)[、，]?[ ]?|[、，,・][ ]?/y;
const RANGE = /から、?|乃至|ないし|[ ]?[〜～~][ ]?/y;
const LONGER_TITLE = /の一部を改正する|等?(?:の一部)?の施行に伴う[^。、]{0,30}に関する/y;
// People run one together too, 22②③, and go on after a caption: 415条（…）1項.
const RUN_ON = /[①-⑳㉑-㉟㊱-㊿]|(?<=[）)])[0-9０-９]{1,2}[項号]/y;
const UNTIL = /まで/y;
const STEP_CHARS = 5000;

/** The citation phrases of any text, in the order in which they start. Time is linear in the text. */
export function scanPhrases(text: string, options: ScanOptions = {}): Phrase[] {
  const scanner = new Scanner(text, options);
  scanner.scan(0, text.length);
  return scanner.found();
}

/** The same for a long text, with pauses. */
export function* scanPhrasesInSteps(text: string, options: ScanOptions): Steps<Phrase[]> {
  const scanner = new Scanner(text, options);
  for (let at = 0; at < text.length; at = scanner.scan(at, at + STEP_CHARS)) yield;
  return scanner.found();
}

class Scanner {
  readonly phrases: Phrase[] = [];
  readonly text: string;
  readonly nesting: Nesting;
  readonly known: KnownNames | undefined;
  readonly lenient: boolean;
  readonly possibleNames: boolean;

  constructor(text: string, { known, lenient = false, possibleNames = false }: ScanOptions) {
    this.text = text;
    this.nesting = new Nesting(text);
    this.known = known;
    this.lenient = lenient;
    this.possibleNames = possibleNames;
  }

  /** Reads on until past `until`, and gives the place from which to go on. */
  scan(from: number, until: number): number {
    const trigger = this.lenient ? LENIENT_TRIGGER : TRIGGER;
    let at = from;
    while (at < until) {
      if (!matchesAt(trigger, this.text, at)) return this.text.length;
      const next = trigger.lastIndex;
      at = this.readAt(next - 1) ?? next;
    }
    return at;
  }

  found(): Phrase[] {
    return this.possibleNames ? this.phrases : this.phrases.filter(isCertain);
  }

  #begin(start: number, end: number, law: LawMention | undefined): Phrase {
    const { text, nesting, phrases, lenient } = this;
    const { last, within, quote } = nesting;
    const endsRange = !!last && last.after < start && skip(RANGE, text, last.after) === start;
    // In a statute, 民法、第九条 lists a law and then an article of another.
    const afterName = !lenient && !law && !last?.steps.length && !last?.suppl;
    const previous = !afterName && (endsRange || this.#joins(last, start)) ? last : undefined;
    const phrase: Phrase = {
      start,
      end,
      after: end,
      law,
      suppl: false,
      steps: [],
      part: undefined,
      inTable: false,
      numbersOther: false,
      previous,
      next: undefined,
      endsRange: endsRange && !!previous,
      within,
      quote,
    };
    if (previous) previous.next = phrase;
    nesting.last = phrase;
    phrases.push(phrase);
    return phrase;
  }

  #joins(last: Phrase | undefined, start: number): boolean {
    const { text } = this;
    if (!last || last.after > start || start - last.after > 7) return false;
    // Old laws run a list together: 第一項第三項.
    if (last.after === start)
      return last.steps.length > 0 && (text[start] === '第' || (this.lenient && matchesAt(RUN_ON, text, start)));
    return skip(LIST, text, last.after) === start || skip(RANGE, text, last.after) === start;
  }

  /** A name that runs back into the previous phrase starts after it. */
  #beginLaw(law: LawMention): Phrase {
    const { text, nesting, phrases } = this;
    const floor = nesting.last?.after ?? 0;
    if (law.end - law.name.length < floor && law.known) {
      // 民法及び商法の特例法: the shorter titles inside a known one are not mentions.
      const start = law.end - law.name.length;
      while ((phrases.at(-1)?.start ?? -1) >= start || isInside(phrases.at(-1), start)) phrases.pop();
      nesting.last = undefined;
    } else if (law.end - law.name.length < floor && nesting.last?.steps.length)
      law.name = text.slice(skip(LIST, text, floor), law.end);
    return this.#begin(law.end - law.name.length, law.end, law);
  }

  /** The phrase that an address at `at` belongs to: one that brackets interrupted, or a new one. */
  #phraseAt(at: number, { first, suppl }: Opening): Phrase {
    const { text, nesting, known, lenient } = this;
    const { last } = nesting;
    const gap = text[at - 1] === '　' || (lenient && text[at - 1] === ' ') ? 1 : 0;
    const deepest = last?.steps.at(-1);
    if (first?.step.relative || first?.step.level === 'subitem') return this.#begin(at, at, undefined);
    if (last && !deepest && last.after === at - gap) return last;
    if (last?.after === at && deepest && first && !suppl && RANK[first.step.level] > RANK[deepest.level]) return last;
    const law = mentionBefore(text, at - gap, known, lenient);
    return law && (!gap || law.known) ? this.#beginLaw(law) : this.#begin(at, at, undefined);
  }

  #address(at: number): number | undefined {
    const { text, nesting, known, lenient } = this;
    const { last } = nesting;
    const opening = readOpening(text, at, last, this.#joins(last, at), lenient, known);
    if (!opening) return undefined;
    const phrase = this.#phraseAt(at, opening);
    phrase.suppl ||= opening.suppl;
    phrase.numbersOther = !phrase.law && !!opening.first && numbersOther(text, at, opening.first.step, phrase.previous);
    phrase.end = opening.end;
    if (opening.first) readAddress(phrase, opening.first, text, lenient);
    if (phrase.endsRange) phrase.end = skip(UNTIL, text, phrase.end);
    phrase.after = phrase.end;
    return phrase.end;
  }

  #bracket(at: number): number {
    const { text, nesting, phrases, known } = this;
    const number = readLawNumber(text, at + 1);
    let host = nesting.last?.after === at ? nesting.last : undefined;
    const law = host ? undefined : mentionBefore(text, at, known, this.lenient);
    if (law) host = this.#beginLaw(law);
    nesting.open('bracket', at, host);
    if (!number || !host?.law || host.steps.length) return at + 1;
    host.law.num = number.num;
    // 民法及び商法の一部を改正する法律（…）: the number shows that the titles inside are part of this one.
    while (phrases.at(-1) === host && isInside(phrases.at(-2), host.start)) phrases.splice(-2, 1);
    return number.end;
  }

  #lawNumber(at: number): number | undefined {
    const { text } = this;
    const number = readLawNumber(text, at);
    if (number) this.#begin(at, number.end, { name: '', end: at, known: false, num: number.num });
    return number?.end;
  }

  #bareName(end: number): undefined {
    const { text, nesting, known, possibleNames } = this;
    if ((!possibleNames && !known?.lengthBefore(text, end)) || (nesting.last?.after ?? 0) >= end) return;
    const law = mentionBefore(text, end, known, this.lenient);
    if (law && (law.known || possibleNames) && !matchesAt(LONGER_TITLE, text, end)) this.#beginLaw(law);
  }

  /** Reads what starts at a trigger, and tells where to go on if that is further than the next character. */
  readAt(at: number): number | undefined {
    const { text, nesting } = this;
    switch (text[at]) {
      case '（':
      case '(':
        return this.#address(at) ?? this.#bracket(at);
      case '）':
      case ')':
        nesting.close('bracket', at);
        return undefined;
      case '「':
        nesting.openQuote(at);
        return undefined;
      case '」':
        nesting.close('quote', at);
        return undefined;
      case '明':
      case '大':
      case '昭':
      case '平':
        return this.#lawNumber(at);
      case '令':
        return text[at + 1] === '和' ? this.#lawNumber(at) : this.#bareName(at + 1);
      case '法':
      case '律':
      case '則':
        return this.#bareName(at + 1);
      default:
        return this.#address(at);
    }
  }
}

/** Whether a phrase is more than a word that ends like a law's name. */
export const isCertain = ({ steps, suppl, law }: Phrase): boolean =>
  steps.length > 0 || suppl || !!law?.num || !!law?.known;

/** Whether a name without address or number reaches into a longer title that starts at `start`. */
const isInside = (bare: Phrase | undefined, start: number): boolean =>
  !!bare && bare.end > start && !bare.steps.length && !bare.law?.num;
