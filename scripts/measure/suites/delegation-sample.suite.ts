import { scanDelegations } from '../../../src/citations/delegations.ts';
import { addressLabel } from '../../../src/law/address/label.ts';
import { ask, drawOrScore, storedSource } from '../asking.ts';
import { drawPassages } from '../paragraphs.ts';
import type { Suite } from '../suite.ts';

const DELEGATIONS = 60;

async function draw(): Promise<object[]> {
  const lawSource = await storedSource();
  const sample: object[] = [];
  const delegating = drawPassages(
    lawSource,
    'delegation-sample',
    ({ text }, lawId) => lawId.includes('AC') && scanDelegations(text).length > 0,
  );
  for await (const { law, law_id, article, passage } of delegating) {
    const { paragraph, item, subitems, text } = passage;
    const args = { law_name: law_id, article, paragraph, delegations_only: true };
    const where = addressLabel({ paragraph, item, subitems });
    for (const { raw, target_law, places } of (await ask(lawSource, 'get_article_references', args))?.delegations ??
      []) {
      const place = places.find((one) => one.in === where);
      // Where the corpus lacks the order, there is nothing to find.
      if (!place || !target_law) continue;
      sample.push({ law, article, in: where, raw, text, order: target_law.title, found: place.implemented_by });
      break;
    }
    if (sample.length >= DELEGATIONS) break;
  }
  return sample;
}

export default {
  title: 'A blind sample of delegations',
  method:
    'Sixty delegations drawn by SEED, one from each of sixty widely used Acts whose order is in the corpus. A reviewer ' +
    'fills in each `label`: right (the first of `found` lays the matter down, or `found` is empty and no order does) ' +
    'or wrong. Where `raw` occurs twice in `text`, the `for` of that entry says which is meant. With LABELS=file, that file is scored.',
  run: () => drawOrScore('delegation-sample', 0.9, draw),
} satisfies Suite;
