import { memoize } from '../cache.ts';
import { type Passage, type Position, passagesOf } from '../law/passages.ts';
import type { Statute, Unit } from '../law/statute.ts';
import { scanDelegations } from './delegations.ts';
import { AMENDMENT } from './resolve/frame.ts';
import { LawNames } from './resolve/law-names.ts';
import { Lexicon, type Naming } from './resolve/lexicon.ts';
import type { NameReader } from './resolve/phrases.ts';
import { SELF, settled, wholeOf } from './resolve/resolution.ts';
import { TableReader } from './resolve/tables.ts';
import { UnitReader } from './resolve/unit-reader.ts';
import { holdsAt, scopeOf } from './scopes.ts';
import type { Citation, Delegation, KnownNames, StatuteReader } from './types.ts';

const AMENDS = /次のように改正する。$|左のように改正する。$|左ノ通改正ス/;
const INSTRUCTS = /(?:改める|加える|削る|繰り[上下]げる|とする|付する)。$/;

/** `known` holds the titles of laws. Without it, a title's start is guessed from the text. */
export function readerOf(statute: Statute, known?: KnownNames): StatuteReader {
  const scopeOfName = memoize(({ unit, passage, scopeWords }: Naming) => scopeOf(statute, unit, passage, scopeWords));
  const lexicon = new Lexicon(statute, known, (naming, unit, at) =>
    holdsAt(scopeOfName(naming), naming.unit, unit, at),
  );
  const names = new LawNames(statute, known, lexicon);
  function citations(unit: Unit, passages: readonly Passage[]): Citation[] {
    lexicon.namesIn(unit, passages);
    return citationsIn(statute, known, names, unit, passages);
  }
  return {
    citations,
    read: (unit, passages = passagesOf(statute.node(unit))) => ({
      citations: citations(unit, passages),
      delegations: delegationsIn(passages),
    }),
  };
}

function citationsIn(
  statute: Statute,
  known: KnownNames | undefined,
  names: LawNames,
  unit: Unit,
  passages: readonly Passage[],
): Citation[] {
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

const delegationsIn = (passages: readonly Passage[]): Delegation[] =>
  passages.flatMap(({ text, paragraph, item, subitems }, passage) =>
    scanDelegations(text).map((found) => ({
      ...found,
      passage,
      paragraph,
      item,
      subitems,
      raw: text.slice(found.start, found.end),
    })),
  );
