// What search reads: the store's laws with their index, or e-Gov's own search where there is none.

import { Cache, memoize } from '../cache.ts';
import { toFullWidth } from '../law/fold.ts';
import type { Passage } from '../law/passages.ts';
import type { Condition, TextIndex } from '../law/search/text-index.ts';
import type { Statute, Unit } from '../law/statute.ts';
import type { Steps } from '../law/steps.ts';
import type { Call } from '../runtime/call.ts';
import type { StoreProblem } from '../store/file.ts';
import { ArticleCitations } from '../store/graph/neighbours.ts';
import { isProvisional } from '../store/history.ts';
import {
  type CatalogRevision,
  citingLawsByArticle,
  indexedUnits,
  otherNames,
  readCatalog,
} from '../store/search/catalog.ts';
import { textIndex } from '../store/search/reader.ts';
import type { Store } from '../store/store.ts';
import type { LawSource } from './law-source.ts';
import { repealOf } from './revision-info.ts';

/** A set of laws that can be ranked. Ranking reads nothing else, so the laws need not come from a store. */
export interface SearchCorpus {
  index: TextIndex;
  lawsOn(day: string): Steps<CorpusLaws>;
  /** By law id, its number, reading and abbreviations. */
  otherNames(): ReadonlyMap<string, readonly string[]>;
}

export interface CorpusLaws {
  laws: CorpusLaw[];
  /** Revisions that are promulgated but not in force on the day, each law's oldest first. */
  upcoming: CorpusLaw[];
  /** Laws that were promulgated by the day, but of which only later texts are held. */
  uncovered: number;
}

/** One revision of a law. */
export interface CorpusLaw {
  id: string;
  type: string;
  title: string;
  revisionId: string;
  enforcementDate: string;
  repealed: boolean;
  /** The first law that its enacting statement (制定文) names. */
  parentId: string | undefined;
  /** `UNIT_INTS` for each of the statute's units. */
  units: Int32Array;
  /** How many other laws cite it, and each of its articles (30 stands for 30の2 too). */
  citingLaws: number;
  citingLawsByArticle(): ReadonlyMap<number, number>;
  /** `provisional` is set while the enforcement date may still move: the rule that will fix it, which may be empty. */
  details(): { num: string; provisional: string | undefined };
  /** One unit and its passages can be read without the rest. */
  statute(): Statute & { unit(index: number): Unit | undefined; passages(unit: Unit): readonly Passage[] };
  /** Between the articles of its main provision and the main articles that they cite. */
  citations(): Pick<ArticleCitations, 'citedBy' | 'citing'>;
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
  function* lawsOn(day: string): Steps<CorpusLaws> {
    const { held, upcoming, uncovered } = store.snapshot(() => readCatalog(store, day));
    yield;
    const units = indexedUnits(
      store,
      [...held, ...upcoming].map(({ key }) => key),
    );
    // A sync has replaced a revision since the catalog was read.
    if (units.size < held.length + upcoming.length && store.derived(openCorpus) !== corpus) return yield* lawsOn(day);
    yield;
    const open = (revision: CatalogRevision) => new StoredCorpusLaw(store, revision, units.get(revision.key));
    return { laws: held.map(open), upcoming: upcoming.map(open), uncovered };
  }
  const corpus: SearchCorpus = {
    index: textIndex(store),
    lawsOn,
    otherNames: () => otherNames(store),
  };
  return corpus;
}

const citations = memoize((_: Store) => new Cache<number, ArticleCitations>(({ bytes }) => bytes));

class StoredCorpusLaw implements CorpusLaw {
  readonly id: string;
  readonly type: string;
  readonly title: string;
  readonly revisionId: string;
  readonly enforcementDate: string;
  readonly repealed: boolean;
  readonly units: Int32Array;
  readonly citingLaws: number;
  readonly parentId: string | undefined;
  readonly #store: Store;
  readonly #revision: CatalogRevision;

  constructor(store: Store, revision: CatalogRevision, units: Int32Array = new Int32Array()) {
    this.id = revision.lawId;
    this.type = revision.type;
    this.title = revision.title;
    this.revisionId = revision.id;
    this.enforcementDate = revision.enforcementDate;
    this.repealed = revision.repealed;
    this.units = units;
    this.citingLaws = revision.citingLaws;
    this.parentId = revision.parentId;
    this.#store = store;
    this.#revision = revision;
  }

  citingLawsByArticle() {
    return citingLawsByArticle(this.#store, this.id);
  }

  details() {
    const stored = this.#revision.pending && this.#store.revisionsOf(this.id).find(({ id }) => id === this.revisionId);
    const provisional = stored && isProvisional(stored) ? stored.note : undefined;
    return { num: this.#store.law(this.id)?.num ?? '', provisional };
  }

  statute() {
    return this.#store.statute(this.#revision);
  }

  citations() {
    return citations(this.#store).getOrMake(
      this.#revision.key,
      () => new ArticleCitations(this.#store, this.#revision),
    );
  }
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
export async function searchTextOnEgov(call: Call, query: EgovTextQuery) {
  const { condition, lawNum, lawType, at, limit, offset, sentenceChars } = query;
  const required = condition.all.map((terms) =>
    terms.length > 1 ? `(${terms.map(asEgovWord).join('|')})` : terms.map(asEgovWord),
  );
  const keyword = [...required, ...condition.none.map((term) => `!${asEgovWord(term)}`)].join(' ');
  const { total_count, next_offset, items } = await call.lawSource.egov.keyword(
    { keyword, law_num: lawNum, law_type: lawType, asof: at, limit, offset, sentence_text_size: sentenceChars },
    call,
  );
  const laws = items.map(({ law_info, revision_info, sentences }) => ({
    id: law_info.law_id,
    title: revision_info.law_title,
    num: law_info.law_num,
    repealed: repealOf(revision_info) !== undefined,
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
