import { parseRevisionId } from '../../src/law/identifiers.ts';
import { parseXml } from '../../src/law/xml.ts';
import { EARLIEST_DAY } from '../../src/source/source-errors.ts';
import { type CorpusZip, corpusRevisions } from './corpus.ts';
import { missingRuns, sentenceRuns } from './sentences.ts';

export type CallTool = (name: string, args: Record<string, unknown>) => Promise<string>;

interface Page {
  markdown: string;
  meta: { revision_id: string };
  appendices?: { appendix: string; suppl_index?: number }[];
  articles?: { num: string }[];
  next_actions?: Continuation[];
  range?: { next_actions?: Continuation[] };
}

type Continuation = { example: Record<string, unknown> };

/**
 * Reads revisions as a client would, by following each reply's own continuation: the whole text, the contents, each
 * appendix by the name listed there, and each article that fills a page. `call` gives a reply's JSON or throws.
 */
export async function reachCorpus(zip: CorpusZip, call: CallTool, wanted?: (revisionId: string) => boolean) {
  const tally = { revisions: 0, shadowed: 0, runs: 0, appendices: 0, calls: 0, longest: 0, faults: [] as string[] };

  async function* pagesOf(name: string, first: Record<string, unknown>): AsyncGenerator<Page & { args: typeof first }> {
    for (let args: typeof first | undefined = first; args; ) {
      const json = await call(name, args);
      tally.calls++;
      tally.longest = Math.max(tally.longest, json.length);
      const page: Page = JSON.parse(json);
      yield { ...page, args };
      args = (page.range ?? page).next_actions?.[0]?.example;
    }
  }

  for await (const { revisionId, xml } of corpusRevisions(zip, wanted)) {
    const { lawId, enforcementDate = '' } = parseRevisionId(revisionId) ?? {};
    const law = { law_name: lawId, at: [enforcementDate, EARLIEST_DAY].sort()[1] };
    if (JSON.parse(await call('get_toc', { ...law, depth: 1, suppl: 'none' })).meta.revision_id !== revisionId) {
      tally.shadowed++;
      continue;
    }

    let text = '';
    const others: Record<string, unknown>[] = [];
    for await (const { markdown, articles, args } of pagesOf('get_law_range', { ...law, whole: true })) {
      const body = markdown.slice(markdown.indexOf('\n'), markdown.lastIndexOf('\n\n---\n'));
      // A unit that runs on repeats its headings, perhaps in the middle of a sentence.
      const runsOn = /\.[1-9]/.test(String(args.cursor));
      text += runsOn ? body.replace(/^[\s\S]*?\n## .*(?:\n.+)?\n\n/, '') : body;
      const [only, second] = articles ?? [];
      if (only && !second && !runsOn && body.includes('\n## 第')) others.push({ article: only.num });
    }
    const runs = sentenceRuns(parseXml(xml));
    const [missing] = missingRuns(runs, text);
    if (missing) tally.faults.push(`${revisionId}: ${missing.slice(0, 40)}`);

    for await (const { appendices = [] } of pagesOf('get_toc', law)) {
      others.push(...appendices.map(({ appendix, suppl_index }) => ({ appendix, suppl_index })));
      tally.appendices += appendices.length;
    }
    for (const place of others) for await (const _ of pagesOf('get_law', { ...law, ...place }));
    tally.revisions++;
    tally.runs += runs.length;
  }
  return tally;
}
