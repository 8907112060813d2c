// What the search suites share: the whole corpus's store in this process, and the corpus's text read apart from it.

import type { Args, Result } from '../../generated/specs/search_fulltext.ts';
import { passagesOf } from '../../src/law/passages.ts';
import { statuteOf } from '../../src/law/statute.ts';
import { parseXml } from '../../src/law/xml.ts';
import { ownCall } from '../../src/runtime/call.ts';
import { createLawSource, type LawSource } from '../../src/source/law-source.ts';
import { searchFulltext } from '../../src/tools/search_fulltext.ts';
import { corpusClock } from '../../test/shared.ts';
import { corpusRevisions } from '../../test/support/corpus.ts';
import { baselineStore, corpusStore, runBaseline } from '../../test/support/corpus-store.ts';
import { isolated } from '../../test/support/servers.ts';

export const wholeLibrary = async (): Promise<LawSource> =>
  createLawSource({ env: isolated({ HOUKI_EGOV_DB_PATH: await corpusStore(['all_xml']) }), now: corpusClock });

/** The tool's handler with default arguments, as far as the text of the reply. */
export async function search(lawSource: LawSource, keyword: string, mode: Args['mode'] = 'keyword'): Promise<Result> {
  const args = { keyword, mode };
  const call = ownCall({ lawSource }, 'search_fulltext', args);
  const result = await searchFulltext({ ...args, limit: 10, offset: 0, scan_body: false }, call);
  JSON.stringify(result);
  return result;
}

/** The baseline's time for each query: the median of three runs, after one that warms it. */
export const baselineTimes = (queries: readonly string[]): number[] =>
  runBaseline<{ ms: number }>('search', baselineStore(), ...queries).map(({ ms }) => ms);

/** The lines of each unit of the wanted revisions, straight from the zip. */
export async function* corpusUnits(
  wanted: (revisionId: string) => boolean,
): AsyncGenerator<{ revisionId: string; units: string[][] }> {
  for await (const { revisionId, xml } of corpusRevisions('all_xml', wanted)) {
    const statute = statuteOf(parseXml(xml));
    const units = statute.units.map((unit) => [
      (unit.kind === 'appendix' ? unit.title : '') + unit.caption,
      ...passagesOf(statute.node(unit)).map(({ text }) => text),
    ]);
    yield { revisionId, units };
  }
}
