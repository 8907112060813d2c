import { renderBody } from '../../src/law/render/markdown.ts';
import { statuteOf } from '../../src/law/statute.ts';
import { parseXml } from '../../src/law/xml.ts';
import { type CorpusZip, corpusRevisions } from './corpus.ts';
import { missingRuns, sentenceRuns } from './sentences.ts';

/** Renders every unit of every revision in a zip, and lists those that lose or reorder a sentence. */
export async function renderCorpus(zip: CorpusZip) {
  const tally = { revisions: 0, articles: 0, otherUnits: 0, faults: [] as string[] };
  for await (const { revisionId, xml } of corpusRevisions(zip)) {
    const law = parseXml(xml);
    const statute = statuteOf(law);
    let inUnits = 0;
    for (const unit of statute.units) {
      const runs = sentenceRuns(statute.node(unit));
      inUnits += runs.length;
      tally[unit.kind === 'article' ? 'articles' : 'otherUnits']++;
      if (missingRuns(runs, renderBody(statute.node(unit))).length > 0)
        tally.faults.push(`${revisionId} unit ${unit.index}`);
    }
    if (inUnits !== sentenceRuns(law).length) tally.faults.push(`${revisionId} has a sentence in no unit`);
    tally.revisions++;
  }
  return tally;
}
