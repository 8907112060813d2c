// Paragraphs of widely used laws, in an order that SEED decides.
import { listedLaws } from '../../src/features/editorial/usage.ts';
import { numArgument } from '../../src/law/numbering.ts';
import { type Passage, passagesOf } from '../../src/law/passages.ts';
import type { LawSource } from '../../src/source/law-source.ts';
import { orFailure } from '../../src/source/or-failure.ts';
import { openLaw } from '../../src/source/read.ts';
import { seeded } from '../../test/support/random.ts';
import { callOn } from './asking.ts';

export interface DrawnPassage {
  law: string;
  law_id: string;
  article: string;
  passage: Passage;
}

const WIDELY_USED = 3;
const ARTICLES_TRIED = 40;

/** A law is drawn, then one of its main articles with a passage that is wanted, so that no long law fills the sample. */
export async function* drawPassages(
  lawSource: LawSource,
  name: string,
  isWanted: (passage: Passage, lawId: string) => boolean,
): AsyncGenerator<DrawnPassage> {
  const random = seeded(name);
  const ids = [...listedLaws(lawSource)].flatMap(([id, { usage }]) =>
    usage >= WIDELY_USED && lawSource.isLocal(id) ? [id] : [],
  );
  for (const law_id of random.sample(ids, ids.length)) {
    const call = callOn(lawSource);
    const opened = await orFailure(call, () => openLaw(call, law_id));
    if (opened instanceof Error) continue;
    const { law, statute } = opened;
    const articles = statute.units.filter(({ num, provision }) => num && !provision);
    for (const unit of random.sample(articles, ARTICLES_TRIED)) {
      const passages = passagesOf(statute.node(unit)).filter((one) => one.role === 'body' && isWanted(one, law_id));
      if (passages.length === 0) continue;
      yield { law: law.title, law_id, article: numArgument(unit.num), passage: random.pick(passages) };
      break;
    }
  }
}
