import type { Steps } from '../../law/steps.ts';
import type { LawSource } from '../../source/law-source.ts';
import { dictionaryNames } from '../../source/names/name-index.ts';
import { storedCorpus } from '../../source/search.ts';
import { everydayWords } from './everyday-words.ts';
import { describeHit } from './hit.ts';
import { FIRST_HITS } from './question/chances.ts';
import { lawGroups } from './question/law-groups.ts';
import { loadSegmenter } from './question/words.ts';
import { schemeTable } from './schemes.ts';
import { searchCorpus } from './search.ts';
import { snapshotOn } from './snapshot.ts';

/** Ranking is twice as slow the first time that it runs. Any question will do that has each kind of word. */
const REHEARSAL = '会社が契約の期間を過ぎても届出を出さず、代金を払わない場合、民法ではいつまで請求できますか。';

/** Builds the tables that any question to today's store needs, and asks one. Without a store it does nothing. */
export function* prepareSearch(lawSource: LawSource): Steps<void> {
  const corpus = storedCorpus(lawSource);
  if (typeof corpus === 'string') return;
  const day = lawSource.today();
  const snapshot = yield* snapshotOn(corpus, day);
  yield;
  lawGroups(snapshot);
  for (const load of [schemeTable, everydayWords, dictionaryNames, loadSegmenter]) {
    yield;
    load(lawSource);
  }
  const request = { keyword: REHEARSAL, mode: 'question', day, count: FIRST_HITS } as const;
  const outcome = yield* searchCorpus(lawSource, corpus, request);
  for (const hit of outcome.best) {
    yield;
    describeHit(outcome, hit);
  }
}
