// The names that a statute gives to laws. Units are scanned only as far as a question needs.

import { firstOfEach } from '../../collections.ts';
import { ERA_NAME } from '../../law/dates.ts';
import { type Passage, type Position, passagesOf } from '../../law/passages.ts';
import type { Statute, Unit } from '../../law/statute.ts';
import { mentionBefore, readLawNumber } from '../grammar/law-mention.ts';
import type { LawMention } from '../grammar/phrase.ts';
import { type PlacedTerm, termsOfUnit } from '../grammar/terms.ts';
import type { KnownNames } from '../types.ts';

/** 民法（明治二十九年法律第八十九号）: a law's first mention. */
export interface Introduction {
  unit: Unit;
  text: string;
  mention: LawMention;
}

export interface Naming extends PlacedTerm {
  unit: Unit;
}

interface UnitNames {
  namings: Naming[];
  introductions: Introduction[];
}

interface Sought {
  text: string;
  mention: LawMention;
  unit: Unit;
  at: Position;
  not: Naming | undefined;
}

type InScope = (naming: Naming, unit: Unit, at: Position) => boolean;

const NUMBER_OPENS = new RegExp(`（(?=${ERA_NAME})`, 'g');
const MAY_NAME_LAW = /[法律令則準程約定例号]」[とト]|[法律令則）]をいう。[^。]{0,200}同じ。）/;
// An amending 附則 is another law's text. It borrows at most the host's opening 法 and 令.
const BORROWED_UNITS = 4;
// A title that is a clause has at least に関する法律 and a word of two characters.
const MIN_CLAUSE_CHARS = 8;

export class Lexicon {
  private readonly statute: Statute;
  private readonly known: KnownNames | undefined;
  private readonly inScope: InScope;
  private readonly scanned = new Map<number, UnitNames>();
  private readonly provisions = new Map<number, UnitNames & { rest: Unit[] }>();

  constructor(statute: Statute, known: KnownNames | undefined, inScope: InScope) {
    this.statute = statute;
    this.known = known;
    this.inScope = inScope;
  }

  /** The names that a unit gives. Pass `passages` when they are at hand. */
  namesIn(unit: Unit, passages?: readonly Passage[]): UnitNames {
    let names = this.scanned.get(unit.index);
    if (!names) {
      names = this.scan(unit, passages ?? passagesOf(this.statute.node(unit)));
      this.scanned.set(unit.index, names);
    }
    return names;
  }

  /** What a mention means at a place: a short name in whose scope the place lies, or a title that came with a number. */
  lookUp(text: string, mention: LawMention, unit: Unit, at: Position, not?: Naming): Naming | Introduction | undefined {
    const sought: Sought = { text, mention, unit, at, not };
    const own = this.search(this.namesIn(unit), sought, false);
    if (own) return own;
    const inSuppl = unit.provision ? this.search(this.gather(unit.provision, Infinity), sought, true) : undefined;
    if (inSuppl) return inSuppl;
    if (this.statute.provisions[unit.provision]?.amendLawNum) {
      for (const first of this.statute.units.slice(0, BORROWED_UNITS)) {
        const borrowed = first.provision ? undefined : this.search(this.namesIn(first), sought, false);
        if (borrowed) return borrowed;
      }
      return undefined;
    }
    for (;;) {
      const main = this.gather(0, 0);
      const found = this.search(main, sought, false);
      if (found || !main.rest.length) return found;
      this.gather(0, 1);
    }
  }

  private search(
    names: UnitNames,
    { text, mention, unit, at, not }: Sought,
    nearest: boolean,
  ): Naming | Introduction | undefined {
    let best: Naming | undefined;
    for (const naming of names.namings) {
      const { term } = naming;
      if (term.length < mention.name.length || !text.endsWith(term, mention.end) || naming === not) continue;
      const isCloser = nearest && naming.unit.index <= unit.index && term.length === best?.term.length;
      if ((!best || term.length > best.term.length || isCloser) && this.inScope(naming, unit, at)) best = naming;
    }
    return best ?? bestIntroduction(names.introductions, text, mention);
  }

  /** The names of a provision so far, after scanning on until `more` further units have given one. */
  private gather(provision: number, more: number): UnitNames & { rest: Unit[] } {
    const names = this.provisions.get(provision) ?? {
      namings: [],
      introductions: [],
      rest: this.statute.units.filter((unit) => unit.provision === provision).reverse(),
    };
    this.provisions.set(provision, names);
    for (let wanted = more; wanted > 0; ) {
      const unit = names.rest.pop();
      if (!unit) break;
      const { namings, introductions } = this.namesIn(unit);
      for (const naming of namings) names.namings.push(naming);
      for (const introduction of introductions) names.introductions.push(introduction);
      if (namings.length || introductions.length) wanted--;
    }
    return names;
  }

  private scan(unit: Unit, passages: readonly Passage[]): UnitNames {
    const introductions: Introduction[] = [];
    for (const { text } of passages) {
      for (const { index } of text.matchAll(NUMBER_OPENS)) {
        const mention = mentionBefore(text, index, this.known);
        if (mention) mention.num = readLawNumber(text, index + 1)?.num;
        if (mention?.num) introductions.push({ unit, text, mention });
      }
    }
    const namings = termsOfUnit(passages, MAY_NAME_LAW)
      .filter(({ term }) => mentionBefore(term, term.length, undefined))
      .map((term) => ({ ...term, unit }));
    return {
      namings: firstOfEach(
        namings,
        ({ term, scopeWords, passage }) => `${term}/${scopeWords}/${passage.paragraph}/${passage.item}`,
      ),
      introductions: firstOfEach(introductions, ({ mention }) => `${mention.name}/${mention.num}`),
    };
  }
}

/** A title that is a clause has no clear start, so the introduction that shares the longest ending with it wins. */
function bestIntroduction(
  all: readonly Introduction[],
  text: string,
  { name, end }: LawMention,
): Introduction | undefined {
  let best: Introduction | undefined;
  let longest = 0;
  for (const introduction of all) {
    const other = introduction.mention;
    if (other.name !== name && name.length < MIN_CLAUSE_CHARS) continue;
    let shared = 0;
    while (shared < 120 && shared < end && text[end - shared - 1] === introduction.text[other.end - shared - 1])
      shared++;
    const isClause =
      shared >= MIN_CLAUSE_CHARS && shared >= Math.min(name.length, other.name.length) && /[ぁ-ゖ]/.test(name);
    const score = other.name === name && !isClause ? name.length : isClause ? shared : 0;
    if (score > longest) [best, longest] = [introduction, score];
  }
  return best;
}
