import { replySchemas } from '../egov/types.ts';
import type { Steps } from '../law/steps.ts';
import type { LawSource } from './law-source.ts';
import { matchesByName } from './names/dictionary.ts';

/** Loads what reading any law needs. Makes no request. */
export function* prepareSource(lawSource: LawSource): Steps<void> {
  matchesByName();
  yield;
  if (!lawSource.config.offline) replySchemas();
  yield;
  lawSource.store()?.blocks();
  yield;
}
