import { type Passage, type Position, passagesOf } from '../law/passages.ts';
import type { Statute, Unit } from '../law/statute.ts';
import { scanDelegations } from './delegations.ts';
import { AMENDMENT } from './resolve/frame.ts';
import { LawNames } from './resolve/law-names.ts';
import { Lexicon, type Naming } from './resolve/lexicon.ts';
import type { NameReader } from './resolve/phrases.ts';
import { SELF, settled, wholeOf } from './resolve/reading.ts';
import { TableReader } from './resolve/tables.ts';
import { UnitReader } from './resolve/unit-reader.ts';
import { holdsAt, scopeOf } from './scopes.ts';
import type { Citation, Delegation, KnownNames, Scope, StatuteReader, UnitReferences } from './types.ts';

const AMENDS = /次のように改正する。$|左のように改正する。$|左ノ通改正ス/;
const INSTRUCTS = /(?:改める|加える|削る|繰り[上下]げる|とする|付する)。$/;

/** `known` holds the titles of laws. Without it, a title's start is guessed from the text. */
export const readerOf = (statute: Statute, known?: KnownNames): StatuteReader => new Reader(statute, known);

class Reader implements StatuteReader {
  readonly statute: Statute;
  readonly known: KnownNames | undefined;
  readonly names: LawNames;
  readonly #lexicon: Lexicon;

  constructor(statute: Statute, known: KnownNames | undefined) {
    const scopes = new Map<Naming, Scope>();
    this.#lexicon = new Lexicon(statute, known, (naming, unit, at) => {
      const scope = scopes.get(naming) ?? scopeOf(statute, naming.unit, naming.passage, naming.scopeWords);
      scopes.set(naming, scope);
      return holdsAt(scope, naming.unit, unit, at);
    });
    this.statute = statute;
    this.known = known;
    this.names = new LawNames(statute, known, this.#lexicon);
  }

  read(unit: Unit, passages: readonly Passage[] = passagesOf(this.statute.node(unit))): UnitReferences {
    return { citations: this.citations(unit, passages), delegations: delegationsIn(passages) };
  }

  citations(unit: Unit, passages: readonly Passage[]): Citation[] {
    this.#lexicon.namesIn(unit, passages);
    return citationsIn(this, unit, passages);
  }
}

function citationsIn({ statute, known, names }: Reader, unit: Unit, passages: readonly Passage[]): Citation[] {
  let at: Position = { paragraph: undefined, item: undefined, subitems: [] };
  const readName: NameReader = (text, mention, frame) => names.inFrame(text, mention, unit, at, frame);
  const reader = new UnitReader(statute, unit, known, readName);
  const findLaw = (words: string) => {
    if (/^この(?:法律|政令|[省府]令|規則)$/.test(words)) return settled(wholeOf(SELF));
    if (/^同(?:法|令|規則)$/.test(words))
      return reader.resolver.antecedents.recall(words === '同法' ? 'act' : 'order', undefined);
    return names.endingAt(words, words.length, unit, at);
  };
  let table: TableReader | undefined;
  let leadIn = '';
  let amending = false;
  for (const [index, passage] of passages.entries()) {
    const { text, role, cells } = passage;
    at = passage;
    if (role === 'amendment' || (amending && INSTRUCTS.test(text) && !AMENDS.test(text)))
      reader.read(passage, index, text, 0, AMENDMENT);
    else if (cells) {
      table ??= new TableReader(statute, unit, reader, findLaw, leadIn);
      table.readRow(passage, index, cells);
    } else {
      reader.read(passage, index, text, 0);
      table = undefined;
      if (role === 'body') leadIn = text;
      amending ||= AMENDS.test(text);
    }
  }
  return reader.finish();
}

function delegationsIn(passages: readonly Passage[]): Delegation[] {
  const delegations: Delegation[] = [];
  for (const [passage, { text, paragraph, item, subitems }] of passages.entries()) {
    for (const { start, end, instrument, issuers } of scanDelegations(text))
      delegations.push({
        passage,
        paragraph,
        item,
        subitems,
        start,
        end,
        raw: text.slice(start, end),
        instrument,
        issuers,
      });
  }
  return delegations;
}
