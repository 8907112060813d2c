// What a server's first calls would otherwise wait for. All of it is also made on first use, as a command does.

import { setTimeout as sleep } from 'node:timers/promises';
import { prepareSpecialRules } from '../features/editorial/special-rules.ts';
import { listedLaws } from '../features/editorial/usage.ts';
import { prepareSearch } from '../features/search/prepare.ts';
import type { Steps } from '../law/steps.ts';
import { ownCall } from '../runtime/call.ts';
import type { LawSource } from '../source/law-source.ts';
import { prepareSource } from '../source/prepare.ts';
import { schemaOf } from './arguments.ts';
import { dispatch } from './dispatcher.ts';

const SLICE_MS = 3;
const BUSY_WAIT_MS = 20;

/** 労働基準法 32: a short law, and an article that rules of most kinds override. */
const TRIAL_READ = { law_name: '322AC0000000049', article: '32' };

/** Three quarters of a first read go on compiling its code, so one is made and thrown away. */
function readOnTrial(lawSource: LawSource): void {
  if (!lawSource.knowsCitingLaws() || !lawSource.isLocal(TRIAL_READ.law_name)) return;
  lawSource.onTrial((trial) => dispatch(ownCall({ lawSource: trial }, 'get_law', TRIAL_READ))).catch(() => {});
}

function* steps(lawSource: LawSource): Steps<void> {
  schemaOf('get_law');
  yield* prepareSource(lawSource);
  listedLaws(lawSource);
  prepareSpecialRules(lawSource);
  yield;
  // Notices are sorted with `localeCompare`, whose first use loads the locale's data.
  new Intl.Collator();
  readOnTrial(lawSource);
  yield;
  schemaOf('search_fulltext');
  yield;
  yield* prepareSearch(lawSource);
}

/** Works only while no call does, and does not keep the process alive. */
export async function prepareWhileIdle(lawSource: LawSource, isBusy: () => boolean): Promise<void> {
  const pause = (ms: number) => sleep(ms, undefined, { ref: false });
  let deadline = 0;
  try {
    const work = steps(lawSource);
    do {
      if (performance.now() < deadline) continue;
      await pause(0);
      while (isBusy()) await pause(BUSY_WAIT_MS);
      deadline = performance.now() + SLICE_MS;
    } while (!work.next().done);
  } catch (error) {
    // A store that is damaged or was just replaced is for the call that needs it to report.
    if (lawSource.config.debug) console.error(error);
  }
}
