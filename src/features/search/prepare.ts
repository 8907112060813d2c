import type { Steps } from '../../law/steps.ts';
import type { LawSource } from '../../source/law-source.ts';
import { dictionaryNames } from '../../source/names/name-index.ts';
import { storedCorpus } from '../../source/search.ts';
import { everydayWords } from './everyday-words.ts';
import { lawGroups } from './question/law-groups.ts';
import { loadSegmenter } from './question/words.ts';
import { schemeTable } from './schemes.ts';
import { snapshotOn } from './snapshot.ts';

/** Builds the tables that any question to today's store needs. Without a store it does nothing. */
export function* prepareSearch(lawSource: LawSource): Steps<void> {
  const corpus = storedCorpus(lawSource);
  if (typeof corpus === 'string') return;
  const snapshot = yield* snapshotOn(corpus, lawSource.today());
  yield;
  lawGroups(snapshot);
  for (const load of [schemeTable, everydayWords, dictionaryNames, loadSegmenter]) {
    yield;
    load(lawSource);
  }
}
