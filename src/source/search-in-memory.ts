// A few opened laws as a corpus, for ranking without a store. Their texts are short enough to be scanned.
import { memoize } from '../cache.ts';
import { foldText } from '../law/fold.ts';
import { passagesOf } from '../law/passages.ts';
import { REPEAT_FIELDS, type SearchField, type TextIndex } from '../law/search/text-index.ts';
import type { Statute, Unit } from '../law/statute.ts';
import type { Steps } from '../law/steps.ts';
import { type PreparedUnit, unitPreparer } from '../store/search/prepare.ts';
import { typeOfLawId } from './names/dictionary.ts';
import type { OpenedLaw } from './opened-law.ts';
import type { CorpusLaw, SearchCorpus } from './search.ts';

/** Filled as far as the last corpus got, with folded texts. */
const preparedUnits = memoize((_: Statute) => ({ units: [] as PreparedUnit[], prepare: unitPreparer() }));

/** It has the same laws on every day, and knows no citations. */
export function* corpusOf(opened: readonly OpenedLaw[]): Steps<SearchCorpus> {
  const texts: PreparedUnit[] = [];
  const laws: CorpusLaw[] = [];
  for (const { law, statute, revision } of opened) {
    if (laws.some(({ id }) => id === law.id)) continue;
    const passages = (unit: Unit) => passagesOf(statute.node(unit));
    const { units, prepare } = preparedUnits(statute);
    for (let unit = statute.units[units.length]; unit; unit = statute.units[units.length]) {
      const prepared = prepare(unit, passages(unit));
      units.push({ ...prepared, text: foldText(prepared.text) });
      yield;
    }
    const readable = Object.assign(
      {
        title: statute.title,
        lawNum: statute.lawNum,
        provisions: statute.provisions,
        units: statute.units,
        article: (provision: number, num: string) => statute.article(provision, num),
        node: (unit: Unit) => statute.node(unit),
      },
      { unit: (index: number) => statute.units[index], passages },
    );
    laws.push({
      id: law.id,
      type: typeOfLawId(law.id),
      title: revision.title,
      revisionId: revision.id,
      enforcementDate: revision.enforcementDate,
      repealed: false,
      parentId: undefined,
      units: Int32Array.from(units.flatMap((unit) => [texts.push(unit), unit.number, unit.traits])),
      citingLaws: 0,
      citingLawsByArticle: () => new Map(),
      details: () => ({ num: statute.lawNum, provisional: undefined }),
      statute: () => readable,
      citations: () => ({ citedBy: () => [], citing: () => [] }),
    });
  }
  return {
    index: scanningIndex(texts),
    *lawsOn() {
      yield;
      return { laws, upcoming: [], uncovered: 0 };
    },
    otherNames: () => new Map(),
  };
}

/** A text's id is its position, from 1. */
function scanningIndex(texts: readonly PreparedUnit[]): TextIndex {
  function where(holds: (unit: PreparedUnit) => boolean): number[] {
    const ids: number[] = [];
    texts.forEach((unit, at) => void (holds(unit) && ids.push(at + 1)));
    return ids;
  }
  const withField = (field: SearchField, words: readonly string[]): number[] =>
    words.length === 0 ? [] : where((unit) => unit.main && words.every((word) => hasInField(unit, field, word)));
  return {
    *matching({ all, none }) {
      yield;
      return where(
        ({ text }) =>
          all.every((terms) => terms.some((term) => text.includes(term))) && !none.some((term) => text.includes(term)),
      );
    },
    withField,
    countWithField: (field, word, limit) => Math.min(limit, withField(field, [word]).length),
    defining(terms) {
      const defined = new Set(texts.flatMap((unit) => unit.terms));
      return new Map(
        terms.filter((term) => defined.has(term)).map((term) => [term, where((unit) => unit.terms.includes(term))]),
      );
    },
    textCount: () => texts.length,
  };
}

function hasInField({ text, caption, headings }: PreparedUnit, field: SearchField, word: string): boolean {
  if (field === 'caption') return caption.includes(word);
  if (field === 'heading') return headings.includes(word);
  if (field === 'name') return caption === word || headings.split('\n').at(-1) === word;
  let wanted: number = REPEAT_FIELDS.find((repeat) => repeat.field === field)?.from ?? 1;
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) if (--wanted === 0) return true;
  return false;
}
