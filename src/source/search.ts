// What search reads: the store's laws with their index, or e-Gov's own search where there is none.

import { Cache } from '../cache.ts';
import { toFullWidth } from '../law/fold.ts';
import type { Passage } from '../law/passages.ts';
import type { Condition, TextIndex } from '../law/search/text-index.ts';
import type { Statute, Unit } from '../law/statute.ts';
import type { Call } from '../runtime/call.ts';
import type { StoreProblem } from '../store/file.ts';
import { citingLawCounts } from '../store/graph/counts.ts';
import { firstEnablers } from '../store/graph/enablers.ts';
import { citedArticles } from '../store/graph/neighbours.ts';
import { revisionOn } from '../store/history.ts';
import { indexedUnits, textIndex } from '../store/search/reader.ts';
import type { Store } from '../store/store.ts';
import type { LawSource } from './law-source.ts';

/** A set of laws that can be ranked. Ranking reads nothing else, so the laws need not come from a store. */
export interface SearchCorpus {
  index: TextIndex;
  /** `uncovered` counts the laws that were promulgated by the day, but of which only later texts are held. */
  lawsOn(day: string): { laws: CorpusLaw[]; uncovered: number };
  /** By an order's id, the id of the first law that its enacting statement (制定文) names. */
  parentLaws(): ReadonlyMap<string, string>;
}

/** One revision of a law. */
export interface CorpusLaw {
  id: string;
  num: string;
  type: string;
  title: string;
  /** Its reading and abbreviations. */
  otherNames: string[];
  revisionId: string;
  repealed: boolean;
  /** `UNIT_INTS` for each of the statute's units. */
  units: Int32Array;
  /** How many other laws cite it, and each of its articles (30 stands for 30の2 too). */
  citedBy: { laws: number; articles: ReadonlyMap<number, number> } | undefined;
  /** One unit and its passages can be read without the rest. */
  statute(): Statute & { unit(index: number): Unit | undefined; passages(unit: Unit): readonly Passage[] };
  /** By the number of an article of its main provision, the main articles that it cites. */
  citations(): ReadonlyMap<string, readonly { lawId: string; num: string }[]>;
}

export type NoCorpus = StoreProblem | 'rebuilding';

/** The same object until the store changes. */
export function storedCorpus(lawSource: LawSource): SearchCorpus | NoCorpus {
  const store = lawSource.store();
  if (!store) return lawSource.storeProblem() ?? 'missing';
  if (store.hasIndex('search') && store.hasIndex('links')) return store.derived(openCorpus);
  return store.indexes.isNewer ? 'newer' : 'rebuilding';
}

function openCorpus(store: Store): SearchCorpus {
  const citations = new Cache<number, ReturnType<CorpusLaw['citations']>>(({ size }) => 512 * (size + 1));

  function readLaws(day: string): ReturnType<SearchCorpus['lawsOn']> {
    const counts = citingLawCounts(store);
    const inForce = new Map([...store.inForce(day).values()].map((revision) => [revision.lawId, revision]));
    const laws: CorpusLaw[] = [];
    let uncovered = 0;
    for (const { id, num, type, kana, abbrevs, repeal, promulgated = '', inForceFrom } of store.laws().values()) {
      const revision = inForce.get(id) ?? (repeal && revisionOn(store.revisionsOf(id), day));
      if (!revision) {
        if (promulgated <= day && !inForceFrom) uncovered++;
        continue;
      }
      laws.push({
        id,
        num,
        type,
        title: revision.title,
        otherNames: [kana, ...abbrevs],
        revisionId: revision.id,
        repealed: !inForce.has(id),
        units: indexedUnits(store, revision.key),
        citedBy: counts.get(id),
        statute: () => store.statute(revision),
        citations: () => citations.getOrMake(revision.key, () => citedArticles(store, revision)),
      });
    }
    return { laws, uncovered };
  }

  return {
    index: textIndex(store),
    // In one transaction, so that a sync cannot commit between the list of revisions and their units.
    lawsOn: (day) => store.snapshot(() => readLaws(day)),
    parentLaws: () => firstEnablers(store),
  };
}

export interface EgovTextQuery {
  condition: Condition;
  lawNum: string | undefined;
  lawType: string | undefined;
  at: string | undefined;
  limit: number;
  offset: number;
  sentenceChars: number;
}

/** e-Gov's search of the text. It counts and pages by sentences, and gives no article numbers. */
export async function searchTextOnEgov({ lawSource, signal }: Call, query: EgovTextQuery) {
  const { condition, lawNum, lawType, at, limit, offset, sentenceChars } = query;
  const required = condition.all.map((terms) =>
    terms.length > 1 ? `(${terms.map(asEgovWord).join('|')})` : terms.map(asEgovWord),
  );
  const keyword = [...required, ...condition.none.map((term) => `!${asEgovWord(term)}`)].join(' ');
  const { total_count, next_offset, items } = await lawSource.egov.keyword(
    { keyword, law_num: lawNum, law_type: lawType, asof: at, limit, offset, sentence_text_size: sentenceChars },
    signal,
  );
  const laws = items.map(({ law_info, revision_info, sentences }) => ({
    id: law_info.law_id,
    title: revision_info.law_title,
    num: law_info.law_num,
    repealed: (revision_info.repeal_status || 'None') !== 'None',
    // e-Gov cuts its window anywhere, even inside a tag.
    sentences: sentences.map(({ position, text }) => ({
      position,
      text: text.replace(/<\/?span>|<[/span]*$|^[/span]*>/g, ''),
    })),
  }));
  return { total: total_count, nextOffset: next_offset ?? null, laws };
}

/** Statutes print ASCII at full width and Latin letters mostly as capitals. At full width, nothing is an operator. */
const asEgovWord = (term: string): string => toFullWidth(term.replace(/[a-z]+/g, (word) => word.toUpperCase()));
