import { type Statute, statuteOf } from '../../../src/law/statute.ts';
import { parseXml } from '../../../src/law/xml.ts';
import { corpusRevisions } from '../../support/corpus.ts';

/** One revision's XML, from whichever of the two small zips has it. */
export async function corpusXml(revisionId: string): Promise<string> {
  for (const zip of ['small', 'history'] as const) {
    for await (const { xml } of corpusRevisions(zip, (id) => id === revisionId)) return xml;
  }
  throw new Error(`The corpus lacks ${revisionId}`);
}

export const corpusStatute = async (revisionId: string): Promise<Statute> =>
  statuteOf(parseXml(await corpusXml(revisionId)));
